//! The six kinds of damage, and the share of each that a defense stops.

use combat_core::choice;

use crate::arithmetic::{Both, Stat};

choice! {
    /// What a hit is made of, which decides the defense that it meets.
    pub enum DamageKind {
        Physical = ("physical", "Physical"),
        Magical = ("magical", "Magical"),
        True = ("true", "True"),
        Explosion = ("explosion", "Explosion"),
        Electric = ("electric", "Electric"),
        Poison = ("poison", "Poison"),
    }
}

choice! {
    /// One of a unit's three defenses. Its key is its field.
    pub enum Defense {
        Physical = ("physical", "Physical armor"),
        Magical = ("magical", "Magic resistance"),
        Poison = ("poison", "Poison resistance"),
    }
}

impl DamageKind {
    /// The defense that it meets. True damage meets none.
    pub fn defense(self) -> Option<Defense> {
        match self {
            Self::Physical | Self::Explosion | Self::Electric => Some(Defense::Physical),
            Self::Magical => Some(Defense::Magical),
            Self::Poison => Some(Defense::Poison),
            Self::True => None,
        }
    }

    /// Whether only half of the defense that is left after pierce counts.
    pub fn meets_half(self) -> bool {
        matches!(self, Self::Explosion | Self::Electric)
    }

    /// The share of a hit that `defense` stops.
    pub(crate) fn reduction(self, defense: Stat, pierce: Stat) -> Stat {
        let left = defense.minus(pierce);
        if self.meets_half() { left.half() } else { left }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Defenses {
    pub(crate) physical: Stat,
    pub(crate) magical: Stat,
    pub(crate) poison: Stat,
}

impl Defenses {
    /// Physical armor and nothing else.
    pub(crate) fn armor(physical: Stat) -> Self {
        Self { physical, magical: Stat::whole(0), poison: Stat::whole(0) }
    }

    pub(crate) fn get(&self, defense: Defense) -> Stat {
        match defense {
            Defense::Physical => self.physical,
            Defense::Magical => self.magical,
            Defense::Poison => self.poison,
        }
    }

    pub(crate) fn against(&self, kind: DamageKind) -> Stat {
        kind.defense().map_or(Stat::whole(0), |defense| self.get(defense))
    }
}

/// The damage, before rounding, that it takes to remove `health`.
pub(crate) fn effective_health(health: Stat, reduction: Stat) -> Both {
    health.widened().over(reduction.complement().widened())
}
