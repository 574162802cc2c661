use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::testing::{answer, assert_close, refusal, seeded, with};

fn fighter(changes: &Value) -> Value {
    with(json!({"attack_bonus": 7, "armor_class": 15, "damage": "2d6+4", "attacks": 2}), changes)
}

#[test]
fn the_guides_example() {
    let result = answer::<D20Attack>(&fighter(&json!({})));
    assert_close(result.hit_chance, 0.65);
    assert_close(result.mean_crit, 18.0);
    assert_close(result.damage_per_round, 15.0);
    assert_close(answer::<D20Attack>(&fighter(&json!({"roll": "advantage"}))).damage_per_round, 20.67);
}

#[test]
fn a_natural_1_misses_and_a_crit_hits() {
    let hit_chance = |changes| answer::<D20Attack>(&fighter(&changes)).hit_chance;
    assert_close(hit_chance(json!({"armor_class": 0})), 0.95);
    assert_close(hit_chance(json!({"armor_class": 60, "crit_range": 18})), 0.15);
    assert_close(hit_chance(json!({"armor_class": 60, "roll": "best_of_three"})), 1.0 - 0.95_f64.powi(3));
    assert_close(hit_chance(json!({"bonus_dice": "d4"})), 0.65 + 2.5 / 20.0);
}

#[test]
fn rounds_follow_from_the_chance_to_hit() {
    let result = answer::<D20Attack>(&fighter(&json!({"damage": "10", "attacks": 1, "health": 30})));
    assert_close(result.mean_rounds.unwrap(), 3.0 / 0.65);
    assert_eq!(result.rounds.unwrap().fewest, 3);
    assert_eq!(answer::<D20Attack>(&fighter(&json!({"damage": "d4-9", "health": 30}))).rounds, None);
}

#[test]
fn an_error_names_its_field() {
    for field in ["damage", "bonus_dice", "once_per_round", "crit_damage"] {
        assert_eq!(refusal::<D20Attack>(&fighter(&json!({ field: "2d" }))).field, field);
    }
}

/// Every total of `dice` two-sided dice, each as likely as the next.
fn coins(dice: u32) -> Vec<i64> {
    (0..1_u32 << dice).map(|heads| i64::from(dice + heads.count_ones())).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The damage is d2 plus `flat`, with d2 once per round and 3 more on a crit.
    #[test]
    fn a_round_matches_playing_out_every_roll(
        armor in 8..27_i64, crit_range in 17..=20_i64, flat in -4..3_i64, attacks in 1..4, advantage: bool,
    ) {
        let mut states = BTreeMap::from([((0, false), 1.0)]);
        for _ in 0..attacks {
            let mut next = BTreeMap::new();
            for ((&(total, has_hit), chance), pair) in states.iter().flat_map(|state| (0..400).map(move |pair| (state, pair))) {
                let face = 1 + if advantage { i64::max(pair / 20, pair % 20) } else { i64::min(pair / 20, pair % 20) };
                let (crit, lands) = (face >= crit_range, face >= crit_range || face > 1 && face + 7 >= armor);
                let rolls = coins(if has_hit { 1 } else { 2 } * if crit { 2 } else { 1 });
                for roll in &rolls {
                    let damage = if lands { (roll + flat + if crit { 3 } else { 0 }).max(0) } else { 0 };
                    *next.entry((total + damage, has_hit || lands)).or_default() += chance / 400.0 / rolls.len() as f64;
                }
            }
            states = next;
        }
        let played = Distribution::from_outcomes(states.into_iter().map(|((total, _), chance)| (total, chance)));
        let roll = if advantage { RollMode::Advantage } else { RollMode::Disadvantage };
        let result = answer::<D20Attack>(&fighter(&json!({
            "armor_class": armor, "crit_range": crit_range, "damage": format!("d2+{flat}"), "attacks": attacks,
            "roll": roll, "once_per_round": "d2", "crit_damage": "3",
        })));
        prop_assert_eq!(result.distribution.count(), played.count());
        played.iter().for_each(|(total, chance)| assert_close(result.distribution.exactly(total), chance));
        assert_close(result.damage_per_round, played.mean());
        let curve = result.curves.iter().find(|curve| curve.roll == roll).unwrap();
        assert_close(curve.damage_per_round[result.armor_classes.binary_search(&armor).unwrap()], played.mean());
    }
}
