//! Exact odds for any fight: the maths that every game shares, the scenario format, and the calculators that belong
//! to no one game.
//!
//! ```
//! use combat_core::combat::Combat;
//! use combat_core::{Budget, Calculator};
//!
//! let input = serde_json::json!({"attack": 150, "hit_chance": 85, "health": 600, "defense": 40});
//! let result = Combat::answer(&input, &Budget::full())?;
//! assert_eq!(result.hits_to_defeat, Some(6));
//! assert_eq!(result.average_damage, 93.5);
//! # Ok::<(), combat_core::InputError>(())
//! ```

mod armor;
pub mod attrition;
mod budget;
mod cadence;
mod calculator;
pub mod chain;
pub mod combat;
mod csv_cell;
mod distribution;
pub mod dps;
pub mod ehp;
pub mod engagement;
mod error;
mod exact;
pub mod firefight;
pub mod input;
pub mod link;
mod loadout;
pub mod number;
mod scenario;
mod search;
#[cfg(test)]
mod testing;
mod text_file;
pub mod ttk;
mod weapon_fields;

pub use armor::ArmorModel;
pub use budget::{Budget, OverBudget};
pub use calculator::{Calculator, Entry, Preset};
pub use csv_cell::{csv_line, unguard_cell};
pub use distribution::{Distribution, Mixture, covers, uncertain};
pub use error::InputError;
pub use exact::Exact;
pub use loadout::Loadout;
pub use scenario::{Scenario, json_number, slot_at, value_at};
#[doc(hidden)]
pub use serde;
pub use text_file::decode as decode_text_file;

/// The calculators of this crate.
pub const CALCULATORS: &[Entry] = &[
    Entry::of::<combat::Combat>(),
    Entry::of::<engagement::Engagement>(),
    Entry::of::<firefight::Firefight>(),
    Entry::of::<firefight::FirefightAdvice>(),
    Entry::of::<ttk::Ttk>(),
    Entry::of::<dps::Dps>(),
    Entry::of::<ehp::Ehp>(),
];
