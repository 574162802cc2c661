//! Exact battle odds for Twilight Imperium, fourth edition. Unofficial.
//!
//! ```
//! use combat_core::{Budget, Calculator};
//! use combat_ti4::Ti4;
//!
//! let input = serde_json::json!({
//!     "place": "space",
//!     "attacker": {"units": {"cruiser": 1}},
//!     "defender": {"units": {"carrier": 1}},
//! });
//! let result = Ti4::answer(&input, &Budget::full())?;
//! assert!((result.attacker - 8.0 / 13.0).abs() < 1e-12);
//! # Ok::<(), combat_core::InputError>(())
//! ```

mod advice;
mod battle;
mod campaign;
mod checks;
mod effect;
mod expected_hits;
mod faction;
mod numbering;
mod profile;
mod report;
mod rules;
mod scenario;
mod sides;
mod solver;
mod unit;

use combat_core::Entry;

pub use advice::{Advice, Reinforcement, Worth};
pub use battle::{Ti4, Ti4Advice};
pub use effect::{Effect, EffectKind};
pub use expected_hits::{HitShare, HitsInput, HitsResult, Ti4Hits};
pub use faction::Faction;
pub use profile::{Dice, Profile};
pub use report::{BattleResult, Combat, DiceLine, Odds, Retreat, Round, Survivors, UnitCount, Working};
pub use scenario::{Battle, Place};
pub use sides::{Side, Sides};
pub use unit::Unit;

/// The calculators of this crate.
pub const CALCULATORS: &[Entry] = &[Entry::of::<Ti4>(), Entry::of::<Ti4Hits>(), Entry::of::<Ti4Advice>()];
