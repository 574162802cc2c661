use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Settings that make a property test try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20_261_225), failure_persistence: None, ..Config::default() }
}

/// `input` with the members of `changes` in place of its own.
pub(crate) fn changed(mut input: Value, changes: &Value) -> Value {
    input.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    input
}
