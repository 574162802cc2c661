//! One attack, ready to be tried on any defense.

use crate::arithmetic::{Arithmetic, Both, Number, Stat};
use crate::defense::{DamageKind, Defense};
use crate::roll::Roll;

/// Budget steps for an expected hit, apart from its rolls, and for each roll.
const HIT_STEPS: u64 = 60;
const ROLL_STEPS: u64 = 2;

/// Whose health a hit removes. The two sides round in opposite ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Enemy,
    Friendly,
}

impl Side {
    /// Enemies round the loss down, so weak hits on heavy armor do nothing. Friendly units round down what is stopped.
    fn loss<N: Number>(self, roll: u32, reduction: N) -> u32 {
        match self {
            Self::Enemy => N::whole(1).minus(reduction).share_of(roll),
            Self::Friendly => roll.saturating_sub(reduction.share_of(roll)),
        }
    }

    fn expected_loss<N: Number>(self, roll: Roll, reduction: N) -> f64 {
        roll.mean(
            |rolled| self.loss(rolled, reduction),
            |rolls| {
                let (first, last) = (u64::from(*rolls.start()), u64::from(*rolls.end()));
                let rolled = (first + last) * (last - first + 1) / 2;
                match self {
                    _ if reduction == N::whole(0) => rolled,
                    Self::Enemy => N::whole(1).minus(reduction).share_of_each(rolls),
                    Self::Friendly => rolled.saturating_sub(reduction.share_of_each(rolls)),
                }
            },
        )
    }

    pub(crate) fn losses(self, roll: u32, reduction: Stat) -> Both<u32> {
        Both { exact: self.loss(roll, reduction.exact), float: self.loss(roll, reduction.float) }
    }
}

/// An attack as its designer wrote it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packet {
    pub(crate) kind: DamageKind,
    pub(crate) min: Stat,
    pub(crate) max: Stat,
    pub(crate) cooldown: Stat,
    pub(crate) physical_pierce: Stat,
    pub(crate) magical_pierce: Stat,
    pub(crate) projectile: bool,
}

impl Packet {
    /// A hero's damage scale stretches the range before the roll.
    pub(crate) fn scaled(self, scale: Stat) -> Self {
        Self { min: self.min.times(scale), max: self.max.times(scale), ..self }
    }

    pub(crate) fn strike(self) -> Strike {
        let Self { kind, min, max, .. } = self;
        let roll = Both { exact: Roll::between(min.exact, max.exact), float: Roll::between(min.float, max.float) };
        let pierce = match kind.defense() {
            Some(Defense::Physical) => self.physical_pierce,
            Some(Defense::Magical) => self.magical_pierce,
            Some(Defense::Poison) | None => Stat::whole(0),
        };
        let roll = if self.projectile { roll.map(Roll::at_least_one) } else { roll };
        Strike { kind, roll, pierce, cooldown: self.cooldown.widened(), range: [min.as_typed(), max.as_typed()] }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Strike {
    pub(crate) kind: DamageKind,
    pub(crate) range: [f64; 2],
    pub(crate) roll: Both<Roll>,
    /// Against the defense that its kind meets.
    pub(crate) pierce: Stat,
    pub(crate) cooldown: Both,
}

impl Strike {
    pub(crate) fn reduction(&self, defense: Stat) -> Stat {
        self.kind.reduction(defense, self.pierce)
    }

    pub(crate) fn expected_hit(&self, defense: Stat, side: Side) -> Both {
        let reduction = self.reduction(defense);
        Both {
            exact: side.expected_loss(self.roll.exact, reduction.exact),
            float: side.expected_loss(self.roll.float, reduction.float),
        }
    }

    pub(crate) fn dps(&self, expected_hit: Both) -> Both {
        expected_hit.over(self.cooldown)
    }

    /// The budget steps of one [`Strike::expected_hit`].
    pub(crate) fn steps(&self) -> u64 {
        HIT_STEPS + ROLL_STEPS * self.roll.get(Arithmetic::Exact).count()
    }
}

/// ceil(health / hit), and infinite for a harmless hit.
pub(crate) fn hits_to_kill(health: Both, expected_hit: Both) -> Both {
    // A quotient that is whole on paper can come out a few last bits above, which must not cost another hit.
    health.over(expected_hit).map(|hits| if hits > 1.0 { without_last_bits(hits).ceil() } else { 1.0 })
}

/// Just below `value`, by more than the rounding error of a short calculation.
pub(crate) fn without_last_bits(value: f64) -> f64 {
    value * (1.0 - 8.0 * f64::EPSILON)
}
