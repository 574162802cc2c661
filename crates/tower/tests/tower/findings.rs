use combat_tower::Check;
use serde_json::{Value, json};

use crate::balance;

#[track_caller]
fn assert_found(roster: &Value, want: &[(Check, &str, bool)]) {
    let findings = balance(roster).findings;
    let got: Vec<_> = findings.iter().map(|finding| (finding.check, finding.field.as_str(), finding.severe)).collect();
    assert_eq!(got, want);
}

#[test]
fn enemies_are_checked_with_the_severe_findings_first() {
    assert_found(
        &json!({"enemies": [
            {"name": "Fine", "health": 1, "physical": 0.9, "flying": true, "splits_into": "Hard"},
            {"name": "Hard", "health": 1, "poison": 0.91, "flying": true, "blockable": true},
            {"name": "Wall", "health": 1, "magical": 1, "speed": 0, "splits_into": "wall"},
        ]}),
        &[
            (Check::TotalReduction, "enemies.2.magical", true),
            (Check::ZeroSpeed, "enemies.2.speed", true),
            (Check::SplitsIntoItself, "enemies.2.splits_into", true),
            (Check::HighDefense, "enemies.1.poison", false),
            (Check::BlockableFlyer, "enemies.1.blockable", false),
        ],
    );
}

#[test]
fn a_bounty_on_a_bound_passes() {
    for health in [70, 110, 130, 300, 490] {
        let enemy = |(name, gold)| json!({"name": name, "health": health, "gold": gold});
        let enemies: Vec<_> = [4, 5, 10, 10, 10, 18, 19].into_iter().enumerate().map(enemy).collect();
        let outliers =
            [(Check::BountyDensity, "enemies.0.gold", false), (Check::BountyDensity, "enemies.6.gold", false)];
        assert_found(&json!({"enemies": enemies}), &outliers);
    }
}

#[test]
fn experience_steps_compare_increments_and_the_first_may_be_steep() {
    let hero = |experience: &[u32]| {
        let levels: Vec<_> = experience.iter().map(|total| json!({"experience": total})).collect();
        json!({"heroes": [{"name": "H", "health": 1, "melee": {"min": 1, "max": 1, "cooldown": 1}, "levels": levels}]})
    };
    assert_found(&hero(&[0, 100, 450, 1010, 1626]), &[]);
    assert_found(&hero(&[0, 100, 451]), &[(Check::ExperienceStep, "heroes.0.levels.2.experience", false)]);
    assert_found(&hero(&[0, 100, 400, 881]), &[(Check::ExperienceStep, "heroes.0.levels.3.experience", false)]);
    assert_found(&hero(&[0, 100, 209]), &[(Check::ExperienceStep, "heroes.0.levels.2.experience", false)]);
}

#[test]
fn a_soldier_must_block_and_a_hero_should() {
    assert_found(
        &json!({"soldiers": [{"name": "S", "health": 1}], "heroes": [{"name": "H", "health": 1}]}),
        &[(Check::CannotBlock, "soldiers.0.melee", true), (Check::CannotBlock, "heroes.0.melee", false)],
    );
}

#[test]
fn slips_in_towers_are_worth_a_look() {
    let slip = json!({"min": 5, "max": 4, "cooldown": 1, "targets_ground": false});
    assert_found(
        &json!({"towers": [{"name": "A", "cost": 1}, {"name": "B", "cost": 1, "ranged": [slip]}]}),
        &[
            (Check::IdleTower, "towers.0.ranged", false),
            (Check::ReversedRange, "towers.1.ranged.0.max", false),
            (Check::NoTargets, "towers.1.ranged.0.targets_ground", false),
        ],
    );
}
