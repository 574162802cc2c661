use combat_core::{Budget, Calculator};
use combat_tower::{HitResult, TowerHit};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{assert_close, seeded};

fn answer(input: &Value) -> HitResult {
    TowerHit::answer(input, &Budget::full()).unwrap()
}

fn attack(min: f64, max: f64) -> Value {
    json!({"min": min, "max": max, "cooldown": 0.8})
}

fn hit(attack: &Value, armor: f64, friendly: bool) -> HitResult {
    answer(&json!({"attack": attack, "target": {"health": 40, "physical": armor, "friendly": friendly}}))
}

#[test]
fn the_guides_archer_against_each_armor() {
    for (armor, expected, on_friendly, dps, hits) in [
        (0.0, 6.0, 6.0, 7.5, Some(7)),
        (0.25, 4.0, 5.0, 5.0, Some(10)),
        (0.3, 11.0 / 3.0, 14.0 / 3.0, 55.0 / 12.0, Some(11)),
        (0.5, 8.0 / 3.0, 10.0 / 3.0, 10.0 / 3.0, Some(15)),
        (0.9, 0.0, 1.0, 0.0, None),
    ] {
        let result = hit(&attack(4.0, 7.0), armor, false);
        assert_close(result.expected_hit, expected);
        assert_close(hit(&attack(4.0, 7.0), armor, true).expected_hit, on_friendly);
        assert_close(result.dps, dps);
        assert_eq!(result.hits_to_kill, hits);
        assert!(!result.working.expected_hit.differs && !result.working.dps.differs && !result.hits_figure.differs);
    }
}

#[test]
fn each_kind_meets_its_own_defense_with_pierce_taken_off_before_halving() {
    let kinds = [
        ("physical", 0.25),
        ("magical", 0.3),
        ("true", 0.0),
        ("explosion", 0.125),
        ("electric", 0.125),
        ("poison", 0.7),
    ];
    for (kind, reduction) in kinds {
        let result = answer(&json!({
            "attack": {"kind": kind, "min": 1, "max": 1, "cooldown": 1, "physical_pierce": 0.25, "magical_pierce": 0.1},
            "target": {"health": 70, "physical": 0.5, "magical": 0.4, "poison": 0.7},
        }));
        assert_eq!(result.reduction, reduction, "{kind}");
        assert_close(result.effective_health.unwrap(), 70.0 / (1.0 - reduction));
    }
}

#[test]
fn enemies_round_the_loss_down_and_friendly_units_up() {
    for (roll, enemy, friendly) in [(7.0, 3.0, 4.0), (1.0, 0.0, 1.0)] {
        assert_eq!([false, true].map(|side| hit(&attack(roll, roll), 0.5, side).expected_hit), [enemy, friendly]);
    }
}

#[test]
fn only_enemies_resist_poison() {
    let attack = json!({"kind": "poison", "min": 8, "max": 8, "cooldown": 1});
    let input = |friendly| json!({"attack": attack, "target": {"health": 9, "poison": 0.5, "friendly": friendly}});
    assert_eq!([false, true].map(|friendly| answer(&input(friendly)).expected_hit), [4.0, 8.0]);
}

#[test]
fn a_roll_weighs_what_rounds_up_to_it() {
    let rolls = |min, max| -> Vec<_> {
        hit(&attack(min, max), 0.0, false).working.rolls.iter().map(|roll| (roll.roll, roll.chance)).collect()
    };
    assert_eq!(rolls(2.5, 4.5), [(3, 0.25), (4, 0.5), (5, 0.25)]);
    assert_eq!(rolls(4.0, 6.0), [(5, 0.5), (6, 0.5)]);
    assert_eq!([rolls(2.5, 2.5), rolls(2.1, 2.9), rolls(3.0, 3.0), rolls(3.0, 1.0)], [[(3, 1.0)]; 4]);
    let wide = rolls(0.0, 1000.0);
    assert_eq!((wide.len(), wide[99].0, wide[100].0, wide[199].0), (200, 100, 901, 1000));
}

#[test]
fn only_a_projectile_rolls_at_least_one_and_armor_comes_after() {
    let melee = json!({"min": 0, "max": 0, "cooldown": 1, "projectile": false});
    assert_eq!(hit(&attack(0.0, 0.0), 0.0, false).expected_hit, 1.0);
    assert_eq!(hit(&attack(0.0, 0.0), 0.1, false).expected_hit, 0.0);
    assert_eq!(hit(&melee, 0.0, false).expected_hit, 0.0);
}

#[test]
fn a_damage_scale_stretches_the_range_before_the_roll() {
    let scaled = |attack, scale| answer(&json!({"attack": attack, "target": {"health": 9}, "damage_scale": scale}));
    assert_close(scaled(attack(4.0, 7.0), 1.5).expected_hit, 79.0 / 9.0);
    assert_eq!(scaled(attack(50.0, 50.0), 1.1).expected_hit, 55.0);
}

#[test]
fn floats_lose_whole_points_and_the_figure_says_so() {
    for (armor, exact, float) in [(0.3, 7.0, 7.0), (0.6, 4.0, 3.0), (0.8, 2.0, 1.0), (0.9, 1.0, 1.0)] {
        let mut input = json!({"attack": attack(10.0, 10.0), "target": {"health": 40, "physical": armor}});
        let figure = answer(&input).working.expected_hit;
        assert_eq!((figure.value, figure.other, figure.differs), (exact, float, exact != float));
        input["arithmetic"] = "f32".into();
        assert_eq!(answer(&input).expected_hit, float);
    }
}

#[test]
fn floats_differ_on_45_of_2100_hits() {
    let differing = |step: u32| {
        let rolls = hit(&attack(0.0, 100.0), f64::from(step) / 20.0, false).working.rolls;
        rolls.iter().filter(|roll| roll.loss.differs).count()
    };
    assert_eq!((0..=20).map(differing).sum::<usize>(), 45);
}

#[test]
fn armor_steps_end_where_the_highest_roll_does_nothing() {
    let armor = hit(&attack(4.0, 4.0), 0.0, false).armor_steps.unwrap();
    let steps: Vec<_> = armor.steps.iter().map(|step| (step.from, step.to, step.expected_hit.value)).collect();
    assert_eq!(steps, [(0.0, 0.0, 4.0), (0.001, 0.25, 3.0), (0.251, 0.5, 2.0), (0.501, 0.75, 1.0), (0.751, 1.0, 0.0)]);
    assert_eq!(armor.zero_above, Some(0.75));

    let zero_above = |attack: Value, friendly| hit(&attack, 0.0, friendly).armor_steps.unwrap().zero_above;
    assert_eq!(zero_above(attack(4.0, 7.0), false), Some(6.0 / 7.0));
    assert_eq!(zero_above(attack(4.0, 7.0), true), None);
    assert_eq!(zero_above(json!({"min": 2, "max": 2, "cooldown": 1, "physical_pierce": 0.25}), false), Some(0.75));
    assert_eq!(zero_above(json!({"min": 2, "max": 2, "cooldown": 1, "physical_pierce": 0.5}), false), None);
    assert_eq!(zero_above(json!({"min": 2, "max": 2, "cooldown": 1, "kind": "explosion"}), false), None);
}

#[test]
fn the_battle_table_ends_on_no_health() {
    let fight = hit(&attack(4.0, 7.0), 0.0, false).fight.unwrap();
    let row = |hit| {
        let row = fight.row(hit);
        [row.damage, row.remaining, row.least_remaining, row.most_remaining].map(|figure| figure.value)
    };
    assert_eq!([row(1), row(7)], [[6.0, 34.0, 33.0, 35.0], [4.0, 0.0, 0.0, 5.0]]);
}

#[test]
fn a_fight_past_the_budget_keeps_its_other_figures() {
    let result = answer(&json!({"attack": attack(0.0, 1e6), "target": {"health": 1e12}}));
    assert_eq!((result.expected_hit, result.hits_to_kill), (500_000.5, Some(1_999_999)));
    assert_eq!(result.fight.unwrap().distribution, None);
}

/// The chance that each count of hits is the one that kills, by following every remaining health.
fn kill_chances(losses: &[(usize, f64)], health: usize) -> Vec<f64> {
    let mut alive = vec![0.0; health + 1];
    alive[health] = 1.0;
    let mut chances = vec![0.0];
    while alive.iter().sum::<f64>() > 1e-15 {
        let mut next = vec![0.0; health + 1];
        for (left, chance) in alive.iter().enumerate() {
            losses.iter().for_each(|&(loss, share)| next[left.saturating_sub(loss)] += chance * share);
        }
        chances.push(std::mem::take(&mut next[0]));
        alive = next;
    }
    chances
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Min and max are in quarters, and armor in hundredths, so that whole numbers can check them.
    #[test]
    fn a_fight_agrees_with_enumeration(min in 0..80usize, span in 1..60usize, armor in 0..=100usize, health in 1..90usize, friendly: bool) {
        let loss = |roll: usize| if friendly { roll - roll * armor / 100 } else { roll * (100 - armor) / 100 };
        let losses: Vec<_> = (min + 1..=min + span).map(|quarter| (loss(quarter.div_ceil(4)), 1.0 / span as f64)).collect();
        let total: usize = losses.iter().map(|&(loss, _)| loss).sum();
        let result = answer(&json!({
            "attack": attack(min as f64 / 4.0, (min + span) as f64 / 4.0),
            "target": {"health": health, "physical": armor as f64 / 100.0, "friendly": friendly},
        }));
        assert_close(result.expected_hit, total as f64 / span as f64);
        prop_assert_eq!(result.hits_to_kill, (total > 0).then(|| (health * span).div_ceil(total) as u64));
        if total > 0 {
            let (exact, chances) = (result.fight.unwrap().distribution.unwrap(), kill_chances(&losses, health));
            assert_close(exact.mean.value, chances.iter().enumerate().map(|(hits, chance)| hits as f64 * chance).sum());
            for stretch in exact.stretches {
                assert_close(stretch.within, chances.iter().take(stretch.to as usize + 1).sum());
            }
        }
    }
}
