//! The games' species, moves, abilities and items, as typed tables.

/// Declares an enum with a name and a row of data for each variant.
macro_rules! catalogue {
    ($type:ident: $data:ty; $($variant:ident $name:literal $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names)]
        pub(crate) enum $type { $($variant,)* }

        impl $crate::dex::Entry for $type {
            type Data = $data;
            const ALL: &'static [Self] = &[$(Self::$variant,)*];

            fn name(self) -> &'static str {
                // One string is half the download of a table of slices.
                static NAMES: std::sync::LazyLock<Vec<&str>> =
                    std::sync::LazyLock::new(|| concat!($($name, "\n",)*).lines().collect());
                NAMES[self as usize]
            }

            fn data(self) -> &'static $data {
                static ROWS: &[$data] = &[$($row,)*];
                &ROWS[self as usize]
            }
        }
    };
}

mod abilities;
mod items;
pub(crate) mod moves;
pub(crate) mod names;
mod species;

pub(crate) use abilities::Ability;
pub(crate) use items::{Item, ItemKind};
pub use moves::Category;
pub(crate) use moves::{Move, MoveData};
pub(crate) use species::Species;

/// The games that have an entry, one bit each.
pub(crate) type Games = u8;
/// In neither game, but known to generation 9's National Dex formats.
const PAST: Games = 0;
pub(crate) const SV: Games = 1;
pub(crate) const CH: Games = 2;

/// A row of one of the tables.
pub(crate) trait Entry: Copy + PartialEq + 'static {
    type Data;
    /// Every entry, in the order of [`names::key`].
    const ALL: &'static [Self];

    fn name(self) -> &'static str;
    fn data(self) -> &'static Self::Data;

    /// The entry with this name, in any case, spacing or punctuation.
    fn named(name: &str) -> Option<Self> {
        let found = Self::ALL.binary_search_by(|entry| names::key(entry.name()).cmp(names::key(name)));
        found.ok().map(|index| Self::ALL[index])
    }
}

/// An entry that players name, and that a rule set may lack.
pub(crate) trait Listed: Entry {
    /// What a message calls it.
    const NOUN: &'static str;

    fn games(self) -> Games;

    /// As [`Entry::named`], but also by any other name that it goes by.
    fn find(name: &str) -> Option<Self> {
        Self::named(name)
    }
}
