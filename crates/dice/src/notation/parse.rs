//! The grammar, from the loosest binding to the tightest: comparison, sum, product, sign, dice, value.

use std::ops::Range;

use super::Mistake;
use super::scan::Scanner;
use super::tree::{Condition, Die, Faces, Kind, Operator, Pool, Relation, Selection, Term};
use crate::limits;

type Parsed<T> = Result<T, Mistake>;

// In each table, a spelling comes before those that it begins with.
const RELATIONS: &[(&str, Relation)] = &[
    ("<=", Relation::AtMost),
    ("≤", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("<", Relation::Below),
    (">", Relation::Above),
    ("==", Relation::Equal),
    ("=", Relation::Equal),
];
const SUMS: &[(&str, Operator)] = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: &[(&str, Operator)] = &[("*", Operator::Multiply), ("x", Operator::Multiply), ("/", Operator::Divide)];
const FUNCTIONS: &[(&str, Operator)] = &[("min", Operator::Min), ("max", Operator::Max)];
const MODIFIERS: &[(&str, Modifier)] = &[
    ("kh", Modifier::Select(Selection::KeepHighest)),
    ("kl", Modifier::Select(Selection::KeepLowest)),
    ("k", Modifier::Select(Selection::KeepHighest)),
    ("dh", Modifier::Select(Selection::DropHighest)),
    ("dl", Modifier::Select(Selection::DropLowest)),
    ("d", Modifier::Unclear("Write dl to drop the lowest dice or dh to drop the highest. To add dice, put + first.")),
    ("ro", Modifier::RerollOnce),
    ("rr", Modifier::RerollAlways),
    ("r", Modifier::Unclear("Dice rollers disagree about r. Write ro to reroll once, or rr to keep rerolling.")),
    ("!!", Modifier::ExplodeOnTop),
    ("!", Modifier::ExplodeOnTop),
    ("e", Modifier::ExplodeOn),
    ("cs", Modifier::CountSuccesses),
];

#[derive(Clone, Copy)]
enum Modifier {
    Select(fn(usize) -> Selection),
    RerollOnce,
    RerollAlways,
    ExplodeOnTop,
    ExplodeOn,
    CountSuccesses,
    /// A spelling that means different things in different dice rollers, with the advice to give.
    Unclear(&'static str),
}

pub(crate) fn parse(text: &str) -> Parsed<Term> {
    if text.chars().nth(limits::LENGTH).is_some() {
        let reason = format!("An expression can be at most {} characters long.", limits::LENGTH);
        return Err(Mistake::new(limits::LENGTH..limits::LENGTH + 1, reason));
    }
    let mut parser = Parser { scanner: Scanner::new(text), depth: 0 };
    if parser.scanner.peek().is_none() {
        return Err(Mistake::new(0..0, "Type a number or some dice, such as 2d6+3."));
    }
    let term = parser.comparison()?;
    match parser.scanner.peek() {
        None => Ok(term),
        Some(')') => Err(Mistake::new(parser.scanner.here(), "This bracket was never opened.")),
        Some(_) => Err(parser.scanner.expected("+, -, *, / or a comparison")),
    }
}

struct Parser {
    scanner: Scanner,
    depth: usize,
}

impl Parser {
    fn comparison(&mut self) -> Parsed<Term> {
        let left = self.sum()?;
        let Some(relation) = self.scanner.take_any(RELATIONS) else { return Ok(left) };
        let right = self.sum()?;
        let start = self.scanner.position();
        if self.scanner.take_any(RELATIONS).is_some() {
            let reason = "Comparisons cannot be chained. Put the first one in brackets.";
            return Err(Mistake::new(self.scanner.since(start), reason));
        }
        Ok(Term::binary(Operator::Compare(relation), left, right))
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.chain(SUMS, Self::product)
    }

    fn product(&mut self) -> Parsed<Term> {
        self.chain(PRODUCTS, Self::signed)
    }

    fn chain(&mut self, operators: &[(&str, Operator)], operand: fn(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let mut term = operand(self)?;
        while let Some(operator) = self.scanner.take_any(operators) {
            term = Term::binary(operator, term, operand(self)?);
        }
        Ok(term)
    }

    fn signed(&mut self) -> Parsed<Term> {
        let start = self.scanner.position();
        let mut negative = false;
        while let Some(sign) = self.scanner.take_any(SUMS) {
            negative ^= sign == Operator::Subtract;
        }
        let term = self.dice()?;
        let kind = match term.kind {
            _ if !negative => return Ok(term),
            Kind::Number(number) => Kind::Number(-number),
            _ => Kind::Negated(Box::new(term)),
        };
        Ok(self.term(kind, start))
    }

    fn dice(&mut self) -> Parsed<Term> {
        let start = self.scanner.position();
        let count = match self.scanner.peek() {
            Some('d') => Term { kind: Kind::Number(1), place: self.scanner.here() },
            _ => self.value()?,
        };
        if !self.scanner.take("d") {
            return Ok(count);
        }
        let die = Die { faces: self.faces()?, reroll_always: Vec::new(), reroll_once: Vec::new(), explode: None };
        let mut pool = Pool { count, die, selections: Vec::new(), success: None };
        while self.modifier(&mut pool)? {}
        Ok(self.term(Kind::Pool(Box::new(pool)), start))
    }

    fn value(&mut self) -> Parsed<Term> {
        let start = self.scanner.position();
        let kind = if let Some(number) = self.scanner.number()? {
            Kind::Number(number)
        } else if let Some(function) = self.scanner.take_any(FUNCTIONS) {
            self.bracketed(Some(function))?.kind
        } else if self.scanner.peek() == Some('(') {
            self.bracketed(None)?.kind
        } else {
            return Err(self.scanner.expected("a number, dice or an opening bracket"));
        };
        Ok(self.term(kind, start))
    }

    /// One expression in brackets, or a function's list of them.
    fn bracketed(&mut self, function: Option<Operator>) -> Parsed<Term> {
        if self.depth == limits::NESTING {
            let reason = format!("Brackets can be nested at most {} deep.", limits::NESTING);
            return Err(Mistake::new(self.scanner.here(), reason));
        }
        self.require("(", "an opening bracket")?;
        self.depth += 1;
        let (term, closing) = match function {
            Some(operator) => (self.chain(&[(",", operator)], Self::comparison)?, "a comma or a closing bracket"),
            None => (self.comparison()?, "a closing bracket"),
        };
        self.depth -= 1;
        self.require(")", closing)?;
        Ok(term)
    }

    fn faces(&mut self) -> Parsed<Faces> {
        let start = self.scanner.position();
        match self.scanner.number()? {
            Some(0) => Err(Mistake::new(self.scanner.since(start), "A die needs at least 1 side.")),
            Some(sides) => Ok(Faces::Numbered(sides)),
            None if self.scanner.take("%") => Ok(Faces::Numbered(100)),
            None if self.scanner.take("f") => Ok(Faces::Fate),
            None if self.scanner.take("{") => self.listed_faces(),
            None => Err(self.scanner.expected("the number of sides, %, F or faces in { }")),
        }
    }

    fn listed_faces(&mut self) -> Parsed<Faces> {
        let mut faces = vec![self.integer("a face")?];
        while self.scanner.take(",") {
            faces.push(self.integer("a face")?);
        }
        self.require("}", "a comma or }")?;
        Ok(Faces::Listed(faces))
    }

    /// Reads one modifier into `pool`, and says whether there was one.
    fn modifier(&mut self, pool: &mut Pool) -> Parsed<bool> {
        let start = self.scanner.position();
        let Some(modifier) = self.scanner.take_any(MODIFIERS) else { return Ok(false) };
        let place = self.scanner.since(start);
        match modifier {
            Modifier::Select(selection) => {
                let dice = self.scanner.number()?.unwrap_or(1);
                pool.selections.push(selection(usize::try_from(dice).unwrap_or(usize::MAX)));
            }
            Modifier::RerollOnce => pool.die.reroll_once.push(self.condition()?),
            Modifier::RerollAlways => pool.die.reroll_always.push(self.condition()?),
            Modifier::ExplodeOnTop => {
                let top = Condition { relation: Relation::Equal, value: pool.die.faces.top() };
                set_once(&mut pool.die.explode, top, place)?;
            }
            Modifier::ExplodeOn => set_once(&mut pool.die.explode, self.condition()?, place)?,
            Modifier::CountSuccesses => set_once(&mut pool.success, self.condition()?, place)?,
            Modifier::Unclear(advice) => return Err(Mistake::new(place, advice)),
        }
        Ok(true)
    }

    fn condition(&mut self) -> Parsed<Condition> {
        let relation = match self.scanner.take_any(RELATIONS) {
            Some(relation) => relation,
            None if self.scanner.sees_digit() => Relation::Equal,
            None => return Err(self.scanner.expected("the faces that this applies to, such as =1, <=2 or >=5")),
        };
        Ok(Condition { relation, value: self.integer("a face")? })
    }

    fn integer(&mut self, what: &str) -> Parsed<i64> {
        let sign = self.scanner.take_any(&[("-", -1), ("+", 1)]).unwrap_or(1);
        self.scanner.number()?.map(|number| sign * number).ok_or_else(|| self.scanner.expected(what))
    }

    fn require(&mut self, word: &str, what: &str) -> Parsed<()> {
        if self.scanner.take(word) { Ok(()) } else { Err(self.scanner.expected(what)) }
    }

    fn term(&self, kind: Kind, start: usize) -> Term {
        Term { kind, place: self.scanner.since(start) }
    }
}

fn set_once(slot: &mut Option<Condition>, condition: Condition, place: Range<usize>) -> Parsed<()> {
    match slot.replace(condition) {
        None => Ok(()),
        Some(_) => Err(Mistake::new(place, "These dice already have this modifier.")),
    }
}
