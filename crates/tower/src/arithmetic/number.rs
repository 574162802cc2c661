//! The two kinds of number that the rules run on.

use std::iter;
use std::ops::RangeInclusive;

use combat_core::number;

/// What the rules need from a number. No value is negative.
pub(crate) trait Number: Copy + PartialOrd {
    /// From a value between 0 and 10^12.
    fn typed(value: f64) -> Self;
    fn whole(value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    /// The difference, or 0 where it would be negative.
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn half(self) -> Self;
    fn floor(self) -> u32;
    fn ceil(self) -> u32;
    fn to_f64(self) -> f64;
    /// floor(roll × self), for a share between 0 and 1.
    fn share_of(self, roll: u32) -> u32;
    /// The sum of [`Number::share_of`] over a range that is not empty.
    fn share_of_each(self, rolls: RangeInclusive<u32>) -> u64;

    fn at_most_one(self) -> Self {
        if self > Self::whole(1) { Self::whole(1) } else { self }
    }
}

/// A typed decimal, held exactly to 18 places. A matrix has too many cells to afford general fractions.
///
/// Further places round up, so that the slightest armor still takes a point off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal(u128);

const PLACES: usize = 18;
const ONE: u128 = 10u128.pow(PLACES as u32);

impl Decimal {
    /// The nearest whole number, halves going up.
    pub(crate) fn round(self) -> u64 {
        ((self.0 + ONE / 2) / ONE) as u64
    }

    pub(crate) fn count(value: u64) -> Self {
        Self(u128::from(value) * ONE)
    }
}

impl Number for Decimal {
    fn typed(value: f64) -> Self {
        let millionths = (value * 1e6).round();
        if millionths < 1e15 && millionths / 1e6 == value {
            return Self(u128::from(millionths as u64) * (ONE / 1_000_000));
        }
        let digits = number::plain(value);
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let kept = whole.bytes().chain(fraction.bytes().chain(iter::repeat(b'0')).take(PLACES));
        Self(kept.fold(0, |units, digit| units * 10 + u128::from(digit - b'0')) + u128::from(fraction.len() > PLACES))
    }

    fn whole(value: u32) -> Self {
        Self::count(value.into())
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    fn times(self, other: Self) -> Self {
        // Multiplied in parts, because the plain product would pass 128 bits.
        let (whole, fraction) = (self.0 / ONE, self.0 % ONE);
        Self(whole * other.0 + fraction * (other.0 / ONE) + (fraction * (other.0 % ONE)).div_ceil(ONE))
    }

    fn half(self) -> Self {
        Self(self.0.div_ceil(2))
    }

    fn floor(self) -> u32 {
        (self.0 / ONE) as u32
    }

    fn ceil(self) -> u32 {
        self.0.div_ceil(ONE) as u32
    }

    fn to_f64(self) -> f64 {
        match u64::try_from(self.0) {
            Ok(units) => units as f64 / ONE as f64,
            Err(_) => (self.0 / ONE) as f64 + (self.0 % ONE) as f64 / ONE as f64,
        }
    }

    fn share_of(self, roll: u32) -> u32 {
        Self(self.0 * u128::from(roll)).floor()
    }

    fn share_of_each(self, rolls: RangeInclusive<u32>) -> u64 {
        // Each roll adds the share once more, so carrying the remainder saves a division per roll.
        let start = self.0 * u128::from(*rolls.start());
        let (mut share, mut remainder) = ((start / ONE) as u64, (start % ONE) as u64);
        let mut sum = 0;
        for _ in *rolls.start()..*rolls.end() + 1 {
            sum += share;
            remainder += self.0 as u64;
            let carry = u64::from(remainder >= ONE as u64);
            share += carry;
            remainder -= carry * ONE as u64;
        }
        sum
    }
}

impl Number for f32 {
    fn typed(value: f64) -> Self {
        value as f32
    }

    fn whole(value: u32) -> Self {
        value as f32
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        (self - other).max(0.0)
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn half(self) -> Self {
        self / 2.0
    }

    fn floor(self) -> u32 {
        self as u32
    }

    fn ceil(self) -> u32 {
        f32::ceil(self) as u32
    }

    fn to_f64(self) -> f64 {
        self.into()
    }

    fn share_of(self, roll: u32) -> u32 {
        (roll as f32 * self) as u32
    }

    fn share_of_each(self, rolls: RangeInclusive<u32>) -> u64 {
        (*rolls.start()..*rolls.end() + 1).map(|roll| u64::from(self.share_of(roll))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_keep_the_typed_digits() {
        for (typed, units) in [
            (0.0, 0),
            (0.3, 300_000_000_000_000_000),
            (0.333333333333333, 333_333_333_333_333_000),
            (0.30000000000000004, 300_000_000_000_000_040),
            (1e-300, 1),
            (1e12, 1_000_000_000_000 * ONE),
        ] {
            assert_eq!(Decimal::typed(typed), Decimal(units), "{typed}");
        }
    }

    #[test]
    fn decimal_products_are_exact() {
        assert_eq!(Decimal::typed(10.0).times(Decimal::typed(1.1)), Decimal::whole(11));
        assert_eq!(Decimal::typed(999_999.5).times(Decimal::typed(99.25)), Decimal::typed(99_249_950.375));
    }
}
