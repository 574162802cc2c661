//! One roll of a d6 against a number: to hit, to wound or to save.

use super::input::{Battle, Reroll, SaveReroll, Weapon};

/// A roll that no d6 can make.
const IMPOSSIBLE: i64 = 7;
/// A roll to hit or wound that is not rolled at all, and so is never critical.
const AUTOMATIC: i64 = 1;

#[derive(Clone, Copy)]
pub(super) struct Test {
    /// The least face that passes, with modifiers applied.
    pub(super) needed: i64,
    critical: i64,
    reroll: Reroll,
}

/// The three add up to 1.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    pub(super) fail: f64,
    pub(super) plain: f64,
    pub(super) critical: f64,
}

impl Odds {
    pub(super) fn pass(self) -> f64 {
        self.plain + self.critical
    }
}

impl Test {
    pub(super) fn to_hit(weapon: &Weapon) -> Self {
        Self::of_attacker(weapon.hit, weapon.hit_modifier, weapon.critical_hit, weapon.hit_reroll)
    }

    /// `None` if the weapon has no roll to wound, and there is no strength and toughness to find it from.
    pub(super) fn to_wound(weapon: &Weapon, unit: &Battle) -> Option<Self> {
        let needed = weapon.wound.or_else(|| Some(wound_roll(weapon.strength?, unit.toughness?)))?;
        Some(Self::of_attacker(needed, weapon.wound_modifier, weapon.critical_wound, weapon.wound_reroll))
    }

    /// A natural 1 always fails and a critical always passes, whatever the modifier.
    fn of_attacker(needed: i64, modifier: i64, critical: i64, reroll: Reroll) -> Self {
        match needed {
            AUTOMATIC => Self { needed, critical: IMPOSSIBLE, reroll: Reroll::None },
            _ => Self { needed: (needed - modifier).clamp(2, critical), critical, reroll },
        }
    }

    /// The better of the armor save, as modified, and the invulnerable save, which never is.
    pub(super) fn to_save(weapon: &Weapon, unit: &Battle) -> Self {
        let armor = unit.save.map_or(IMPOSSIBLE, |save| save + weapon.armor_penetration.abs() - unit.save_modifier);
        let needed = armor.min(unit.invulnerable_save.unwrap_or(IMPOSSIBLE)).clamp(2, IMPOSSIBLE);
        let reroll = match unit.save_reroll {
            SaveReroll::None => Reroll::None,
            SaveReroll::Ones => Reroll::Ones,
            SaveReroll::Failures => Reroll::Failures,
        };
        Self { needed, critical: IMPOSSIBLE, reroll }
    }

    pub(super) fn to_feel_no_pain(unit: &Battle) -> Self {
        Self { needed: unit.feel_no_pain.unwrap_or(IMPOSSIBLE), critical: IMPOSSIBLE, reroll: Reroll::None }
    }

    pub(super) fn is_possible(self) -> bool {
        self.needed < IMPOSSIBLE
    }

    pub(super) fn odds(self) -> Odds {
        let highest_rerolled = match self.reroll {
            Reroll::None => 0,
            Reroll::Ones => 1,
            Reroll::Failures => self.needed - 1,
            Reroll::NonCritical => self.critical - 1,
        };
        // Of 36 pairs of rolls, a face stands in 6 unless it is rerolled, and follows each rerolled face in 1.
        let ways = |face: i64| highest_rerolled + if face > highest_rerolled { 6 } else { 0 };
        let chance = |from: i64, below: i64| (from..below).map(ways).sum::<i64>() as f64 / 36.0;
        Odds {
            fail: chance(1, self.needed),
            plain: chance(self.needed, self.critical),
            critical: chance(self.critical, IMPOSSIBLE),
        }
    }
}

fn wound_roll(strength: u32, toughness: u32) -> i64 {
    match strength {
        _ if strength >= 2 * toughness => 2,
        _ if strength > toughness => 3,
        _ if strength == toughness => 4,
        _ if 2 * strength > toughness => 5,
        _ => 6,
    }
}
