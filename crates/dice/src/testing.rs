use combat_core::{Budget, Calculator, InputError};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Settings that make a property test try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// `base` with the members of `changes` put in.
pub(crate) fn with(mut base: Value, changes: &Value) -> Value {
    for (key, value) in changes.as_object().unwrap() {
        base[key] = value.clone();
    }
    base
}

#[track_caller]
pub(crate) fn answer<C: Calculator>(input: &Value) -> C::Output {
    C::answer(input, &Budget::full()).unwrap_or_else(|error| panic!("{input}: {error}"))
}

#[track_caller]
pub(crate) fn refusal<C: Calculator>(input: &Value) -> InputError {
    C::answer(input, &Budget::full()).err().unwrap_or_else(|| panic!("{input} was answered"))
}

#[track_caller]
pub(crate) fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-11 * want.abs().max(1.0), "got {got}, want {want}");
}

#[test]
fn every_preset_is_answered_within_a_frame() {
    for entry in crate::CALCULATORS {
        for preset in entry.presets {
            assert_eq!(entry.answer(&preset.input(), &Budget::frame()).err(), None, "{}", preset.name);
        }
    }
}
