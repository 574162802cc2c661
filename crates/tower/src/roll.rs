//! The damage roll: a uniform number between min and max, rounded up.

use std::ops::RangeInclusive;

use crate::arithmetic::Number;

/// The whole numbers that a roll can give. Each is as likely as the part of min–max that rounds up to it, so a whole
/// minimum never comes up: 4–7 gives 5, 6 or 7.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Roll {
    pub(crate) lowest: u32,
    pub(crate) highest: u32,
    /// The weights of the two ends. Every roll between them weighs 1.
    end_weights: [f64; 2],
    total_weight: f64,
}

impl Roll {
    /// A maximum below the minimum is raised to it.
    pub(crate) fn between<N: Number>(min: N, max: N) -> Self {
        let (lowest, highest) = (min.floor() + 1, max.ceil());
        if max <= min || lowest >= highest {
            return Self::always(min.ceil().max(highest));
        }
        let end_weights = [N::whole(lowest).minus(min).to_f64(), max.minus(N::whole(highest - 1)).to_f64()];
        let total_weight = end_weights[0] + f64::from(highest - lowest - 1) + end_weights[1];
        Self { lowest, highest, end_weights, total_weight }
    }

    fn always(value: u32) -> Self {
        Self { lowest: value, highest: value, end_weights: [1.0, 0.0], total_weight: 1.0 }
    }

    /// A projectile rolls at least 1. Only a 0–0 packet can roll less.
    pub(crate) fn at_least_one(self) -> Self {
        if self.highest == 0 { Self::always(1) } else { self }
    }

    pub(crate) fn count(self) -> u64 {
        u64::from(self.highest - self.lowest) + 1
    }

    pub(crate) fn chance(self, roll: u32) -> f64 {
        let end = [self.lowest, self.highest].iter().position(|&end| end == roll);
        end.map_or(1.0, |end| self.end_weights[end]) / self.total_weight
    }

    /// The mean of some function of the roll, given as its value at `one` roll and its `sum` over a run of them.
    pub(crate) fn mean(self, one: impl Fn(u32) -> u32, sum: impl Fn(RangeInclusive<u32>) -> u64) -> f64 {
        let between = if self.count() > 2 { sum(self.lowest + 1..=self.highest - 1) } else { 0 };
        let [low, high] = self.end_weights;
        (low * f64::from(one(self.lowest)) + between as f64 + high * f64::from(one(self.highest))) / self.total_weight
    }
}
