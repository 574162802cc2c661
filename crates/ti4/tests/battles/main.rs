//! The calculators, used as a caller uses them.

mod advice;
mod effects;
mod errors;
mod hits;
mod notation;
mod properties;
mod reference;
mod results;
