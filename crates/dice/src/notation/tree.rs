//! What an expression means, apart from how it was spelled.

use std::ops::Range;

/// A part of an expression, with the characters that it came from.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Term {
    pub(crate) kind: Kind,
    pub(crate) place: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Number(i64),
    Pool(Box<Pool>),
    Negated(Box<Term>),
    Binary(Operator, Box<Term>, Box<Term>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Compare(Relation),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relation {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

impl Relation {
    pub(crate) fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Below => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::Above => left > right,
        }
    }
}

/// A test of one die, such as the `<=2` of `ro<=2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) relation: Relation,
    pub(crate) value: i64,
}

impl Condition {
    pub(crate) fn matches(self, face: i64) -> bool {
        self.relation.holds(face, self.value)
    }
}

/// Like dice rolled together. The fields apply in this order, whatever order they were typed in.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pool {
    pub(crate) count: Term,
    pub(crate) die: Die,
    pub(crate) selections: Vec<Selection>,
    /// Count the dice that match, in place of adding them.
    pub(crate) success: Option<Condition>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Die {
    pub(crate) faces: Faces,
    pub(crate) reroll_always: Vec<Condition>,
    pub(crate) reroll_once: Vec<Condition>,
    pub(crate) explode: Option<Condition>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Faces {
    /// From 1 to this number.
    Numbered(i64),
    Fate,
    Listed(Vec<i64>),
}

impl Die {
    pub(crate) fn is_modified(&self) -> bool {
        !self.reroll_always.is_empty() || !self.reroll_once.is_empty() || self.explode.is_some()
    }
}

impl Faces {
    pub(crate) fn top(&self) -> i64 {
        match self {
            Self::Numbered(sides) => *sides,
            Self::Fate => 1,
            Self::Listed(faces) => faces.iter().copied().max().unwrap_or(0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selection {
    KeepHighest(usize),
    KeepLowest(usize),
    DropHighest(usize),
    DropLowest(usize),
}

impl Pool {
    /// What a kept die that shows `face` adds to the total.
    pub(crate) fn score(&self, face: i64) -> i64 {
        self.success.map_or(face, |success| success.matches(face).into())
    }

    /// Which of `count` dice are kept, as ranks from the highest die (0) down.
    pub(crate) fn kept_ranks(&self, count: usize) -> Range<usize> {
        self.selections.iter().fold(0..count, |Range { start, end }, selection| {
            let at_most_all = |dice: usize| dice.min(end - start);
            match *selection {
                Selection::KeepHighest(dice) => start..start + at_most_all(dice),
                Selection::KeepLowest(dice) => end - at_most_all(dice)..end,
                Selection::DropHighest(dice) => start + at_most_all(dice)..end,
                Selection::DropLowest(dice) => start..end - at_most_all(dice),
            }
        })
    }
}

impl Term {
    pub(crate) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        let place = left.place.start..right.place.end;
        Self { kind: Kind::Binary(operator, Box::new(left), Box::new(right)), place }
    }

    pub(crate) fn explodes(&self) -> bool {
        match &self.kind {
            Kind::Number(_) => false,
            Kind::Pool(pool) => pool.die.explode.is_some() || pool.count.explodes(),
            Kind::Negated(term) => term.explodes(),
            Kind::Binary(_, left, right) => left.explodes() || right.explodes(),
        }
    }

    /// The same with each pool rolled twice and added, as a critical hit has it.
    pub(crate) fn with_dice_doubled(&self) -> Self {
        let doubled = |term: &Self| Box::new(term.with_dice_doubled());
        let kind = match &self.kind {
            Kind::Number(_) => return self.clone(),
            Kind::Pool(_) => return Self::binary(Operator::Add, self.clone(), self.clone()),
            Kind::Negated(term) => Kind::Negated(doubled(term)),
            Kind::Binary(operator, left, right) => Kind::Binary(*operator, doubled(left), doubled(right)),
        };
        Self { kind, place: self.place.clone() }
    }
}
