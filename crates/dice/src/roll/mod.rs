//! The distribution of an expression. [`estimate`] comes first: it holds every total within limits that the rest of
//! this module relies on, and tells the work before any is done.

mod die;
mod estimate;
mod extent;
mod keep;
#[cfg(test)]
mod tests;

use combat_core::{Budget, Distribution, Mixture, OverBudget};
pub(crate) use estimate::estimate;

use crate::notation::Mistake;
use crate::notation::tree::{Kind, Operator, Pool, Term};

/// Budget steps to pass once over one outcome and list the result.
const PASS_STEPS: u64 = 20;

#[derive(Debug)]
pub(crate) enum Refusal {
    Mistake(Mistake),
    OverBudget,
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}

impl From<OverBudget> for Refusal {
    fn from(_: OverBudget) -> Self {
        Self::OverBudget
    }
}

pub(crate) fn distribution(term: &Term, budget: &Budget) -> Result<Distribution, Refusal> {
    match &term.kind {
        Kind::Number(number) => Ok(Distribution::certain(*number)),
        Kind::Pool(pool) => rolled_pool(pool, term, budget),
        Kind::Negated(term) => Ok(negated(&distribution(term, budget)?, budget)?),
        Kind::Binary(operator, left, right) => {
            let operand = distribution(right, budget)?;
            if *operator == Operator::Divide && operand.exactly(0) > 0.0 {
                let reason = if operand.count() == 1 { "This divides by 0." } else { "This can divide by 0." };
                return Err(Mistake::new(right.place.clone(), reason).into());
            }
            Ok(joined(*operator, &distribution(left, budget)?, &operand, budget)?)
        }
    }
}

fn joined(
    operator: Operator,
    left: &Distribution,
    right: &Distribution,
    budget: &Budget,
) -> Result<Distribution, OverBudget> {
    budget.spend((left.count() + right.count()) as u64 * PASS_STEPS)?;
    match operator {
        Operator::Add => left.convolve(right, budget),
        Operator::Subtract => left.convolve(&negated(right, budget)?, budget),
        Operator::Multiply => left.combine(right, budget, |a, b| a * b),
        Operator::Divide => left.combine(right, budget, rounded_down),
        Operator::Min => Ok(left.lower(right)),
        Operator::Max => Ok(left.higher(right)),
        Operator::Compare(relation) => Ok(left.versus(right).map(|lead| relation.holds(lead, 0).into())),
    }
}

fn negated(totals: &Distribution, budget: &Budget) -> Result<Distribution, OverBudget> {
    budget.spend(totals.count() as u64 * PASS_STEPS)?;
    Ok(totals.map(|total| -total))
}

/// Division towards minus infinity, whatever the signs.
fn rounded_down(dividend: i64, divisor: i64) -> i64 {
    (dividend * divisor.signum()).div_euclid(divisor.abs())
}

fn rolled_pool(pool: &Pool, term: &Term, budget: &Budget) -> Result<Distribution, Refusal> {
    let counts = distribution(&pool.count, budget)?;
    if counts.min() < 0 {
        let reason = format!("The number of dice can come to {}, but must not be negative.", counts.min());
        return Err(Mistake::new(pool.count.place.clone(), reason).into());
    }
    let die = die::rolled(&pool.die, term, budget)?;
    if pool.selections.is_empty() {
        return Ok(die.map(|face| pool.score(face)).repeat_rolled(&counts, budget)?);
    }
    let mut mixture = Mixture::default();
    for (count, chance) in counts.iter() {
        mixture.add(chance, keep::total(pool, &die, count as usize, budget)?.iter());
    }
    Ok(mixture.finish())
}
