//! From the rolls of one hit to the chance of a knock-out.

mod chain;
mod health;
mod luck;
mod merit;
mod outlook;
mod volley;

pub(crate) use chain::Chain;
use combat_core::choice;
use luck::HitCount;
pub(crate) use merit::Merit;
pub use outlook::HpLeft;
pub(crate) use outlook::Outlook;

choice! {
    /// What is left to chance.
    pub(crate) enum Odds {
        Rolls = ("rolls", "Damage rolls only"),
        Full = ("full", "With misses and crits"),
    }
}
