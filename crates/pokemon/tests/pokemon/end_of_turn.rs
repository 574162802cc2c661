//! Hazards, residual damage and healing, in order. Seismic Toss takes exactly 50 HP, so every figure is certain.
//!
//! Of Mew's 175 HP, a sixteenth is 10, an eighth 21, a sixth 29, a quarter 43 and a third 58.

use serde_json::{Value, json};

use crate::report;

/// The defender's HP on entry and after each turn.
#[track_caller]
fn assert_hp(changes: Value, want: &[u16]) {
    assert_hp_under("Seismic Toss", changes, want);
}

#[track_caller]
fn assert_hp_under(name: &str, changes: Value, want: &[u16]) {
    let got: Vec<_> = report(name, &changes).hp_left.iter().map(|hp| hp.median).take(want.len()).collect();
    assert_eq!(got, want, "{name} {changes}");
}

#[test]
fn hazards_hurt_on_entry() {
    let on = |side: Value, defender: Value| json!({"field": {"defender_side": side}, "defender": defender});
    assert_hp(on(json!({"stealth_rock": true, "spikes": 2}), json!({})), &[125, 75]);
    assert_hp(on(json!({"stealth_rock": true, "spikes": 3}), json!({"types": ["Fire", "Flying"]})), &[88]);
    assert_hp(on(json!({"stealth_rock": true, "spikes": 1}), json!({"item": "Heavy-Duty Boots"})), &[175]);
    assert_hp(on(json!({"stealth_rock": true}), json!({"ability": "Magic Guard"})), &[175]);
    assert_hp(on(json!({"stealth_rock": true}), json!({"current_hp": 100, "item": "Sitrus Berry"})), &[122]);
    assert_hp(on(json!({"toxic_spikes": 1}), json!({})), &[175, 104]);
    assert_hp(on(json!({"toxic_spikes": 2}), json!({"types": ["Steel"]})), &[175, 125]);
    assert_eq!(report("Splash", &on(json!({"spikes": 1}), json!({"current_hp": 21}))).ko_within, [1.0; 10]);
}

#[test]
fn sand_comes_before_leftovers_and_poison_after() {
    assert_hp(json!({"field": {"weather": "Sand"}, "defender": {"item": "Leftovers", "current_hp": 60}}), &[60, 0]);
    assert_hp(json!({"defender": {"item": "Leftovers", "status": "psn", "current_hp": 62}}), &[62, 1]);
    assert_hp(json!({"field": {"weather": "Sand"}, "attacker": {"ability": "Cloud Nine"}}), &[175, 125]);
}

#[test]
fn statuses_hurt() {
    assert_hp(json!({"defender": {"status": "tox"}}), &[175, 115, 45, 0]);
    assert_hp(json!({"defender": {"status": "tox", "toxic_turns": 3}}), &[175, 85]);
    assert_hp(json!({"defender": {"status": "brn", "ability": "Heatproof"}}), &[175, 120]);
    assert_hp(json!({"defender": {"item": "Toxic Orb", "ability": "Poison Heal"}}), &[175, 125, 96]);
    assert_hp(
        json!({"defender": {"status": "psn", "ability": "Hydration"}, "field": {"weather": "Rain"}}),
        &[175, 125],
    );
    assert_hp(json!({"defender": {"status": "slp"}, "attacker": {"ability": "Bad Dreams"}}), &[175, 104]);
    assert_hp(
        json!({"defender": {"item": "Black Sludge"}, "field": {"defender_side": {"leech_seed": true}}}),
        &[175, 83],
    );
}

#[test]
fn berries_are_eaten_once_unless_an_ability_says_otherwise() {
    let sitrus =
        |ability: &str| json!({"defender": {"item": "Sitrus Berry", "ability": ability}, "field": {"weather": "Sun"}});
    assert_hp(sitrus("Pressure"), &[175, 125, 118, 68, 18, 0]);
    assert_hp(sitrus("Ripen"), &[175, 125, 161, 111, 61]);
    assert_hp(sitrus("Cheek Pouch"), &[175, 125, 175, 125, 75]);
    assert_hp(sitrus("Cud Chew"), &[175, 125, 118, 111, 61]);
    assert_hp(sitrus("Harvest"), &[175, 125, 118, 111, 104]);
    assert_hp(json!({"defender": {"item": "Sitrus Berry"}, "attacker": {"ability": "Unnerve"}}), &[175, 125, 75, 25]);
    assert_hp(json!({"defender": {"item": "Figy Berry"}}), &[175, 125, 75, 83]);
    assert_hp(json!({"defender": {"item": "Figy Berry", "ability": "Gluttony"}}), &[175, 125, 133]);
}

/// At power 1 from level 1, every roll but the top one does 1 damage.
#[test]
fn moves_leave_lasting_effects() {
    let weak = |defender: Value| json!({"attacker": {"level": 1, "types": ["Normal"]}, "move": {"power": 1}, "defender": defender});
    assert_hp_under("Fire Spin", weak(json!({})), &[175, 153, 131]);
    assert_hp_under("Salt Cure", weak(json!({"types": ["Water"]})), &[175, 131, 87]);
    assert_hp_under("Inferno", weak(json!({})), &[175, 164, 153]);
    assert_hp_under("Inferno", weak(json!({"item": "Lum Berry"})), &[175, 174, 163]);
    assert_hp_under("Psychic Noise", weak(json!({"item": "Leftovers", "current_hp": 100})), &[100, 99, 98, 97]);
    assert_hp_under(
        "Knock Off",
        weak(json!({"item": "Sitrus Berry", "current_hp": 88, "types": ["Normal"]})),
        &[88, 87],
    );
    assert_hp_under("Shadow Sneak", json!({"defender": {"species": "Mimikyu"}}), &[130, 114]);
    assert_hp_under("Surf", json!({"defender": {"ability": "Water Absorb", "current_hp": 100}}), &[100, 143, 175]);
}

#[test]
fn champions_halves_salt_cure() {
    let salted = |ruleset: &str| {
        let snorlax = json!({"species": "Snorlax"});
        json!({"ruleset": ruleset, "attacker": snorlax, "defender": snorlax, "field": {"defender_side": {"salt_cure": true}}})
    };
    assert_hp(salted("gen9"), &[235, 156]);
    assert_hp(salted("champions"), &[235, 171]);
}

#[test]
fn moves_that_read_hp_follow_it_down() {
    assert_hp_under("Super Fang", json!({}), &[175, 88, 44, 22, 11, 6, 3, 2, 1, 0]);
    assert_hp_under("Endeavor", json!({"attacker": {"current_hp": 30}}), &[175, 30, 30]);
    assert_hp_under("Counter", json!({"move": {"damage_taken": 30}}), &[175, 115, 55, 0]);
    assert_hp(json!({"field": {"defender_side": {"protect": true}}}), &[175, 175, 125]);
}
