//! A unit taking damage. One model is wounded at a time, so the wounds that it has lost are its whole state.

use combat_core::{Budget, Distribution, OverBudget};

use crate::faint::keep_possible;

/// Budget steps to carry one state through one amount of damage.
const BLOW_STEPS: u64 = 3;

/// A rolled number of unsaved wounds, each with its own roll for damage.
pub(super) struct Barrage {
    pub(super) wounds: Distribution,
    pub(super) damage: Distribution,
    pub(super) spills_over: bool,
}

impl Barrage {
    pub(super) fn is_harmless(&self) -> bool {
        self.wounds.max() == 0 || self.damage.max() == 0
    }
}

#[derive(Clone)]
pub(super) struct Unit {
    wounds_per_model: usize,
    /// The chance of having lost each number of wounds, from none to all.
    lost: Vec<f64>,
}

impl Unit {
    pub(super) fn fresh(models: u32, wounds_per_model: u32) -> Self {
        let mut lost = vec![0.0; (models * wounds_per_model) as usize + 1];
        lost[0] = 1.0;
        Self { wounds_per_model: wounds_per_model as usize, lost }
    }

    pub(super) fn wounds_lost(&self) -> Distribution {
        Distribution::from_run(0, &self.lost)
    }

    pub(super) fn models_slain(&self) -> Distribution {
        self.wounds_lost().map(|lost| lost / self.wounds_per_model as i64)
    }

    pub(super) fn wipe_chance(&self) -> f64 {
        self.lost[self.lost.len() - 1]
    }

    pub(super) fn steps_to_suffer(&self, barrage: &Barrage) -> u64 {
        let per_state = (barrage.damage.count() as u64 + 3) * BLOW_STEPS;
        (barrage.wounds.max() as u64 + 1) * (self.lost.len() as u64 * per_state + 100)
    }

    pub(super) fn suffer(&mut self, barrage: &Barrage, budget: &Budget) -> Result<(), OverBudget> {
        budget.spend(self.steps_to_suffer(barrage))?;
        let (mut after, mut taken) = (vec![0.0; self.lost.len()], 0);
        for (wounds, weight) in barrage.wounds.iter() {
            (taken..wounds).for_each(|_| self.take_wound(barrage));
            taken = wounds;
            for (after, &chance) in after.iter_mut().zip(&self.lost) {
                let share = chance * weight;
                *after += if chance > 0.0 && share < f64::MIN_POSITIVE { f64::MIN_POSITIVE } else { share };
            }
        }
        self.lost = after;
        Ok(())
    }

    fn take_wound(&mut self, barrage: &Barrage) {
        let all = self.lost.len() - 1;
        let mut after = vec![0.0; all + 1];
        for (lost, &chance) in self.lost.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            let model_falls = (lost / self.wounds_per_model + 1) * self.wounds_per_model;
            let most = if barrage.spills_over { all } else { model_falls.min(all) };
            let chance = keep_possible(chance);
            for (damage, weight) in barrage.damage.iter() {
                after[(lost + damage as usize).min(most)] += chance * weight;
            }
        }
        self.lost = after;
    }
}
