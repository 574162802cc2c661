//! One side's states, numbered, and what the enemy's rolls do to each. Everything is worked out once, when first asked.

use std::ops::Range;

use combat_core::OverBudget;
use rustc_hash::FxHashMap;

use crate::numbering::Numbering;
use crate::rules::{Aura, Blow, Field, Force, Roll, Roster, Stage};
use crate::sides::Side;

const UNKNOWN: u32 = u32::MAX;
/// The work of taking one batch of hits and numbering the result.
const BLOW_WORK: u64 = 700;
const LOOKUP_WORK: u64 = 100;

/// The states that differ only in damage and stage. A side can wander among them, but never returns to a class it left.
pub(super) struct Class {
    pub(super) members: Vec<u32>,
    pub(super) potential: u32,
    pub(super) in_the_fight: bool,
    pub(super) entangles: bool,
    pub(super) aura: Aura,
    listed: u32,
}

pub(super) struct State {
    pub(super) class: u32,
    pub(super) stage: Stage,
    /// The state that each blow leaves it in.
    after: Vec<u32>,
}

/// Where one volley takes one state. The moves within its class come first.
pub(super) struct Response {
    moves: Range<usize>,
    within: usize,
    pub(super) stays: f64,
    pub(super) leaves: f64,
    listed: u32,
}

pub(super) struct SideTable {
    side: Side,
    pub(super) forces: Numbering<Force>,
    pub(super) states: Vec<State>,
    rosters: Numbering<Roster>,
    pub(super) classes: Vec<Class>,
    blows: Numbering<Blow>,
    volley_numbers: Numbering<(Roll, Aura, bool)>,
    /// The blows that each volley can deal, with their chances.
    volleys: Vec<Vec<(u32, f64)>>,
    response_numbers: FxHashMap<(u32, u32), u32>,
    pub(super) responses: Vec<Response>,
    moves: Vec<(u32, f64)>,
    /// For each state, its place in `moves` when it was last a target.
    last_move: Vec<usize>,
    blows_remembered: usize,
    takes_hits_singly: bool,
    /// Counts the calls of [`SideTable::target_classes`], which stamps what it has listed with this.
    listing: u32,
}

impl SideTable {
    pub(super) fn new(field: &Field, side: Side) -> Self {
        Self {
            side,
            forces: Numbering::default(),
            states: Vec::new(),
            rosters: Numbering::default(),
            classes: Vec::new(),
            blows: Numbering::default(),
            volley_numbers: Numbering::default(),
            volleys: Vec::new(),
            response_numbers: FxHashMap::default(),
            responses: Vec::new(),
            moves: Vec::new(),
            last_move: Vec::new(),
            blows_remembered: 0,
            takes_hits_singly: field.armies[side].takes_hits_singly(),
            listing: 0,
        }
    }

    pub(super) fn number(&mut self, field: &Field, force: &Force) -> u32 {
        let state = self.forces.number(force);
        if state as usize == self.states.len() {
            let class = self.rosters.number(&force.roster);
            if class as usize == self.classes.len() {
                let view = field.view(self.side, force);
                self.classes.push(Class {
                    members: Vec::new(),
                    potential: view.potential(),
                    in_the_fight: view.is_in_the_fight(),
                    entangles: view.entangles(),
                    aura: view.aura(),
                    listed: 0,
                });
            }
            self.classes[class as usize].members.push(state);
            self.states.push(State { class, stage: force.stage, after: Vec::new() });
            self.last_move.push(usize::MAX);
        }
        state
    }

    pub(super) fn class_of(&self, state: u32) -> u32 {
        self.states[state as usize].class
    }

    /// Numbers a roll that the enemy makes against this side.
    pub(super) fn volley(
        &mut self,
        field: &Field,
        roll: Roll,
        denied: Aura,
        entangled: bool,
    ) -> Result<u32, OverBudget> {
        let key = (roll, denied, entangled);
        let volley = self.volley_numbers.number(&key);
        if volley as usize == self.volleys.len() {
            let outcomes = key.0.outcomes(field.budget)?.into_iter();
            let blows = outcomes.map(|(hits, chance)| (self.blows.number(&Blow { hits, denied, entangled }), chance));
            self.volleys.push(blows.collect());
        }
        Ok(volley)
    }

    pub(super) fn response(&mut self, field: &Field, state: u32, volley: u32) -> Result<u32, OverBudget> {
        if let Some(&known) = self.response_numbers.get(&(state, volley)) {
            return Ok(known);
        }
        let first = self.moves.len();
        let blows = self.volleys[volley as usize].len();
        field.budget.spend(100 + 10 * blows as u64)?;
        for index in 0..blows {
            let (blow, chance) = self.volleys[volley as usize][index];
            let target = self.after(field, state, blow)?;
            let place = &mut self.last_move[target as usize];
            if (first..self.moves.len()).contains(place) {
                self.moves[*place].1 += chance;
            } else {
                *place = self.moves.len();
                self.moves.push((target, chance));
            }
        }

        let mut response = Response { moves: first..self.moves.len(), within: 0, stays: 0.0, leaves: 0.0, listed: 0 };
        for place in response.moves.clone() {
            let (target, chance) = self.moves[place];
            if self.class_of(target) == self.class_of(state) {
                self.moves.swap(first + response.within, place);
                response.within += 1;
                response.stays += chance;
            } else {
                response.leaves += chance;
            }
        }
        let number = self.responses.len() as u32;
        self.responses.push(response);
        self.response_numbers.insert((state, volley), number);
        Ok(number)
    }

    #[inline(always)]
    fn after(&mut self, field: &Field, state: u32, blow: u32) -> Result<u32, OverBudget> {
        match self.states[state as usize].after.get(blow as usize) {
            Some(&known) if known != UNKNOWN => Ok(known),
            _ => self.work_out(field, state, blow),
        }
    }

    fn work_out(&mut self, field: &Field, state: u32, blow: u32) -> Result<u32, OverBudget> {
        let target = match self.blows[blow].split_last().filter(|_| self.takes_hits_singly) {
            Some((rest, last)) => {
                field.budget.spend(LOOKUP_WORK)?;
                let (rest, last) = (self.blows.number(&rest), self.blows.number(&last));
                let midway = self.after(field, state, rest)?;
                self.after(field, midway, last)?
            }
            None => {
                field.budget.spend(BLOW_WORK)?;
                self.number(field, &field.suffer(self.side, self.forces[state], self.blows[blow]))
            }
        };
        let known = &mut self.states[state as usize].after;
        self.blows_remembered += self.blows.len() - known.len();
        known.resize(self.blows.len(), UNKNOWN);
        known[blow as usize] = target;
        Ok(target)
    }

    /// The classes that some responses lead to, each once.
    pub(super) fn target_classes(&mut self, responses: impl Iterator<Item = u32>, classes: &mut Vec<u32>) {
        self.listing += 1;
        classes.clear();
        for response in responses {
            let response = &mut self.responses[response as usize];
            if std::mem::replace(&mut response.listed, self.listing) == self.listing {
                continue;
            }
            for &(state, _) in &self.moves[response.moves.clone()] {
                let class = self.states[state as usize].class;
                if std::mem::replace(&mut self.classes[class as usize].listed, self.listing) != self.listing {
                    classes.push(class);
                }
            }
        }
    }

    pub(super) fn moves(&self, response: u32) -> &[(u32, f64)] {
        &self.moves[self.responses[response as usize].moves.clone()]
    }

    pub(super) fn moves_within(&self, response: u32) -> &[(u32, f64)] {
        &self.moves(response)[..self.responses[response as usize].within]
    }

    /// Roughly the memory held, in bytes.
    pub(super) fn size(&self) -> usize {
        self.states.len() * 4 * size_of::<Force>()
            + self.responses.len() * 64
            + self.moves.len() * 16
            + self.blows_remembered * 4
    }
}
