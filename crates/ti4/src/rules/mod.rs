//! The rules of a combat, as steps that turn one pair of forces into the pairs that can follow.
//!
//! An [`Army`] is what never changes about a side, and a [`Force`] is what does. No step names an effect: each runs the
//! hooks that effects have attached to it.

mod army;
mod aura;
mod capacity;
mod crew;
mod field;
mod force;
mod hits;
mod opening;
mod roll;
mod round;
mod turn;
mod view;

pub(crate) use army::{Army, Held, Theatre};
pub(crate) use aura::Aura;
pub(crate) use crew::Crew;
pub(crate) use field::{Branches, Field};
pub(crate) use force::{Force, Forces, Roster, Stage};
pub(crate) use hits::{Hits, Source};
pub(crate) use roll::{HighFaces, Origin, Roll, RollKind};
pub(crate) use round::Blow;
pub(crate) use turn::Turn;
pub(crate) use view::View;
