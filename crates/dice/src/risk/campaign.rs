//! An attack through a chain of territories, solved forwards for how it ends and backwards for what it takes.

use combat_core::{Budget, Mixture, OverBudget};

use super::clash::{Clash, Clashes, MOST_DICE};
use crate::faint::keep_possible;

/// Budget steps for one pair of army counts.
const STATE_STEPS: u64 = 6;
/// One roll reaches back at most this far, so this many lines of states are kept.
const LINES: usize = MOST_DICE + 1;

pub(super) struct Campaign {
    pub(super) clashes: Clashes,
    /// The defenders of each territory, in the order attacked.
    pub(super) territories: Vec<usize>,
    /// The attack ends at this many attackers or fewer.
    pub(super) stop_at: usize,
}

/// How an attack ends.
#[derive(Default)]
pub(super) struct Ending {
    /// For each territory, the chance to take it with each number of attackers.
    pub(super) taken: Vec<Vec<f64>>,
    pub(super) attackers_lost: Mixture,
    /// Over the whole chain.
    pub(super) defenders_left: Mixture,
}

impl Ending {
    fn add(&mut self, chance: f64, attackers_lost: usize, defenders_left: usize) {
        self.attackers_lost.add(chance, [(attackers_lost as i64, 1.0)]);
        self.defenders_left.add(chance, [(defenders_left as i64, 1.0)]);
    }
}

impl Campaign {
    pub(super) fn defenders(&self) -> usize {
        self.territories.iter().sum()
    }

    /// Budget steps to solve for up to `attackers`, in either direction.
    pub(super) fn steps(&self, attackers: usize) -> u64 {
        (attackers as u64 + 1) * (self.defenders() + self.territories.len()) as u64 * STATE_STEPS
    }

    pub(super) fn ending(&self, attackers: usize, budget: &Budget) -> Result<Ending, OverBudget> {
        budget.spend(self.steps(attackers))?;
        let (mut ending, mut beyond) = (Ending::default(), self.defenders());
        let mut arriving = vec![0.0; attackers + 1];
        arriving[attackers] = 1.0;
        for (garrisons, &defenders) in self.territories.iter().enumerate() {
            beyond -= defenders;
            let mut end = |chance: f64, left: usize, standing: usize| {
                ending.add(chance, attackers - garrisons - left, beyond + standing);
            };
            let taken = self.battle(arriving, defenders, &mut end);
            if beyond == 0 {
                taken.iter().enumerate().for_each(|(left, &chance)| end(chance, left, 0));
            }
            // All move in, and one stays behind to hold the territory.
            arriving = taken.iter().skip(1).copied().collect();
            ending.taken.push(taken);
            budget.progress(0.5 - 0.5 * beyond as f64 / self.defenders() as f64);
        }
        Ok(ending)
    }

    /// From the chance to arrive with each number of attackers, the chance to take the territory with each.
    /// `give_up` hears of each other ending: its chance, and the attackers and defenders left.
    fn battle(&self, arriving: Vec<f64>, defenders: usize, give_up: &mut dyn FnMut(f64, usize, usize)) -> Vec<f64> {
        let width = arriving.len();
        // `lines[n]` holds the states with n fewer defenders than `standing`, by their attackers.
        let mut lines: [Vec<f64>; LINES] = [arriving, vec![0.0; width], vec![0.0; width], vec![0.0; width]];
        for standing in (1..=defenders).rev() {
            for left in (0..width).rev() {
                let chance = keep_possible(std::mem::take(&mut lines[0][left]));
                if chance == 0.0 {
                    continue;
                }
                if left <= self.stop_at {
                    give_up(chance, left, standing);
                    continue;
                }
                for (lost, beaten, weight) in self.clashes.at(left, standing).results() {
                    lines[beaten][left - lost] += chance * weight;
                }
            }
            lines.rotate_left(1);
        }
        let [taken, ..] = lines;
        taken
    }

    /// The chance to take every territory with 0, 1, 2… attackers, up to the first count that is `enough`.
    pub(super) fn win_chances(
        &self,
        enough: &dyn Fn(usize, f64) -> bool,
        budget: &Budget,
    ) -> Result<Vec<f64>, OverBudget> {
        // A line holds each territory's states from 0 defenders up, the last territory first, so the start is its end.
        let width = self.defenders() + self.territories.len();
        // `lines[n]` is the line for n fewer attackers than the count being solved, with room to read past its end.
        let mut lines: [Vec<f64>; LINES] = std::array::from_fn(|_| vec![0.0; width + MOST_DICE]);
        let mut chances = vec![0.0];
        while !enough(chances.len() - 1, chances[chances.len() - 1]) {
            budget.spend(self.steps(0))?;
            lines.rotate_right(1);
            self.solve_line(&mut lines, chances.len());
            chances.push(lines[0][width - 1]);
        }
        Ok(chances)
    }

    fn solve_line(&self, lines: &mut [Vec<f64>; LINES], attackers: usize) {
        let [line, one_fewer, two_fewer, three_fewer] = lines;
        let mut taken = 0;
        for &defenders in self.territories.iter().rev() {
            line[taken] = if taken == 0 { 1.0 } else { one_fewer[taken - 1] };
            for standing in 1..if attackers > self.stop_at { defenders + 1 } else { 0 } {
                // Each army that the attacker loses is one that the defender keeps.
                let Clash { pairs, attacker_loses: [none, one, two, three] } = *self.clashes.at(attackers, standing);
                let best = taken + standing - pairs;
                let chance = none * line[best]
                    + one * one_fewer[best + 1]
                    + two * two_fewer[best + 2]
                    + three * three_fewer[best + 3];
                line[taken + standing] = keep_possible(chance);
            }
            taken += defenders + 1;
        }
    }
}
