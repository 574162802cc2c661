use proptest::test_runner::{Config, RngSeed};

/// Settings that make a property test try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20_261_225), failure_persistence: None, ..Config::default() }
}
