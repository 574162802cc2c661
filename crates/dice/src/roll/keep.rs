//! The total of some of a pool's dice, picked by rank, in time polynomial in the dice and their sides.

use std::ops::Range;

use combat_core::{Budget, Distribution, Mixture, OverBudget};

use super::PASS_STEPS;
use super::die::Part;
use crate::notation::tree::Pool;

/// Budget steps to set up one distribution, however small.
pub(super) const SETUP_STEPS: u64 = 300;
/// Budget steps for one term of a binomial distribution.
pub(super) const BINOMIAL_STEPS: u64 = 8;

/// How a pool's kept dice are totalled. Ranks count from the highest die, or from the lowest if `from_lowest`.
pub(super) enum Method {
    /// All of them, or none: ranks play no part.
    Sum { kept: usize },
    /// The sum of the dice at one end.
    Best { kept: usize, from_lowest: bool },
    /// Anything else: dice from the middle, or successes among the kept.
    Ranked { ranks: Range<usize>, from_lowest: bool },
}

impl Method {
    pub(super) fn for_pool(pool: &Pool, count: usize) -> Self {
        let ranks = pool.kept_ranks(count);
        if ranks.is_empty() || ranks.len() == count {
            return Self::Sum { kept: ranks.len() };
        }
        let from_lowest = count - ranks.end < ranks.start;
        let ranks = if from_lowest { count - ranks.end..count - ranks.start } else { ranks };
        if ranks.start == 0 && pool.success.is_none() {
            Self::Best { kept: ranks.end, from_lowest }
        } else {
            Self::Ranked { ranks, from_lowest }
        }
    }
}

/// The total of `pool` when it has `count` of `die`.
pub(super) fn total(
    pool: &Pool,
    die: &Distribution,
    count: usize,
    budget: &Budget,
) -> Result<Distribution, OverBudget> {
    budget.spend(die.count() as u64 * PASS_STEPS + SETUP_STEPS)?;
    match Method::for_pool(pool, count) {
        Method::Sum { kept } => die.map(|face| pool.score(face)).repeat(kept as u64, budget),
        Method::Best { kept, from_lowest } => best(&Ladder::new(die, from_lowest), count, kept, budget),
        Method::Ranked { ranks, from_lowest } => ranked(&Ladder::new(die, from_lowest), count, &ranks, pool, budget),
    }
}

/// A die's faces in the order of their ranks.
struct Ladder {
    faces: Vec<(i64, f64)>,
    /// For each face, the chance of one further down. Summed from the far end, where the rare faces may be.
    worse: Vec<f64>,
}

impl Ladder {
    fn new(die: &Distribution, from_lowest: bool) -> Self {
        let faces: Vec<_> = if from_lowest { die.iter().collect() } else { die.iter().rev().collect() };
        let mut worse = vec![0.0; faces.len()];
        for index in (1..faces.len()).rev() {
            worse[index - 1] = worse[index] + faces[index].1;
        }
        Self { faces, worse }
    }

    /// How many of `dice` show the face at `index`, given that none shows a better one.
    fn showing(&self, index: usize, dice: usize, budget: &Budget) -> Result<Distribution, OverBudget> {
        binomial(dice, self.faces[index].1, self.worse[index], budget)
    }
}

fn binomial(dice: usize, yes: f64, no: f64, budget: &Budget) -> Result<Distribution, OverBudget> {
    budget.spend(dice as u64 * BINOMIAL_STEPS + SETUP_STEPS)?;
    Ok(Distribution::binomial(dice as u32, yes, no))
}

/// The sum of the best `kept` of `count` dice, taking each face in turn as the worst one kept.
///
/// If j dice beat that face, the sum is `kept` times the face, plus j independent margins over it. The sums of
/// 0, 1, 2… margins are mixed by Horner's rule, which needs one convolution for each j.
fn best(ladder: &Ladder, count: usize, kept: usize, budget: &Budget) -> Result<Distribution, OverBudget> {
    let (mut totals, mut better) = (Mixture::default(), 0.0);
    for (index, &(face, chance)) in ladder.faces.iter().enumerate() {
        let beating = binomial(count, better, chance + ladder.worse[index], budget)?;
        let weight = |beat: usize| -> Result<f64, OverBudget> {
            let filled = ladder.showing(index, count - beat, budget)?.at_least((kept - beat) as i64);
            Ok((beating.exactly(beat as i64) * filled).max(f64::MIN_POSITIVE))
        };
        let margin = if kept > 1 { margin_over(face, &ladder.faces[..index], budget)? } else { None };
        let most = if margin.is_some() { kept - 1 } else { 0 };
        let mut margins = Distribution::from_run(0, &[weight(most)?]);
        if let Some(margin) = margin {
            for beat in (0..most).rev() {
                let longer = margins.convolve(&margin, budget)?;
                budget.spend(longer.count() as u64 * PASS_STEPS)?;
                margins = Distribution::from_outcomes([(0, weight(beat)?)].into_iter().chain(longer.iter()));
            }
        }
        totals.add(1.0, margins.iter().map(|(margin, chance)| (kept as i64 * face + margin, chance)));
        better += chance;
    }
    Ok(totals.finish())
}

/// By how much a die that shows one of `better` beats `face`.
fn margin_over(face: i64, better: &[(i64, f64)], budget: &Budget) -> Result<Option<Distribution>, OverBudget> {
    budget.spend(better.len() as u64 * PASS_STEPS)?;
    Ok(Part::from_faces(better).map(|part| part.faces.map(|other| other - face)))
}

/// The score of the dice at `ranks`, found by dealing out the dice to each face in turn, from the best down.
fn ranked(
    ladder: &Ladder,
    count: usize,
    ranks: &Range<usize>,
    pool: &Pool,
    budget: &Budget,
) -> Result<Distribution, OverBudget> {
    // `dealt[n]` is the score so far where n dice have their face. Past the last kept rank, n no longer matters.
    let mut dealt = vec![Some(Distribution::certain(0))];
    let mut finished = Mixture::default();
    for (index, &(face, _)) in ladder.faces.iter().enumerate() {
        let mut next = vec![None::<Mixture>; ranks.end];
        for (before, scores) in dealt.iter().enumerate() {
            let Some(scores) = scores else { continue };
            let showing = ladder.showing(index, count - before, budget)?;
            let room = (ranks.end - before) as i64;
            budget.spend((room as u64 + 1) * (scores.count() as u64 + 1) * PASS_STEPS)?;
            let scored_up_to = |after: usize| {
                let gain = after.saturating_sub(before.max(ranks.start)) as i64 * pool.score(face);
                scores.iter().map(move |(score, chance)| (score + gain, chance))
            };
            for (dice, chance) in showing.iter().take_while(|&(dice, _)| dice < room) {
                let after = before + dice as usize;
                next[after].get_or_insert_default().add(chance, scored_up_to(after));
            }
            finished.add(showing.at_least(room), scored_up_to(ranks.end));
        }
        dealt = next.into_iter().map(|scores| scores.map(Mixture::finish)).collect();
    }
    Ok(finished.finish())
}
