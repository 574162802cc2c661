//! Checks an expression against the limits and totals its work, without doing it.

use combat_core::Budget;

use super::die::{self, Explosion};
use super::extent::{Extent, PAIR_STEPS, PASS, WINDOW_STEPS};
use super::keep::{BINOMIAL_STEPS, Method, SETUP_STEPS};
use crate::limits;
use crate::notation::Mistake;
use crate::notation::tree::{Die, Faces, Kind, Operator, Pool, Term};

/// The work allowed for trying out products, whose count of different totals is far below any bound on it.
const TRIAL_STEPS: u64 = 3_000_000;
/// A product with fewer totals than this is not worth trying out.
const FEW_TOTALS: f64 = 1000.0;

/// An upper bound on the budget steps that `term` takes.
pub(crate) fn estimate(term: &Term) -> Result<u64, Mistake> {
    let mut estimator = Estimator { steps: 0.0, trials: Budget::of(TRIAL_STEPS) };
    estimator.term(term)?;
    Ok(estimator.steps as u64)
}

struct Estimator {
    steps: f64,
    trials: Budget,
}

impl Estimator {
    fn term(&mut self, term: &Term) -> Result<Extent, Mistake> {
        let before = self.steps;
        let mut extent = match &term.kind {
            Kind::Number(number) => Extent::certain(*number),
            Kind::Pool(pool) => self.pool(pool, term)?,
            Kind::Negated(term) => self.term(term)?.negated(),
            Kind::Binary(operator, left, right) => {
                let (left, right) = (self.term(left)?, self.term(right)?);
                self.binary(*operator, left, right)
            }
        };
        check_size(extent, term)?;
        let is_product = matches!(term.kind, Kind::Binary(Operator::Multiply, ..));
        if is_product && extent.count > FEW_TOTALS && self.trials.spend((self.steps - before) as u64).is_ok() {
            extent = super::distribution(term, &Budget::frame()).map_or(extent, |tried| Extent::of(&tried));
        }
        check_count(extent, term)?;
        self.steps += 2.0 * PASS * extent.count;
        Ok(extent)
    }

    fn binary(&mut self, operator: Operator, left: Extent, right: Extent) -> Extent {
        let pairing = left.count * right.count * PAIR_STEPS;
        let (extent, steps) = match operator {
            Operator::Add => (left.plus(right), left.steps_to_add(right)),
            Operator::Subtract => (left.plus(right.negated()), left.steps_to_add(right)),
            Operator::Multiply => (left.times(right), pairing),
            Operator::Divide => (left.divided_by(right), pairing),
            Operator::Min => (left.picked(right, f64::min), 0.0),
            Operator::Max => (left.picked(right, f64::max), 0.0),
            Operator::Compare(_) => (Extent::between(0.0, 1.0), 0.0),
        };
        self.steps += steps;
        extent
    }

    fn pool(&mut self, pool: &Pool, term: &Term) -> Result<Extent, Mistake> {
        let counts = self.term(&pool.count)?;
        if counts.high > limits::DICE as f64 {
            let reason = format!("At most {} dice can be rolled at once.", limits::written(limits::DICE));
            return Err(Mistake::new(pool.count.place.clone(), reason));
        }
        let die = self.die(&pool.die, term)?;
        let score = if pool.success.is_some() { Extent::between(0.0, 1.0) } else { die };
        let (fewest, most) = (counts.low.max(0.0), counts.high.max(0.0));
        self.steps += if pool.selections.is_empty() {
            steps_to_sum(score, fewest, most, counts.count)
        } else {
            steps_to_keep_rolled(pool, die, score, fewest, most, counts.count)
        };
        let kept = |count: f64| pool.kept_ranks(count as usize).len() as f64;
        let is_one_die = fewest == 1.0 && most == 1.0 && kept(1.0) == 1.0;
        Ok(if is_one_die { score } else { score.repeated_between(kept(fewest), kept(most)) })
    }

    fn die(&mut self, die: &Die, pool: &Term) -> Result<Extent, Mistake> {
        let faces = match die.faces {
            Faces::Numbered(sides) if !die.is_modified() => Extent::between(1.0, sides as f64).made_fair(),
            Faces::Numbered(sides) if sides > limits::MODIFIED_SIDES => {
                let most = limits::written(limits::MODIFIED_SIDES);
                let reason = format!("Dice that are rerolled or explode can have at most {most} sides.");
                return Err(Mistake::new(pool.place.clone(), reason));
            }
            _ => self.listed_die(die, pool)?,
        };
        check_size(faces, pool)?;
        check_count(faces, pool)?;
        self.steps += die::listing_steps(die) as f64;
        Ok(faces)
    }

    fn listed_die(&mut self, die: &Die, pool: &Term) -> Result<Extent, Mistake> {
        let listed = die::rerolled(die, pool)?;
        let faces = Extent::of(&listed);
        let Some(explosion) = Explosion::of(die, &listed, pool)? else { return Ok(faces) };
        let (again, rolls) = (Extent::of(&explosion.again.faces), f64::from(explosion.rolls));
        let longest = again.repeated(rolls - 1.0);
        self.steps += rolls * (longest.steps_to_add(faces) + longest.steps_to_add(again) + SETUP_STEPS as f64);
        Ok(again.repeated_between(0.0, rolls - 1.0).plus(faces))
    }
}

fn check_size(extent: Extent, term: &Term) -> Result<(), Mistake> {
    if extent.size() > limits::TOTAL as f64 {
        return Err(Mistake::new(term.place.clone(), limits::total_too_large()));
    }
    Ok(())
}

fn check_count(extent: Extent, term: &Term) -> Result<(), Mistake> {
    if extent.count > limits::OUTCOMES as f64 {
        let reason = format!("This may have more than {} different totals.", limits::written(limits::OUTCOMES));
        return Err(Mistake::new(term.place.clone(), reason));
    }
    Ok(())
}

/// For a sum of `fewest` to `most` of `score`, where that number takes `counts` different values.
fn steps_to_sum(score: Extent, fewest: f64, most: f64, counts: f64) -> f64 {
    let (longest, widest_gap) = (score.repeated(most), most - fewest - (counts - 2.0));
    let further = if widest_gap == 1.0 { score } else { score.repeated(widest_gap) };
    let each_further =
        if counts > 1.0 { score.steps_to_repeat(widest_gap) + longest.steps_to_add(further) } else { 0.0 };
    score.steps_to_repeat(fewest) + (counts - 1.0) * each_further + (counts + 1.0) * longest.count * PAIR_STEPS
}

/// More dice are never less work, except where all are kept; so the largest pool stands for each of the `counts`.
fn steps_to_keep_rolled(pool: &Pool, die: Extent, score: Extent, fewest: f64, most: f64, counts: f64) -> f64 {
    let all_kept = if fewest < most { score.steps_to_repeat(pool.kept_ranks(most as usize).len() as f64) } else { 0.0 };
    counts * (steps_to_keep(pool, die, score, most).max(all_kept) + die.count * PASS + SETUP_STEPS as f64)
}

fn steps_to_keep(pool: &Pool, die: Extent, score: Extent, count: f64) -> f64 {
    let binomial = count * BINOMIAL_STEPS as f64 + SETUP_STEPS as f64;
    match Method::for_pool(pool, count as usize) {
        Method::Sum { kept } => score.steps_to_repeat(kept as f64),
        Method::Best { kept, .. } => {
            let kept = kept as f64;
            let (margins, listing) = (steps_for_margins(die, kept), (kept - 1.0).min(1.0) * die.count * PASS / 2.0);
            die.count * ((kept + 1.0) * binomial + (kept - 1.0) * margins + listing)
        }
        Method::Ranked { ranks, .. } => {
            let (dealt, scores) = (ranks.end as f64, score.repeated(ranks.len() as f64).count + 1.0);
            die.count * dealt * (binomial + (dealt + 3.0) / 2.0 * scores * PASS)
        }
    }
}

/// For one step of Horner's rule, on average over the steps and the faces.
fn steps_for_margins(die: Extent, kept: f64) -> f64 {
    if die.fair {
        // The margins of a fair die are fair dice, half its size on average, and half of them are summed on average.
        return (die.count * (kept + 2.0) / 4.0 + 2.0) * (PASS + 2.0 * WINDOW_STEPS);
    }
    let sums = die.repeated(kept - 1.0);
    sums.steps_to_add(die) + sums.count * PASS
}
