//! Figures as text, with a mark on those that the two arithmetics disagree about.

use combat_site::prelude::*;
use combat_tower::{Arithmetic, Figure};

pub(crate) const MARK: &str = "†";

fn finite_or(value: f64, infinite: &str, write: impl Fn(f64) -> String) -> String {
    if value.is_finite() { write(value) } else { infinite.to_owned() }
}

/// A figure in the chosen arithmetic, with its unit and mark: `4 s†`.
pub(crate) fn marked(figure: Figure, unit: &str) -> String {
    finite_or(figure.value, "never", |value| number::decimal(value) + unit) + if figure.differs { MARK } else { "" }
}

/// A figure with the other arithmetic's beside it if that differs: `4 († 3)`.
pub(crate) fn paired(figure: Figure) -> String {
    let looks_alike = number::decimal(figure.value) == number::decimal(figure.other);
    let write = |value| if figure.differs && looks_alike { number::rounded(value, 6) } else { number::decimal(value) };
    let [value, other] = [figure.value, figure.other].map(|value| finite_or(value, "∞", write));
    if figure.differs { format!("{value} ({MARK}\u{a0}{other})") } else { value }
}

/// A stat with the digits that were typed.
pub(crate) fn stat(value: f64) -> String {
    number::rounded(value, 9)
}

pub(crate) fn cell(figure: Figure) -> Cell {
    Cell::shown_as(figure.value, paired(figure))
}

/// A figure in about five characters, for the matrix.
pub(crate) fn compact(value: f64) -> String {
    let scales = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e4, "k")];
    match scales.into_iter().find(|&(least, _)| value >= least) {
        _ if value >= 1e15 => "≥1,000T".to_owned(),
        Some((least, suffix)) => compact(value / if suffix == "k" { 1e3 } else { least }) + suffix,
        None if value >= 100.0 => number::rounded(value, 0),
        None if value >= 1.0 => number::rounded(value, 1),
        None if value > 0.0 && value < 0.005 => "<0.01".to_owned(),
        None => number::rounded(value, 2),
    }
}

pub(crate) fn mark_meaning(chosen: Arithmetic) -> String {
    format!("{MARK} differs with {}", chosen.other().label().to_ascii_lowercase())
}
