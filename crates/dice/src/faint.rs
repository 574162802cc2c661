//! Chances at the edge of what a float can hold.

/// The least that a possible state is given. It leaves room to multiply by a die's chance without reaching the
/// subnormal floats, which are a hundred times as slow and soon round to 0.
const FAINT: f64 = 1e-280;

/// Holds a chance that is above 0 well clear of it.
pub(crate) fn keep_possible(chance: f64) -> f64 {
    if chance < FAINT && chance > 0.0 { FAINT } else { chance }
}
