//! A handful of ten-sided dice, and the exact chance of each number of hits.

use combat_core::{Budget, OverBudget};

use super::{Held, Hits};
use crate::profile::Dice;
use crate::unit::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RollKind {
    Combat,
    Barrage,
    Bombardment,
    Cannon,
    /// Dice that an effect rolls for itself. Nothing modifies them.
    Bare,
}

/// What rolls a line of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Unit(Unit),
    SpaceDock,
    Planet,
    Card,
}

/// What a natural 9 or 10 does besides hitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HighFaces {
    Nothing,
    TwoMoreHits,
    Tally,
}

/// Units that roll alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    pub(crate) origin: Origin,
    pub(crate) units: u16,
    pub(crate) dice_each: u16,
    /// The least face that hits. Bonuses lower it.
    pub(crate) needs: i16,
    pub(crate) non_fighter: bool,
    pub(crate) high_faces: HighFaces,
}

/// Effects set these fields in any order, and [`Roll::final_lines`] applies them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Roll {
    pub(crate) kind: RollKind,
    pub(crate) lines: Vec<Line>,
    pub(crate) bonus: i16,
    /// Further dice for the unit that hits most easily.
    pub(crate) extra_dice: u16,
    /// A bonus for the one unit with the most dice.
    pub(crate) champion_bonus: i16,
    /// One more die for a unit of this type, or for the best unit if there is none.
    pub(crate) extra_die_for: Option<Unit>,
    pub(crate) rerolls_misses: bool,
    pub(crate) doubled: bool,
    pub(crate) non_fighter: bool,
    /// A barrage that can hit any ship.
    pub(crate) any_ship: bool,
    /// How many dice that miss by 1 can be paid into hits. Those used are tallied.
    pub(crate) nudges: u8,
    /// A one-time effect that this roll uses up, if it has any dice.
    pub(crate) paid_with: Option<Held>,
}

/// One way that a die can fall, other than doing nothing.
#[derive(Clone, Copy, Default)]
struct Fall {
    hits: usize,
    tallied: bool,
    /// It hits only while there is a nudge left.
    nudged: bool,
    chance: f64,
}

impl Line {
    pub(crate) fn dice(&self) -> usize {
        usize::from(self.units) * usize::from(self.dice_each)
    }

    fn most_hits_per_die(&self) -> usize {
        if self.high_faces == HighFaces::TwoMoreHits { 3 } else { 1 }
    }
}

impl Roll {
    pub(crate) fn new(kind: RollKind) -> Self {
        Self {
            kind,
            lines: Vec::new(),
            bonus: 0,
            extra_dice: 0,
            champion_bonus: 0,
            extra_die_for: None,
            rerolls_misses: false,
            doubled: false,
            non_fighter: false,
            any_ship: false,
            nudges: 0,
            paid_with: None,
        }
    }

    pub(crate) fn bare(dice: Dice) -> Self {
        let mut roll = Self::new(RollKind::Bare);
        roll.add(Origin::Card, 1, dice);
        roll
    }

    pub(crate) fn is_ability(&self) -> bool {
        matches!(self.kind, RollKind::Barrage | RollKind::Bombardment | RollKind::Cannon)
    }

    pub(crate) fn add(&mut self, origin: Origin, units: u8, dice: Dice) {
        if units > 0 {
            let (units, dice_each, needs) = (units.into(), dice.count.into(), dice.value.into());
            self.lines.push(Line {
                origin,
                units,
                dice_each,
                needs,
                non_fighter: false,
                high_faces: HighFaces::Nothing,
            });
        }
    }

    pub(crate) fn lines_of(&mut self, unit: Unit) -> impl Iterator<Item = &mut Line> {
        self.lines.iter_mut().filter(move |line| line.origin == Origin::Unit(unit))
    }

    pub(crate) fn boost(&mut self, unit: Unit, bonus: i16) {
        self.lines_of(unit).for_each(|line| line.needs -= bonus);
    }

    /// The lines with every modifier applied, and without those that roll nothing.
    pub(crate) fn final_lines(&self) -> Vec<Line> {
        let mut lines = self.lines.clone();
        for line in &mut lines {
            line.needs -= self.bonus;
            line.non_fighter |= self.non_fighter;
        }
        if self.champion_bonus != 0 {
            single_out(
                &mut lines,
                |line| (-(line.dice_each as i16), -line.needs),
                |line| line.needs -= self.champion_bonus,
            );
        }
        if self.extra_dice > 0 {
            single_out(&mut lines, |line| (line.needs, 0), |line| line.dice_each += self.extra_dice);
        }
        if let Some(unit) = self.extra_die_for {
            single_out(
                &mut lines,
                |line| ((line.origin != Origin::Unit(unit)).into(), line.needs),
                |line| line.dice_each += 1,
            );
        }
        lines.retain(|line| line.dice() > 0);
        lines
    }

    /// The ways one die of a line can matter, and the chance that it does not.
    fn falls(&self, line: &Line) -> (Vec<Fall>, f64) {
        let fall_on = |face: i16| {
            let high = if face >= 9 { line.high_faces } else { HighFaces::Nothing };
            let hits = usize::from(face >= line.needs) + if high == HighFaces::TwoMoreHits { 2 } else { 0 };
            let nudged = self.nudges > 0 && face + 1 == line.needs;
            Fall { hits, tallied: high == HighFaces::Tally, nudged, chance: 0.0 }
        };
        let misses = (1..=10).filter(|&face| fall_on(face).hits == 0).count() as u32;
        let mut falls: Vec<Fall> = Vec::new();
        let mut hundredths_left = 100;
        for fall in (1..=10).map(fall_on).filter(|fall| fall.hits > 0 || fall.tallied || fall.nudged) {
            let hundredths = match (self.rerolls_misses, fall.hits) {
                (false, _) => 10,
                (true, 0) => misses,
                (true, _) => 10 + misses,
            };
            hundredths_left -= hundredths;
            let same =
                |other: &Fall| (other.hits, other.tallied, other.nudged) == (fall.hits, fall.tallied, fall.nudged);
            if !falls.last().is_some_and(same) {
                falls.push(fall);
            }
            if let Some(last) = falls.last_mut() {
                last.chance += f64::from(hundredths);
            }
        }
        falls.iter_mut().for_each(|fall| fall.chance /= 100.0);
        (falls, f64::from(hundredths_left) / 100.0)
    }

    /// The mean hits of one line, before any are paid for.
    pub(crate) fn expected_hits(&self, line: &Line) -> f64 {
        let per_die = self.falls(line).0.iter().fold(0.0, |sum, fall| sum + fall.hits as f64 * fall.chance);
        per_die * line.dice() as f64 * if self.doubled { 2.0 } else { 1.0 }
    }

    /// Every result that can come up, with its chance.
    pub(crate) fn outcomes(&self, budget: &Budget) -> Result<Vec<(Hits, f64)>, OverBudget> {
        let lines = self.final_lines();
        let total = |of: &dyn Fn(&Line) -> usize| lines.iter().map(|line| line.dice() * of(line)).sum::<usize>();
        // One table over plain hits, non-fighter hits and the tally, with plain hits running fastest.
        let row = 1 + total(&|line| if line.non_fighter { 0 } else { line.most_hits_per_die() });
        let plane = row * (1 + total(&|line| if line.non_fighter { line.most_hits_per_die() } else { 0 }));
        let nudges = usize::from(self.nudges).min(total(&|_| 1));
        let most_tallied = nudges + total(&|line| usize::from(line.high_faces == HighFaces::Tally));
        budget.spend(200 + plane as u64 * (most_tallied as u64 + 1) * total(&|_| 1) as u64)?;

        let mut table = vec![0.0; plane * (most_tallied + 1)];
        table[0] = 1.0;
        let mut top = 0;
        for line in &lines {
            let (falls, nothing) = self.falls(line);
            let per_hit = if line.non_fighter { row } else { 1 };
            for _ in 0..line.dice() {
                for cell in (0..=top).rev() {
                    let chance = table[cell];
                    if chance == 0.0 {
                        continue;
                    }
                    table[cell] = chance * nothing;
                    for fall in &falls {
                        let nudged = fall.nudged && cell < nudges * plane;
                        let to = cell
                            + (fall.hits + usize::from(nudged)) * per_hit
                            + usize::from(fall.tallied || nudged) * plane;
                        table[to] += chance * fall.chance;
                        top = top.max(to);
                    }
                }
            }
        }

        let scale = if self.doubled { 2 } else { 1 };
        let hits_at = |cell: usize| Hits {
            plain: (cell % row * scale) as u16,
            non_fighter: (cell % plane / row * scale) as u16,
            tally: (cell / plane).min(u8::MAX.into()) as u8,
            ..Hits::default()
        };
        Ok(table
            .into_iter()
            .enumerate()
            .filter(|&(_, chance)| chance > 0.0)
            .map(|(cell, chance)| (hits_at(cell), chance))
            .collect())
    }
}

/// Changes one unit of the line with the least key, in a line of its own.
fn single_out(lines: &mut Vec<Line>, key: impl Fn(&Line) -> (i16, i16), change: impl FnOnce(&mut Line)) {
    if let Some(line) = lines.iter_mut().filter(|line| line.units > 0).min_by_key(|line| key(line)) {
        line.units -= 1;
        let mut single = Line { units: 1, ..*line };
        change(&mut single);
        lines.push(single);
    }
}
