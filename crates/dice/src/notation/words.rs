//! Says an expression back as steps to follow, so that a reader can tell which dialect was understood.

use super::tree::{Condition, Die, Faces, Kind, Operator, Pool, Relation, Selection, Term};

impl Term {
    pub(crate) fn in_words(&self) -> String {
        match &self.kind {
            Kind::Number(number) => format!("take {number}"),
            Kind::Pool(pool) => pool_in_words(pool),
            Kind::Negated(term) => format!("{}, then change the sign", term.in_words()),
            Kind::Binary(operator, left, right) => binary_in_words(*operator, left, &right.as_operand()),
        }
    }

    fn as_operand(&self) -> String {
        match self.kind {
            Kind::Number(number) => number.to_string(),
            _ => format!("({})", self.in_words()),
        }
    }
}

fn binary_in_words(operator: Operator, left: &Term, right: &str) -> String {
    let step = match operator {
        Operator::Min => return format!("take the lower of {} and {right}", left.as_operand()),
        Operator::Max => return format!("take the higher of {} and {right}", left.as_operand()),
        Operator::Add => format!("add {right}"),
        Operator::Subtract => format!("subtract {right}"),
        Operator::Multiply => format!("multiply by {right}"),
        Operator::Divide => format!("divide by {right} and round down"),
        Operator::Compare(relation) => format!("score 1 if that is {} and 0 if not", compared(relation, right)),
    };
    format!("{}, then {step}", left.in_words())
}

fn pool_in_words(pool: &Pool) -> String {
    let roll = match pool.count.kind {
        Kind::Number(1) => format!("roll 1 {}", dice_named(&pool.die.faces, "die")),
        Kind::Number(count) => format!("roll {count} {}", dice_named(&pool.die.faces, "dice")),
        _ => format!("roll as many {} as {}", dice_named(&pool.die.faces, "dice"), pool.count.as_operand()),
    };
    let mut steps = vec![roll];
    steps.extend(die_steps(&pool.die));
    steps.extend(pool.selections.iter().map(|&selection| selection_in_words(selection)));
    steps.extend(pool.success.map(|success| format!("count the dice that show {}", any_of(&[success]))));
    steps.join(", ")
}

fn dice_named(faces: &Faces, noun: &str) -> String {
    const SMALL: [&str; 12] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    match faces {
        Faces::Numbered(sides @ 1..=12) => format!("{}-sided {noun}", SMALL[*sides as usize - 1]),
        Faces::Numbered(20) => format!("twenty-sided {noun}"),
        Faces::Numbered(100) => format!("hundred-sided {noun}"),
        Faces::Numbered(sides) => format!("{noun} of {sides} sides"),
        Faces::Fate => format!("Fate {noun} (-1, 0 or +1)"),
        Faces::Listed(faces) => {
            format!("{noun} with the faces {{{}}}", faces.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
        }
    }
}

fn die_steps(die: &Die) -> Vec<String> {
    let mut steps = Vec::new();
    if !die.reroll_always.is_empty() {
        steps.push(format!("keep rerolling any that shows {}", any_of(&die.reroll_always)));
    }
    if !die.reroll_once.is_empty() {
        steps.push(format!("reroll once any that shows {}", any_of(&die.reroll_once)));
    }
    if let Some(explode) = die.explode {
        steps.push(format!("whenever a die shows {} roll it again and add to it", any_of(&[explode])));
    }
    steps
}

fn selection_in_words(selection: Selection) -> String {
    let (action, dice) = match selection {
        Selection::KeepHighest(dice) => ("keep the highest", dice),
        Selection::KeepLowest(dice) => ("keep the lowest", dice),
        Selection::DropHighest(dice) => ("drop the highest", dice),
        Selection::DropLowest(dice) => ("drop the lowest", dice),
    };
    if dice == 1 { action.to_owned() } else { format!("{action} {dice}") }
}

fn any_of(conditions: &[Condition]) -> String {
    let each: Vec<_> = conditions.iter().map(|test| compared(test.relation, &test.value.to_string())).collect();
    each.join(" or ")
}

fn compared(relation: Relation, value: &str) -> String {
    match relation {
        Relation::Below => format!("less than {value}"),
        Relation::AtMost => format!("{value} or less"),
        Relation::Equal => value.to_owned(),
        Relation::AtLeast => format!("{value} or more"),
        Relation::Above => format!("more than {value}"),
    }
}
