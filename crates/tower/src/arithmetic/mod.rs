//! Every formula runs in exact decimals and in 32-bit floats side by side, so each figure knows if the two disagree.

mod figure;
mod number;
mod stat;

use combat_core::choice;
pub(crate) use figure::Both;
pub use figure::Figure;
pub(crate) use number::{Decimal, Number};
pub(crate) use stat::Stat;

choice! {
    /// How stats are held while a hit is worked out. The two can differ by whole points of damage.
    pub enum Arithmetic {
        Exact = ("exact", "Exact decimals"),
        Float32 = ("f32", "32-bit floats"),
    }
}

impl Arithmetic {
    /// The one that this is not.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Exact => Self::Float32,
            Self::Float32 => Self::Exact,
        }
    }
}
