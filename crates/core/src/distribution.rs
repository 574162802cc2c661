use serde::{Deserialize, Serialize};

use crate::{Budget, OverBudget};

/// Sums of floats miss a round share by this much, as when six sixths fall short of one.
const ROUNDING: f64 = 1e-12;
/// The most values that one distribution may hold while it is being built, which bounds its memory.
const MOST_VALUES: u64 = 1 << 24;
/// Budget steps to sort one outcome into place.
const SORTING_STEPS: u64 = 40;

/// The chance of each of some whole numbers.
///
/// ```
/// use combat_core::{Budget, Distribution};
///
/// let two_dice = Distribution::uniform(1, 6).repeat(2, &Budget::full()).unwrap();
/// assert_eq!(two_dice.quantile(0.5), 7);
/// assert!((two_dice.at_least(11) - 3.0 / 36.0).abs() < 1e-15);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// Ascending, and never empty.
    values: Vec<i64>,
    /// Each above 0.
    chances: Vec<f64>,
}

impl Distribution {
    /// Always `value`.
    pub fn certain(value: i64) -> Self {
        Self { values: vec![value], chances: vec![1.0] }
    }

    /// Each of `low..=high` as likely as the next.
    pub fn uniform(low: i64, high: i64) -> Self {
        let count = (high - low + 1).max(1) as usize;
        Self::from_run(low, &vec![1.0 / count as f64; count])
    }

    /// From `(value, chance)` pairs in any order. Equal values add up, and no outcome at all means a certain 0.
    pub fn from_outcomes(outcomes: impl IntoIterator<Item = (i64, f64)>) -> Self {
        Self::from_unsorted(outcomes.into_iter().collect())
    }

    /// From the chances of `first`, `first + 1` and so on.
    pub fn from_run(first: i64, chances: &[f64]) -> Self {
        Self::from_sorted(&mut chances.iter().enumerate().map(|(index, &chance)| (first + index as i64, chance)))
    }

    /// One of `parts`, each picked with its chance.
    pub fn mix<'a>(parts: impl IntoIterator<Item = (f64, &'a Self)>) -> Self {
        Self::from_outcomes(
            parts
                .into_iter()
                .flat_map(|(weight, part)| part.iter().map(move |(value, chance)| (value, weight * chance))),
        )
    }

    fn from_unsorted(mut outcomes: Vec<(i64, f64)>) -> Self {
        outcomes.sort_unstable_by_key(|&(value, _)| value);
        Self::from_sorted(&mut outcomes.into_iter())
    }

    fn from_sorted(outcomes: &mut dyn Iterator<Item = (i64, f64)>) -> Self {
        let (mut values, mut chances) = (Vec::new(), Vec::new());
        for (value, chance) in outcomes.filter(|&(_, chance)| chance > 0.0) {
            match chances.last_mut() {
                Some(total) if values.last() == Some(&value) => *total += chance,
                _ => {
                    values.push(value);
                    chances.push(chance);
                }
            }
        }
        if values.is_empty() { Self::certain(0) } else { Self { values, chances } }
    }

    /// Each value with its chance, from least to greatest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> + ExactSizeIterator + Clone + '_ {
        self.values.iter().copied().zip(self.chances.iter().copied())
    }

    /// How many values can come up.
    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// The least value.
    pub fn min(&self) -> i64 {
        self.values[0]
    }

    /// The greatest value.
    pub fn max(&self) -> i64 {
        self.values[self.values.len() - 1]
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        let least = self.min() as f64;
        least + self.iter().map(|(value, chance)| (value as f64 - least) * chance).sum::<f64>()
    }

    /// The standard deviation.
    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        self.iter().map(|(value, chance)| (value as f64 - mean).powi(2) * chance).sum::<f64>().sqrt()
    }

    /// The chance of exactly `value`.
    pub fn exactly(&self, value: i64) -> f64 {
        self.values.binary_search(&value).map_or(0.0, |index| self.chances[index])
    }

    /// The chance of `value` or less. It is 0 or 1 only where that is so.
    pub fn at_most(&self, value: i64) -> f64 {
        self.share(&self.chances[..self.values.partition_point(|&other| other <= value)])
    }

    /// The chance of `value` or more. It is 0 or 1 only where that is so.
    pub fn at_least(&self, value: i64) -> f64 {
        self.share(&self.chances[self.values.partition_point(|&other| other < value)..])
    }

    fn share(&self, some: &[f64]) -> f64 {
        match some.len() {
            0 => 0.0,
            count if count == self.count() => 1.0,
            _ => uncertain(some.iter().sum()),
        }
    }

    /// The least value that covers `share` of all outcomes: 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> i64 {
        let mut covered = 0.0;
        let reached = self.iter().find(|&(_, chance)| {
            covered += chance;
            covers(covered, share)
        });
        reached.map_or(self.max(), |(value, _)| value)
    }

    /// The distribution of `change(value)`.
    #[must_use]
    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        Self::from_outcomes(self.iter().map(|(value, chance)| (change(value), chance)))
    }

    /// The distribution of `join(a, b)`, for independent `a` from this one and `b` from `other`.
    pub fn combine(&self, other: &Self, budget: &Budget, join: impl Fn(i64, i64) -> i64) -> Result<Self, OverBudget> {
        let pairs = self.count() as u64 * other.count() as u64;
        budget.spend(if pairs > MOST_VALUES { u64::MAX } else { pairs * SORTING_STEPS })?;
        let join = &join;
        Ok(Self::from_outcomes(self.iter().flat_map(|(a, p)| other.iter().map(move |(b, q)| (join(a, b), p * q)))))
    }

    /// The distribution of the sum of two independent values. Sums past the range of `i64` stop at its ends.
    pub fn convolve(&self, other: &Self, budget: &Budget) -> Result<Self, OverBudget> {
        let cost = |few: &Self, run: &Self| (few.count() as u64).saturating_mul(run.span());
        let (few, run) = if cost(self, other) <= cost(other, self) { (self, other) } else { (other, self) };
        let span = few.span().saturating_add(run.span() - 1);
        let steps = cost(few, run).saturating_add(span.saturating_mul(4));
        let ends = few.min().checked_add(run.min()).zip(few.max().checked_add(run.max()));
        let sorting = (self.count() as u64 * other.count() as u64).saturating_mul(SORTING_STEPS);
        let Some((first, _)) = ends.filter(|_| span <= MOST_VALUES && steps <= sorting) else {
            return self.combine(other, budget, i64::saturating_add);
        };
        budget.spend(steps)?;
        let run = run.as_run();
        let mut sums = vec![0.0; span as usize];
        for (value, chance) in few.iter() {
            add_scaled(&mut sums[(value - few.min()) as usize..], &run, chance);
        }
        Ok(Self::from_run(first, &sums))
    }

    /// The distribution of the sum of `times` independent values.
    pub fn repeat(&self, times: u64, budget: &Budget) -> Result<Self, OverBudget> {
        let mut sum = Self::certain(0);
        for bit in (0..u64::BITS - times.leading_zeros()).rev() {
            sum = sum.convolve(&sum, budget)?;
            if times >> bit & 1 == 1 {
                sum = sum.convolve(self, budget)?;
            }
        }
        Ok(sum)
    }

    fn span(&self) -> u64 {
        self.max().abs_diff(self.min()).saturating_add(1)
    }

    fn as_run(&self) -> Vec<f64> {
        let mut run = vec![0.0; self.span() as usize];
        for (value, chance) in self.iter() {
            run[(value - self.min()) as usize] = chance;
        }
        run
    }
}

/// Adds `factor` times each of `terms` to `sums`: the inner loop of every convolution.
pub(crate) fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Whether a computed `chance` reaches `share`, forgiving the rounding of floats.
pub(crate) fn covers(chance: f64, share: f64) -> bool {
    chance >= share * (1.0 - ROUNDING)
}

/// The chance of something that may or may not happen, kept off 0 and 1 so that it is never shown as either.
pub fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dense_and_scattered_sums_match_pairing_every_outcome() {
        let budget = Budget::full();
        let die = Distribution::uniform(-2, 9);
        for other in [Distribution::uniform(1, 20), die.map(|face| face * 1_000_000_007)] {
            let (quick, plain) = (die.convolve(&other, &budget), die.combine(&other, &budget, |a, b| a + b));
            let (quick, plain) = (quick.unwrap(), plain.unwrap());
            assert_eq!(quick.values, plain.values);
            assert!(quick.iter().zip(plain.iter()).all(|(a, b)| (a.1 - b.1).abs() < 1e-15));
        }
    }

    #[test]
    fn only_certainty_is_zero_or_one() {
        let coins = Distribution::uniform(0, 1).repeat(200, &Budget::full()).unwrap();
        assert_eq!((coins.at_most(-1), coins.at_most(200)), (0.0, 1.0));
        assert!(coins.at_most(199) < 1.0 && coins.at_least(200) > 0.0);
    }

    #[test]
    fn quantiles_forgive_rounding() {
        assert_eq!([0.1, 0.5, 0.8, 1.0].map(|share| Distribution::uniform(1, 10).quantile(share)), [1, 5, 8, 10]);
    }

    #[test]
    fn too_much_work_is_refused() {
        assert_eq!(Distribution::uniform(1, 1000).repeat(1000, &Budget::frame()), Err(OverBudget));
    }
}
