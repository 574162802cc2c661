use combat_core::{Budget, Calculator};
use combat_ti4::{HitsResult, Ti4Hits};
use serde_json::{Value, json};

use crate::notation::assert_close;

fn hits(input: Value) -> HitsResult {
    Ti4Hits::answer(&input, &Budget::full()).unwrap()
}

#[test]
fn two_dreadnoughts_and_four_fighters_score_two() {
    let result = hits(json!({"units": {"dreadnought": 2, "fighter": 4}}));
    assert_eq!((result.expected_hits, result.fleet_size, result.dice), (2.0, 6, 6));
    assert_close(result.shares[0].share, 0.6);
    assert_close(result.hits.exactly(0), 0.4 * 0.4 * 0.8_f64.powi(4));
    assert_close(result.hits.mean(), 2.0);
}

#[test]
fn a_modifier_cannot_take_a_die_past_never_or_always() {
    assert_eq!(hits(json!({"units": {"war_sun": 1, "flagship": 1}, "modifier": 9})).hits.exactly(5), 1.0);
    let never = hits(json!({"units": {"fighter": 3}, "modifier": -2}));
    assert_eq!((never.expected_hits, never.shares[0].share, never.hits.max()), (0.0, 0.0, 0));
    assert_eq!(hits(json!({})).fleet_size, 0);
}
