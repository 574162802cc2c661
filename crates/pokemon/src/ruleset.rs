//! What differs from one game to another. A further generation is one more [`Rules`].

use combat_core::input::{quoted, unknown_name};
use combat_core::{InputError, choice};

use crate::dex::moves::CHAMPIONS_CHANGES;
use crate::dex::{CH, Entry, Games, Listed, Move, MoveData, SV, Species};
use crate::stats::{Build, Stat, Stats};

choice! {
    /// The game whose rules apply.
    pub enum Ruleset {
        Gen9 = ("gen9", "Scarlet/Violet"),
        Champions = ("champions", "Champions"),
    }
}

/// How a game lets a trainer improve stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Training {
    /// The Pokémon's field that holds it.
    pub key: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// The most in one stat.
    pub most: u8,
    /// The most over all six.
    pub total: u32,
    /// How many of them make one step of the stat formula.
    pub step: u8,
    /// Whether IVs can be other than 31.
    pub has_ivs: bool,
}

pub(crate) const EVS: Training = Training { key: "evs", name: "EVs", most: 252, total: 510, step: 4, has_ivs: true };
pub(crate) const STAT_POINTS: Training =
    Training { key: "stat_points", name: "stat points", most: 32, total: 66, step: 1, has_ivs: false };

impl Training {
    /// What gives the same stat at level 50 as `amount` of the `other` kind.
    pub fn convert(self, amount: u8, other: Self) -> u8 {
        let amount = u32::from(amount);
        let converted = match self {
            _ if self == other => amount,
            EVS => (amount * 8).saturating_sub(4),
            _ => (amount + 4) / 8,
        };
        converted.min(self.most.into()) as u8
    }

    /// A sentence that names the excess, if `effort` is more than the game allows.
    pub(crate) fn excess(self, species: &str, effort: &Stats<u8>) -> Option<String> {
        let (spent, Self { name, total, .. }) = (effort.total(), self);
        (spent > total)
            .then(|| format!("{species} has {spent} {name}, {} more than the {total} allowed.", spent - total))
    }
}

pub(crate) struct Rules {
    games: Games,
    /// Whether what the game dropped still calculates, as in National Dex formats.
    takes_past_entries: bool,
    move_changes: &'static [(Move, MoveData)],
    training: Training,
    fixed_level: Option<u8>,
    has_tera: bool,
    /// Salt Cure takes one part in this many of maximum HP, and twice that from Water and Steel types.
    pub(crate) salt_cure_parts: u16,
    pub(crate) unseen_fist_hits_in_full: bool,
}

const GEN9: Rules = Rules {
    games: SV,
    takes_past_entries: true,
    move_changes: &[],
    training: EVS,
    fixed_level: None,
    has_tera: true,
    salt_cure_parts: 8,
    unseen_fist_hits_in_full: true,
};

const CHAMPIONS: Rules = Rules {
    games: CH,
    takes_past_entries: false,
    move_changes: CHAMPIONS_CHANGES,
    training: STAT_POINTS,
    fixed_level: Some(50),
    has_tera: false,
    salt_cure_parts: 16,
    unseen_fist_hits_in_full: false,
};

impl Ruleset {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Gen9 => &GEN9,
            Self::Champions => &CHAMPIONS,
        }
    }

    /// EVs or stat points.
    pub fn training(self) -> Training {
        self.rules().training
    }

    /// The level of every Pokémon, if the game sets one.
    pub fn fixed_level(self) -> Option<u8> {
        self.rules().fixed_level
    }

    /// Whether Pokémon can terastallize.
    pub fn has_tera(self) -> bool {
        self.rules().has_tera
    }

    pub(crate) fn default_level(self) -> u8 {
        self.fixed_level().unwrap_or(100)
    }

    /// Whether the game itself has `entry`.
    pub(crate) fn has(self, entry: impl Listed) -> bool {
        entry.games() & self.rules().games != 0
    }

    /// Whether a scenario may name `entry`.
    pub(crate) fn accepts(self, entry: impl Listed) -> bool {
        self.rules().takes_past_entries || self.has(entry)
    }

    /// Every entry that a scenario may name, in alphabetical order.
    pub(crate) fn all<T: Listed>(self) -> impl Iterator<Item = T> {
        T::ALL.iter().copied().filter(move |&entry| self.accepts(entry) && !entry.name().is_empty())
    }

    /// The entry with this name, or an error with the nearest one.
    pub(crate) fn find<T: Listed>(self, name: &str) -> Result<T, InputError> {
        match T::find(name).filter(|entry| !entry.name().is_empty()) {
            Some(entry) if self.accepts(entry) => Ok(entry),
            Some(entry) => Err(InputError::here(format!("{} is not in {}.", quoted(entry.name()), self.label()))),
            None if name.trim().is_empty() => Err(InputError::here(format!("The {} has no name.", T::NOUN))),
            None => Err(InputError::here(unknown_name(T::NOUN, name.trim(), self.all().map(T::name)))),
        }
    }

    pub(crate) fn move_data(self, id: Move) -> &'static MoveData {
        self.rules().move_changes.iter().find(|(changed, _)| *changed == id).map_or(id.data(), |(_, data)| data)
    }

    pub(crate) fn stat(self, species: Species, build: &Build, stat: Stat) -> u16 {
        let (base, effort) = (u32::from(species.data().base[stat]), u32::from(build.effort[stat]));
        let level = u32::from(build.level);
        let from_ivs = |evs: u32| (2 * base + u32::from(build.ivs[stat]) + evs / 4) * level / 100;
        let trained = if self.training() == EVS { from_ivs(effort) } else { from_ivs(0) + effort };
        let value = match stat {
            Stat::Hp if species == Species::Shedinja => 1,
            Stat::Hp => trained + level + 10,
            _ => (trained + 5) * (10 + build.nature.effect_on(stat)) as u32 / 10,
        };
        value as u16
    }
}
