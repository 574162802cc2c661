//! An axis laid over its data: its range and its round ticks.

use combat_core::number;

use super::plot::{Axis, Kind};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scale {
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) ticks: Vec<(f64, String)>,
}

impl Scale {
    /// About `most_ticks` ticks over `values`. An upright axis takes in 0 and ends on ticks.
    pub(super) fn new(axis: &Axis, values: &[f64], most_ticks: f64, upright: bool) -> Self {
        let start = if upright || values.is_empty() { (0.0, 0.0) } else { (f64::MAX, f64::MIN) };
        let covered = values.iter().fold(start, |(low, high), &value| (value.min(low), value.max(high)));
        let (mut low, mut high) = axis.range.unwrap_or(covered);
        if high <= low {
            high = low + low.abs().max(1.0);
        }
        let least_step = if matches!(axis.kind, Kind::Whole | Kind::Named(_)) { 1.0 } else { 0.0 };
        let step = round_step(((high - low) / most_ticks.max(1.0)).max(least_step));
        if upright && axis.range.is_none() {
            (low, high) = ((low / step + 1e-9).floor() * step, (high / step - 1e-9).ceil() * step);
        }
        let (first, largest) = ((low / step - 1e-9).ceil(), high.abs().max(low.abs()));
        let places =
            (0..50).map(|index| (first + f64::from(index)) * step).take_while(|&tick| tick <= high + step * 1e-9);
        Self { low, high, ticks: places.map(|tick| (tick, label(axis, tick, step, largest))).collect() }
    }

    /// How far along `value` is, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}

/// The least of 1, 2 or 5 times a power of ten that is not below `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powi(rough.log10().floor() as i32);
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= rough * (1.0 - 1e-9))
        .unwrap_or(10.0 * power)
}

fn label(axis: &Axis, tick: f64, step: f64, largest: f64) -> String {
    let write = |unit: f64, suffix: &str| {
        let places = (1.0 - (step / unit).log10()).max(0.0) as u32;
        number::rounded(tick / unit, places) + suffix
    };
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    match (&axis.kind, units.into_iter().find(|&(unit, _)| largest >= f64::max(unit, 2e4) && step >= unit / 1e5)) {
        (Kind::Named(_), _) => axis.write(tick),
        (Kind::Chance, _) => write(0.01, "%"),
        (_, Some((unit, suffix))) if tick != 0.0 && (unit > 1e3 || step >= 100.0) => write(unit, suffix),
        _ => write(1.0, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: &Axis, values: &[f64], upright: bool) -> String {
        Scale::new(axis, values, 5.0, upright).ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_short() {
        assert_eq!(labels(&Axis::number(""), &[110.0, 600.0], true), "0 200 400 600");
        assert_eq!(labels(&Axis::number(""), &[1e12], true), "0 0.2T 0.4T 0.6T 0.8T 1T");
        assert_eq!(labels(&Axis::chance(""), &[0.012], true), "0% 0.5% 1% 1.5%");
        assert_eq!(labels(&Axis::whole(""), &[5.5, 7.5], false), "6 7");
        assert_eq!(labels(&Axis::number(""), &[-0.3, 0.3], false), "-0.2 0 0.2");
    }

    #[test]
    fn no_data_still_makes_an_axis() {
        assert_eq!(labels(&Axis::whole(""), &[], false), "0 1");
    }
}
