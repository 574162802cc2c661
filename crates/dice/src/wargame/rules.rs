//! Names the modifiers and special rules that bear on one weapon's attacks.

use super::input::{Battle, Reroll, SaveReroll, Weapon};

pub(super) fn in_play(weapon: &Weapon, unit: &Battle) -> Vec<String> {
    let modifier = |by: i64, roll: &str| (by != 0).then(|| format!("{by:+} to {roll}"));
    let rerolled = |rolls: &str, which: &str| format!("{rolls} rerolled: {}", which.to_ascii_lowercase());
    let reroll = |which: Reroll, rolls: &str| (which != Reroll::None).then(|| rerolled(rolls, which.label()));
    let critical = |face: i64, rolls: &str| (face != 6).then(|| format!("critical {rolls} on {face}+"));
    let flag = |is_on: bool, rule: &str| is_on.then(|| rule.to_owned());
    let sustained = weapon.sustained_hits.trim();
    let contest = weapon.strength.zip(unit.toughness).filter(|_| weapon.wound.is_none());
    let rules = [
        modifier(weapon.hit_modifier, "hit"),
        reroll(weapon.hit_reroll, "hits"),
        critical(weapon.critical_hit, "hits"),
        contest.map(|(strength, toughness)| format!("strength {strength} against toughness {toughness}")),
        modifier(weapon.wound_modifier, "wound"),
        reroll(weapon.wound_reroll, "wounds"),
        critical(weapon.critical_wound, "wounds"),
        (!sustained.is_empty()).then(|| format!("sustained hits {sustained}")),
        flag(weapon.lethal_hits, "lethal hits"),
        flag(weapon.devastating_wounds, "devastating wounds"),
        (weapon.armor_penetration != 0).then(|| format!("armor penetration {}", weapon.armor_penetration.abs())),
        modifier(unit.save_modifier, "save"),
        unit.invulnerable_save.map(|save| format!("invulnerable save {save}+")),
        (unit.save_reroll != SaveReroll::None).then(|| rerolled("saves", unit.save_reroll.label())),
        (unit.damage_reduction != 0).then(|| format!("damage reduced by {}", unit.damage_reduction)),
        unit.feel_no_pain.map(|roll| format!("feel no pain {roll}+")),
        flag(weapon.spills_over, "damage spills over"),
    ];
    rules.into_iter().flatten().collect()
}
