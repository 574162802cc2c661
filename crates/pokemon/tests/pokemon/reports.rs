//! What a player reads.

use combat_core::{Budget, Calculator};
use combat_pokemon::{First, Names, PokemonFormula, PokemonMatchup, Profile, Ruleset, Stat};
use serde_json::{Value, json};

use crate::{assert_close, merged, report};

#[test]
fn the_formula_example() {
    let result = PokemonFormula::answer(&PokemonFormula::PRESETS[0].input(), &Budget::full()).unwrap();
    assert_eq!((result.base_damage, result.min, result.max), (93, 118, 139));
    assert_eq!(result.verdict, "guaranteed 3HKO");
}

#[test]
fn the_formula_is_exact_and_does_at_least_one() {
    let rolls = |multiplier: f64| {
        let input =
            json!({"level": 50, "power": 112, "attack": 200, "defense": 100, "hp": 99, "multiplier": multiplier});
        let result = PokemonFormula::answer(&input, &Budget::full()).unwrap();
        (result.max, result.ko_within[0])
    };
    // In floating point, 100 × 1.15 is just under 115.
    assert_eq!([1.15, 0.001, 0.0].map(rolls), [(115, 14.0 / 16.0), (1, 0.0), (0, 0.0)]);
}

#[test]
fn the_guides_example() {
    let changes = json!({
        "attacker": {"species": "Garchomp"},
        "defender": {"species": "Kingambit", "item": "Shuca Berry", "evs": {"hp": 252}},
    });
    let result = report("Earthquake", &changes);
    let working = result.working.unwrap();
    assert_eq!((working.attack, working.defense, working.base_damage), (150, 140, 49));
    assert_eq!(
        result.summary,
        "0 Atk Garchomp Earthquake vs. 252 HP / 0 Def Shuca Berry Kingambit: 61-73 (29.4 - 35.2%) -- 31.3% chance to 2HKO"
    );
    let bare = report("Earthquake", &merged(changes, &json!({"defender": {"item": null}})));
    assert_eq!((bare.min, bare.max, bare.defender_hp), (122, 146, 207));
}

#[test]
fn the_summary_and_the_working_name_what_applied() {
    let result = report(
        "Waterfall",
        &json!({
            "attacker": {"item": "Choice Band", "nature": "Adamant", "evs": {"atk": 252}, "boosts": {"atk": 1}, "tera_type": "Water"},
            "defender": {"ability": "Fur Coat", "item": "Leftovers", "ivs": {"def": 0}},
            "field": {"weather": "Rain", "defender_side": {"reflect": true, "stealth_rock": true}},
        }),
    );
    let (setting, outcome) = result.summary.split_once(": ").unwrap();
    assert_eq!(
        setting,
        "+1 252+ Atk Choice Band Tera Water Mew Waterfall vs. 0 HP / 0 Def 0 IVs Fur Coat Mew in Rain through Reflect"
    );
    assert!(outcome.ends_with("HKO after Stealth Rock damage and Leftovers recovery"), "{outcome}");
    let modifiers = result.working.unwrap().modifiers;
    let listed: Vec<_> = modifiers.iter().map(|it| format!("{} {} {}", it.name, it.applies_to, it.factor)).collect();
    let want = "Stage +1 Atk 1.5, Choice Band Atk 1.5, Fur Coat Def 2, Rain Damage 1.5, Same-type bonus Damage 1.5, Reflect Damage 0.5";
    assert_eq!(listed.join(", "), want);
}

#[test]
fn a_move_that_does_nothing_says_why() {
    for (name, defender, verdict) in [
        ("Earthquake", json!({"ability": "Levitate"}), "blocked by Levitate"),
        ("Earthquake", json!({"item": "Air Balloon"}), "blocked by Air Balloon"),
        ("Tackle", json!({"tera_type": "Ghost"}), "no effect on this type"),
        ("Poltergeist", json!({}), "the move fails"),
        ("Recover", json!({}), "status move"),
    ] {
        let result = report(name, &json!({"defender": defender}));
        assert_eq!((result.max, result.rolls, result.verdict.as_str()), (0, None, verdict));
    }
}

#[test]
fn what_is_not_modelled_is_noted() {
    let notes = |name| report(name, &json!({})).notes;
    assert_eq!(notes("Scald"), ["Scald's 30% chance to leave the target burned is not counted."]);
    assert_eq!(notes("Hyper Beam"), ["Hyper Beam cannot land every turn, so read turns as uses."]);
    assert_eq!(notes("Acid Spray"), [""; 0]);
    let overspent = report("Tackle", &json!({"attacker": {"evs": {"hp": 252, "atk": 252, "spe": 10}}}));
    assert_eq!(overspent.notes, ["Mew has 514 EVs, 4 more than the 510 allowed."]);
}

#[test]
fn accuracy_follows_weather_abilities_and_stages() {
    for (name, changes, chance) in [
        ("Thunder", json!({"field": {"weather": "Rain"}}), 1.0),
        ("Thunder", json!({"field": {"weather": "Sun"}}), 0.5),
        ("Thunder", json!({"attacker": {"ability": "Compound Eyes"}}), 0.91),
        ("Zap Cannon", json!({"field": {"gravity": true}}), 0.83),
        ("Zap Cannon", json!({"defender": {"ability": "No Guard"}}), 1.0),
        ("Tackle", json!({"attacker": {"ability": "Hustle"}}), 0.8),
        ("Tackle", json!({"defender": {"boosts": {"evasion": 2}}}), 0.6),
        ("Fissure", json!({"attacker": {"level": 60}}), 0.4),
    ] {
        assert_close(&[report(name, &changes).hit_chance], &[chance], name);
    }
}

fn matchup(changes: &Value) -> combat_pokemon::MatchupResult {
    PokemonMatchup::answer(&merged(PokemonMatchup::PRESETS[0].input(), changes), &Budget::frame()).unwrap()
}

#[test]
fn a_matchup_has_the_best_moves_and_the_turn_order() {
    let plain = matchup(&json!({}));
    assert_eq!((plain.attacker.speed, plain.defender.speed, plain.first), (333, 136, First::Attacker));
    assert_eq!((plain.attacker.best, plain.defender.best), (Some(0), Some(0)));
    assert_eq!(matchup(&json!({"field": {"trick_room": true}})).first, First::Defender);
    assert_eq!(matchup(&json!({"field": {"attacker_side": {"sticky_web": true}}})).attacker.speed, 222);
    assert_eq!(matchup(&json!({"attacker": {"current_hp": 1}})).defender.best, Some(1), "priority breaks the tie");

    let screened = matchup(&json!({"field": {"attacker_side": {"reflect": true}}}));
    assert_eq!(screened.attacker, plain.attacker);
    assert_eq!(screened.defender.moves[0].as_ref().unwrap().max, plain.defender.moves[0].as_ref().unwrap().max / 2);
}

#[test]
fn pickers_forgive_case_accents_and_slips() {
    let first = |names: Names, typed| {
        names.search(Ruleset::Gen9, typed, "Garchomp", 2).iter().map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(first(Names::Species, "FLABEBE").len(), 1);
    assert_eq!(first(Names::Species, "mew"), ["Mew", "Mewtwo"]);
    assert_eq!(first(Names::Species, "lando t"), ["Landorus-Therian"]);
    assert_eq!(first(Names::Species, "garchmop"), ["Garchomp"]);
    assert_eq!(first(Names::Moves, "ù turn"), ["U-turn"]);
    assert_eq!(first(Names::Abilities, ""), ["Rough Skin", "Sand Veil"]);
    assert_eq!(Names::Items.spell(Ruleset::Champions, "choice band"), None);
}

#[test]
fn a_profile_has_the_final_stats() {
    let set =
        json!({"species": "Garchomp", "nature": "Jolly", "stat_points": {"atk": 32, "spe": 32}, "boosts": {"atk": 2}});
    let profile = Profile::of(Ruleset::Champions, &set).unwrap();
    assert_eq!(Stat::ALL.iter().map(|&stat| profile.stats[stat]).collect::<Vec<_>>(), [183, 364, 115, 90, 105, 169]);
    assert_eq!(profile.unspent, 2);
}
