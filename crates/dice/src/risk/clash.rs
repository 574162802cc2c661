//! One roll of the dice.

/// The most dice that either side rolls.
pub(super) const MOST_DICE: usize = 3;

/// What one roll costs the two sides.
#[derive(Clone, Copy, Default)]
pub(super) struct Clash {
    /// The armies lost in all: one for each pair of dice.
    pub(super) pairs: usize,
    /// The chance that the attacker loses 0, 1, 2 or 3 of them.
    pub(super) attacker_loses: [f64; MOST_DICE + 1],
}

impl Clash {
    fn between(attacking: &[Hand], defending: &[Hand]) -> Self {
        let pairs = attacking[0].dice.len().min(defending[0].dice.len());
        let mut attacker_loses = [0.0; MOST_DICE + 1];
        for attacker in attacking {
            for defender in defending {
                let lost = attacker.dice.iter().zip(&defender.dice).filter(|(own, other)| own <= other).count();
                attacker_loses[lost] += attacker.ways * defender.ways;
            }
        }
        let ways: f64 = attacker_loses.iter().sum();
        Self { pairs, attacker_loses: attacker_loses.map(|own| own / ways) }
    }

    /// Each result as the attacker's losses, the defender's losses and its chance.
    pub(super) fn results(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        (0..self.pairs + 1).map(|lost| (lost, self.pairs - lost, self.attacker_loses[lost]))
    }
}

/// Some dice from the highest down, and the orders in which they can fall.
struct Hand {
    dice: Vec<u8>,
    ways: f64,
}

fn hands(dice: usize) -> Vec<Hand> {
    let mut hands = vec![Hand { dice: Vec::new(), ways: 1.0 }];
    for count in 1..=dice {
        let mut longer = Vec::new();
        for hand in &hands {
            for face in 1..=hand.dice.last().copied().unwrap_or(6) {
                let dice = [hand.dice.as_slice(), &[face]].concat();
                let alike = dice.iter().filter(|&&other| other == face).count();
                longer.push(Hand { dice, ways: hand.ways * count as f64 / alike as f64 });
            }
        }
        hands = longer;
    }
    hands
}

/// The roll for any numbers of armies, each side rolling all the dice that it may.
pub(super) struct Clashes {
    by_dice: [[Clash; MOST_DICE]; MOST_DICE],
}

impl Clashes {
    pub(super) fn new(defender_dice: usize) -> Self {
        let hands = [1, 2, 3].map(hands);
        let clash = |attacking: usize, defending: usize| {
            Clash::between(&hands[attacking], &hands[defending.min(defender_dice - 1)])
        };
        Self { by_dice: [0, 1, 2].map(|attacking| [0, 1, 2].map(|defending| clash(attacking, defending))) }
    }

    /// Both sides have at least one army.
    #[inline(always)]
    pub(super) fn at(&self, attackers: usize, defenders: usize) -> &Clash {
        &self.by_dice[attackers.min(MOST_DICE) - 1][defenders.min(MOST_DICE) - 1]
    }
}
