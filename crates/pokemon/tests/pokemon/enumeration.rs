//! The chain against a plain model that follows one amount of HP and one roll at a time.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::{assert_close, merged, report, seeded};

const MAX_HP: i32 = 175;

/// The chance of each (HP, still holds its item).
type States = BTreeMap<(i32, bool), f64>;

struct Model {
    item: &'static str,
    sand: bool,
    poisoned: bool,
    /// Every damage of one hit with its chance: below full HP, then at full HP.
    damage: [Vec<(i32, f64)>; 2],
    /// The chance of each number of hits, from 0.
    hits: Vec<f64>,
}

impl Model {
    fn after_loss(&self, (hp, holds): (i32, bool), loss: i32) -> (i32, bool) {
        match (hp - loss, self.item) {
            (..=0, _) => (0, false),
            (hp, "Sitrus Berry") if holds && hp * 2 <= MAX_HP => (hp + MAX_HP / 4, false),
            (hp, "Figy Berry") if holds && hp * 4 <= MAX_HP => (hp + MAX_HP / 3, false),
            (hp, _) => (hp, holds),
        }
    }

    fn hit(&self, states: &States) -> States {
        let mut next = States::new();
        for (&(hp, holds), chance) in states {
            for &(damage, odds) in &self.damage[usize::from(hp == MAX_HP)] {
                let saved = self.item == "Focus Sash" && holds && hp == MAX_HP && damage >= hp;
                *next.entry(if saved { (1, false) } else { self.after_loss((hp, holds), damage) }).or_default() +=
                    chance * odds;
            }
        }
        next
    }

    fn end_turn(&self, state: (i32, bool)) -> (i32, bool) {
        let (hp, holds) = self.after_loss(state, if self.sand { MAX_HP / 16 } else { 0 });
        let hp = if hp > 0 && self.item == "Leftovers" { (hp + MAX_HP / 16).min(MAX_HP) } else { hp };
        self.after_loss((hp, holds), if self.poisoned { MAX_HP / 8 } else { 0 })
    }

    fn ko_within(&self) -> Vec<f64> {
        let mut states = States::from([((MAX_HP, true), 1.0)]);
        let mut turn = || {
            let mut struck = std::mem::take(&mut states);
            for odds in &self.hits {
                for (&state, chance) in &struck {
                    *states.entry(self.end_turn(state)).or_default() += chance * odds;
                }
                struck = self.hit(&struck);
            }
            states.get(&(0, false)).copied().unwrap_or(0.0)
        };
        (0..10).map(|_| turn()).collect()
    }
}

/// A move, its user's item, its chance of a crit, and the chance of each number of hits.
fn attacks() -> Vec<(&'static str, &'static str, f64, Vec<f64>)> {
    let until_miss = (0..=10).map(|hits| 0.9_f64.powi(hits) * if hits < 10 { 0.1 } else { 1.0 });
    let loaded = (0..=10).map(|hits| {
        if hits == 0 {
            0.1
        } else if hits < 4 {
            0.0
        } else {
            0.9 / 7.0
        }
    });
    vec![
        ("Hydro Pump", "", 1.0 / 24.0, vec![0.2, 0.8]),
        ("Hydro Pump", "Wide Lens", 1.0 / 24.0, vec![0.12, 0.88]),
        ("Stone Edge", "", 1.0 / 8.0, vec![0.2, 0.8]),
        ("Night Slash", "Scope Lens", 0.5, vec![0.0, 1.0]),
        ("Dual Wingbeat", "", 1.0 / 24.0, vec![0.1, 0.0, 0.9]),
        ("Rock Blast", "", 1.0 / 24.0, vec![0.1, 0.0, 0.315, 0.315, 0.135, 0.135]),
        ("Bullet Seed", "Loaded Dice", 1.0 / 24.0, vec![0.0, 0.0, 0.0, 0.0, 0.5, 0.5]),
        ("Population Bomb", "", 1.0 / 24.0, until_miss.collect()),
        ("Population Bomb", "Loaded Dice", 1.0 / 24.0, loaded.collect()),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn full_odds_equal_plain_enumeration(
        (name, held, crit_chance, hits) in select(attacks()),
        item in select(vec!["", "Leftovers", "Sitrus Berry", "Figy Berry", "Focus Sash"]),
        ability in select(vec!["Pressure", "Multiscale"]),
        stage in -4..=6,
        (sand, poisoned) in any::<(bool, bool)>(),
    ) {
        let changes = json!({
            "odds": "full",
            "attacker": {"item": held, "boosts": {"atk": stage, "spa": stage}},
            "defender": {"item": item, "ability": ability, "status": poisoned.then_some("psn")},
            "field": {"weather": sand.then_some("Sand")},
        });
        let damage = [MAX_HP - 1, MAX_HP].map(|hp| {
            let outcomes = [(false, 1.0 - crit_chance), (true, crit_chance)].into_iter().flat_map(|(crit, chance)| {
                let one = merged(changes.clone(), &json!({"defender": {"current_hp": hp}, "move": {"crit": crit}}));
                report(name, &one).hit_rolls[0].map(|roll| (i32::from(roll), chance / 16.0))
            });
            outcomes.collect()
        });
        let want = Model { item, sand, poisoned, damage, hits }.ko_within();
        assert_close(&report(name, &changes).ko_within, &want, &format!("{name} {changes}"));
    }
}
