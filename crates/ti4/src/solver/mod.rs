//! The combat rounds as an exact Markov chain.
//!
//! A state of the chain is a pair of side states. Pairs whose sides have the same two rosters form a block: repairs can
//! go round in circles inside one, but a block once left is never entered again. So the blocks are solved one at a
//! time, from the strongest forces down, each by [`Chain`], and each passes its chances on to the blocks below.

mod block;
mod grid;
mod side_table;
mod spread;
mod timeline;

use std::collections::BinaryHeap;
use std::ops::Range;

use combat_core::OverBudget;
use combat_core::chain::Chain;

use crate::rules::{Branches, Field, Force, Forces, RollKind, Stage};
use crate::sides::{Side, Sides};
use grid::Grid;
use side_table::SideTable;
use spread::Spreader;
pub(crate) use timeline::Timeline;

/// The most memory that one combat may hold, so that a phone's browser survives it.
const MOST_BYTES: usize = 200_000_000;

/// A state of each side, by number.
pub(crate) type Pair = Sides<u32>;

/// A pair that is not final, and how it goes on.
struct Node {
    pair: Pair,
    step: Step,
}

enum Step {
    /// The combat rolls: each side's response to the other's volley. They are independent.
    Exchange(Sides<u32>),
    /// Any other stage, as a range of `Graph::joint_moves`.
    Joint(Range<usize>),
}

impl Node {
    fn responses(&self) -> Option<Sides<u32>> {
        if let Step::Exchange(responses) = self.step { Some(responses) } else { None }
    }
}

/// The part of the chain that has been reached.
struct Graph {
    tables: Sides<SideTable>,
    nodes: Vec<Node>,
    joint_moves: Vec<(Pair, f64)>,
}

/// One way for a combat to end.
pub(crate) struct Ending {
    pub(crate) pair: Pair,
    pub(crate) chance: f64,
    /// Neither side could ever win. The pair shows the attacker as having given up its units.
    pub(crate) endless: bool,
}

/// A solved combat.
pub(crate) struct Solution<'a> {
    pub(crate) field: Field<'a>,
    pub(crate) endings: Vec<Ending>,
    /// The pairs at the first combat rolls.
    opening: Vec<(Pair, f64)>,
    graph: Graph,
}

struct Solver<'a> {
    field: &'a Field<'a>,
    graph: Graph,
    /// The chance that has reached each pair and has not been passed on.
    waiting: Grid<f64>,
    /// The blocks with chance waiting, as their potential and two classes.
    queue: BinaryHeap<(u32, u32, u32)>,
    queued: Grid<bool>,
    /// For each pair of the block being solved, one more than its place among that block's nodes.
    places: Grid<u32>,
    chain: Chain,
    spreader: Spreader,
    scratch: block::Scratch,
    endless: Vec<(Pair, f64)>,
}

impl<'a> Solution<'a> {
    /// Fights from the arrival of the forces to the end. `progress` hears the share that is done.
    pub(crate) fn new(field: Field<'a>, arrivals: Branches, progress: &dyn Fn(f64)) -> Result<Self, OverBudget> {
        if let Some((strongest, _)) = arrivals.first() {
            field.budget.afford(least_work(&field, strongest))?;
        }
        let mut solver = Solver::new(&field);
        let opened = field.open(arrivals)?;
        let opening: Vec<_> =
            opened.iter().map(|(forces, chance)| (solver.graph.number(&field, forces), *chance)).collect();
        for &(pair, chance) in &opening {
            *solver.waiting.cell(pair.attacker, pair.defender) += chance;
            solver.enqueue(solver.graph.classes(pair));
        }
        solver.run(progress)?;
        let endings = solver.endings();
        let graph = solver.graph;
        Ok(Self { field, endings, opening, graph })
    }

    /// Every state that a side can be in, by number.
    pub(crate) fn forces(&self, side: Side) -> &[Force] {
        self.graph.tables[side].forces.values()
    }

    /// The number of pairs that had to be solved.
    pub(crate) fn size(&self) -> usize {
        self.graph.nodes.len()
    }
}

/// A low estimate of a combat's work, so that a hopeless one is refused at once. A side has about one state for each
/// hit that it can take, and each pair of states passes its chance on to as many pairs as the two rolls have results.
fn least_work(field: &Field, forces: &Forces) -> u64 {
    let views = Sides::new(|side| field.view(side, &forces[side]));
    let health = Sides::new(|side| {
        u64::from(views[side].fighting() + views[side].fighting_where(|group| group.profile.sustain))
    });
    let reach = |side: Side| {
        let roll = field.roll(RollKind::Combat, views[side], views[side.other()]);
        let dice: usize = roll.lines.iter().map(|line| line.dice()).sum();
        health[side] * health[side.other()].min(dice as u64)
    };
    reach(Side::Attacker) * reach(Side::Defender) / 3
}

impl Graph {
    fn number(&mut self, field: &Field, forces: &Forces) -> Pair {
        Sides::new(|side| self.tables[side].number(field, &forces[side]))
    }

    fn classes(&self, pair: Pair) -> Sides<u32> {
        Sides::new(|side| self.tables[side].class_of(pair[side]))
    }

    fn stage(&self, pair: Pair) -> Stage {
        self.tables.attacker.states[pair.attacker as usize].stage
    }

    fn is_final(&self, pair: Pair) -> bool {
        let classes = self.classes(pair);
        let is_out = |side: Side| !self.tables[side].classes[classes[side] as usize].in_the_fight;
        self.stage(pair) == Stage::Rolling && Side::BOTH.into_iter().any(is_out)
    }
}

impl<'a> Solver<'a> {
    fn new(field: &'a Field<'a>) -> Self {
        Self {
            field,
            graph: Graph {
                tables: Sides::new(|side| SideTable::new(field, side)),
                nodes: Vec::new(),
                joint_moves: Vec::new(),
            },
            waiting: Grid::default(),
            queue: BinaryHeap::new(),
            queued: Grid::default(),
            places: Grid::default(),
            chain: Chain::default(),
            spreader: Spreader::default(),
            scratch: block::Scratch::default(),
            endless: Vec::new(),
        }
    }

    fn enqueue(&mut self, classes: Sides<u32>) {
        if !std::mem::replace(self.queued.cell(classes.attacker, classes.defender), true) {
            let potential = |side: Side| self.graph.tables[side].classes[classes[side] as usize].potential;
            self.queue.push((
                potential(Side::Attacker) + potential(Side::Defender),
                classes.attacker,
                classes.defender,
            ));
        }
    }

    fn run(&mut self, progress: &dyn Fn(f64)) -> Result<(), OverBudget> {
        let highest = self.queue.peek().map_or(0, |&(potential, ..)| potential);
        let mut lowest = highest;
        while let Some((potential, attacker, defender)) = self.queue.pop() {
            if potential < lowest {
                lowest = potential;
                // Stronger forces have more states, so the work runs ahead of the potential.
                progress(1.0 - (f64::from(lowest) / f64::from(highest)).powi(2));
            }
            self.solve_block(Sides { attacker, defender })?;
            *self.queued.cell(attacker, defender) = false;
            if self.size() > MOST_BYTES {
                return self.field.budget.afford(u64::MAX);
            }
        }
        Ok(())
    }

    fn size(&self) -> usize {
        let Graph { tables, nodes, joint_moves } = &self.graph;
        let grids = 8 * self.waiting.cells() + 4 * self.places.cells() + self.queued.cells();
        grids
            + tables.attacker.size()
            + tables.defender.size()
            + size_of_val(&nodes[..])
            + size_of_val(&joint_moves[..])
    }

    fn endings(&mut self) -> Vec<Ending> {
        let mut endings = Vec::new();
        for (attacker, row) in (0..).zip(self.waiting.rows()) {
            let reached = (0..).zip(row).filter(|&(_, &chance)| chance > 0.0);
            endings.extend(reached.map(|(defender, &chance)| Ending {
                pair: Sides { attacker, defender },
                chance,
                endless: false,
            }));
        }
        for &(pair, chance) in &self.endless {
            let table = &mut self.graph.tables.attacker;
            let attacker = table.number(self.field, &self.field.forfeit(Side::Attacker, &table.forces[pair.attacker]));
            endings.push(Ending { pair: Sides { attacker, ..pair }, chance, endless: true });
        }
        endings
    }
}
