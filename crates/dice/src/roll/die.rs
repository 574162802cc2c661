//! One die: its faces, then its rerolls, then its explosions.

use combat_core::{Budget, Distribution, Mixture, OverBudget};

use super::{PASS_STEPS, Refusal};
use crate::limits;
use crate::notation::Mistake;
use crate::notation::tree::{Condition, Die, Faces, Term};

/// What one die of `pool` comes to.
pub(super) fn rolled(die: &Die, pool: &Term, budget: &Budget) -> Result<Distribution, Refusal> {
    let faces = rerolled(die, pool)?;
    budget.spend(listing_steps(die))?;
    Ok(match Explosion::of(die, &faces, pool)? {
        Some(explosion) => explosion.followed(&faces, budget)?,
        None => faces,
    })
}

/// Budget steps for [`rerolled`].
pub(super) fn listing_steps(die: &Die) -> u64 {
    let faces = match &die.faces {
        Faces::Numbered(sides) => *sides as u64,
        Faces::Fate => 3,
        Faces::Listed(faces) => faces.len() as u64,
    };
    faces * PASS_STEPS * (1 + die.reroll_always.len() + die.reroll_once.len()) as u64
}

/// The face that a die is left showing after its rerolls.
pub(super) fn rerolled(die: &Die, pool: &Term) -> Result<Distribution, Mistake> {
    let mut faces = match &die.faces {
        Faces::Numbered(sides) => Distribution::uniform(1, *sides),
        Faces::Fate => Distribution::uniform(-1, 1),
        Faces::Listed(faces) => Distribution::from_outcomes(faces.iter().map(|&face| (face, 1.0 / faces.len() as f64))),
    };
    if !die.reroll_always.is_empty() {
        let endless = || Mistake::new(pool.place.clone(), "Every face is rerolled, so this roll never ends.");
        faces = Part::of(&faces, |face| !any_matches(&die.reroll_always, face)).ok_or_else(endless)?.faces;
    }
    if let Some(again) = Part::of(&faces, |face| any_matches(&die.reroll_once, face)) {
        let mut mixture = Mixture::default();
        mixture.add(1.0, faces.iter().filter(|&(face, _)| !any_matches(&die.reroll_once, face)));
        mixture.add(again.chance, faces.iter());
        faces = mixture.finish();
    }
    Ok(faces)
}

fn any_matches(conditions: &[Condition], face: i64) -> bool {
    conditions.iter().any(|condition| condition.matches(face))
}

/// Some of a die's faces.
pub(super) struct Part {
    /// That one of them comes up.
    pub(super) chance: f64,
    /// Which, given that one does.
    pub(super) faces: Distribution,
}

impl Part {
    /// `None` if no face is `wanted`.
    pub(super) fn of(die: &Distribution, wanted: impl Fn(i64) -> bool) -> Option<Self> {
        let faces: Vec<_> = die.iter().filter(|&(face, _)| wanted(face)).collect();
        Self::from_faces(&faces)
    }

    pub(super) fn from_faces(faces: &[(i64, f64)]) -> Option<Self> {
        let chance: f64 = faces.iter().map(|&(_, chance)| chance).sum();
        let given = || Distribution::from_outcomes(faces.iter().map(|&(face, own)| (face, own / chance)));
        (!faces.is_empty()).then(|| Self { chance, faces: given() })
    }
}

pub(super) struct Explosion {
    pub(super) again: Part,
    stop: Part,
    /// How many rolls are followed. The last of them stands, whatever it shows.
    pub(super) rolls: u32,
}

impl Explosion {
    /// `None` if no face explodes.
    pub(super) fn of(die: &Die, faces: &Distribution, pool: &Term) -> Result<Option<Self>, Mistake> {
        let Some(condition) = die.explode else { return Ok(None) };
        let Some(again) = Part::of(faces, |face| condition.matches(face)) else { return Ok(None) };
        let stop = Part::of(faces, |face| !condition.matches(face))
            .ok_or_else(|| Mistake::new(pool.place.clone(), "Every face explodes, so this roll never ends."))?;
        let rolls = ((limits::UNFOLLOWED.ln() / again.chance.ln()) as u32).saturating_add(1);
        Ok(Some(Self { again, stop, rolls }))
    }

    fn followed(&self, faces: &Distribution, budget: &Budget) -> Result<Distribution, OverBudget> {
        let (mut so_far, mut reached, mut mixture) = (Distribution::certain(0), 1.0, Mixture::default());
        for _ in 1..self.rolls {
            mixture.add(reached * self.stop.chance, so_far.convolve(&self.stop.faces, budget)?.iter());
            so_far = so_far.convolve(&self.again.faces, budget)?;
            reached *= self.again.chance;
        }
        mixture.add(reached, so_far.convolve(faces, budget)?.iter());
        Ok(mixture.finish())
    }
}
