//! Bad input, and input at the limits.

use combat_core::{Budget, Calculator};
use combat_pokemon::{CALCULATORS, Names, Pokemon, PokemonMatchup, Ruleset};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::{answer, merged, scenario, seeded};

#[test]
fn every_preset_is_answered_within_a_frame() {
    for entry in CALCULATORS {
        for preset in entry.presets {
            assert_eq!(entry.answer(&preset.input(), &Budget::frame()).err(), None, "{}", preset.name);
        }
    }
}

#[test]
fn an_error_names_its_field_and_its_cause() {
    let champions = |attacker| {
        let both =
            json!({"ruleset": "champions", "attacker": {"species": "Garchomp"}, "defender": {"species": "Garchomp"}});
        merged(both, &json!({"attacker": attacker}))
    };
    for (changes, want) in [
        (
            json!({"attacker": {"species": "Garchmop"}}),
            "attacker.species: Unknown Pokémon “Garchmop”. Did you mean “Garchomp”?",
        ),
        (json!({"move": {"name": " "}}), "move.name: The move has no name."),
        (
            json!({"defender": {"item": "Left overs!!x"}}),
            "defender.item: Unknown item “Left overs!!x”. Did you mean “Leftovers”?",
        ),
        (json!({"defender": {"current_hp": 176}}), "defender.current_hp: Current HP must be at most 175, got 176."),
        (json!({"attacker": {"evs": {"atk": 253}}}), "attacker.evs.atk: Atk EVs must be between 0 and 252, got 253."),
        (json!({"move": {"name": "Rock Blast", "hits": 6}}), "move.hits: Rock Blast hits at most 5 times, got 6."),
        (champions(json!({"item": "Choice Band"})), "attacker.item: “Choice Band” is not in Champions."),
        (champions(json!({"level": 51})), "attacker.level: Every Pokémon is level 50 in Champions, got 51."),
        (champions(json!({"tera_type": "Fire"})), "attacker.tera_type: Pokémon do not terastallize in Champions."),
        (
            champions(json!({"evs": {"hp": 4}})),
            "attacker.evs: Champions has stat points, not EVs. Give them as “stat_points”.",
        ),
    ] {
        assert_eq!(answer("Tackle", &changes).unwrap_err().to_string(), want);
    }
}

#[test]
fn too_small_a_budget_is_a_refusal() {
    let error = Pokemon::answer(&scenario("Population Bomb", &json!({"odds": "full"})), &Budget::of(1000)).unwrap_err();
    assert_eq!(error.field, "turns");
}

#[test]
fn a_long_fight_with_many_states_is_more_than_a_frame() {
    let moves = ["Population Bomb", "Bullet Seed", "Hard Press", "Super Fang"];
    let input = json!({
        "ruleset": "gen9", "odds": "full",
        "attacker": {"species": "Maushold", "item": "Wide Lens", "moves": moves},
        "defender": {"species": "Blissey", "item": "Sitrus Berry", "ability": "Stamina", "moves": moves},
    });
    assert!(PokemonMatchup::answer(&input, &Budget::frame()).is_err());
    assert!(PokemonMatchup::answer(&input, &Budget::full()).is_ok());
}

fn any_of(names: Names) -> impl Strategy<Value = &'static str> {
    select(names.search(Ruleset::Gen9, "", "", usize::MAX).iter().map(|it| it.name).collect::<Vec<_>>())
}

fn any_pokemon() -> impl Strategy<Value = serde_json::Value> {
    let names = (any_of(Names::Species), any_of(Names::Abilities), any_of(Names::Items));
    let state =
        (select(vec![1, 50, 100]), select(vec![-6, 0, 6]), select(vec![None, Some("tox"), Some("brn")]), any::<bool>());
    (names, state).prop_map(|((species, ability, item), (level, stage, status, low))| {
        let boosts = json!({"atk": stage, "def": -stage, "spa": stage, "spd": -stage, "spe": stage});
        json!({
            "species": species, "ability": ability, "item": item, "level": level, "boosts": boosts, "status": status,
            "ability_on": true, "current_hp": low.then_some(1), "allies_fainted": 100,
        })
    })
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_fight_gives_chances_that_only_rise(
        (attacker, defender, name) in (any_pokemon(), any_pokemon(), any_of(Names::Moves)),
        (spikes, weather) in (0..=3, select(vec![None, Some("Sun"), Some("Sand")])),
    ) {
        let field = json!({"weather": weather, "defender_side": {"spikes": spikes}});
        let changes = json!({"attacker": attacker, "defender": defender, "field": field, "odds": "full", "turns": 20});
        let result = answer(name, &changes).unwrap();
        prop_assert!(result.ko_within.is_sorted() && result.ko_within[0] >= 0.0 && result.ko_within[19] <= 1.0);
        prop_assert!(result.hp_left.iter().all(|hp| [hp.low, hp.median, hp.high, result.defender_hp].is_sorted()));
    }
}
