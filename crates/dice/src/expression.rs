//! A field that holds dice notation, from its text to its distribution.

use combat_core::input::Field;
use combat_core::{Budget, Distribution, InputError};

use crate::notation::tree::Term;
use crate::notation::{Mistake, parse};
use crate::{limits, roll};

/// Says an expression back in words, or where it breaks the notation or its limits. It does not wait for the odds.
///
/// ```
/// assert_eq!(combat_dice::in_words("2D6 + 3").unwrap(), "roll 2 six-sided dice, then add 3");
/// assert_eq!(combat_dice::in_words("2d6+*3").unwrap_err().place, 4..5);
/// ```
pub fn in_words(expression: &str) -> Result<String, Mistake> {
    let term = parse(expression)?;
    roll::estimate(&term)?;
    Ok(term.in_words())
}

pub(crate) const fn dice_field(label: &'static str) -> Field {
    Field::new(label).at_most(limits::LENGTH)
}

/// An expression that is within the limits, and knows which field to blame.
pub(crate) struct Expression {
    term: Term,
    field: String,
    steps: u64,
}

impl Expression {
    pub(crate) fn read(text: &str, field: &str) -> Result<Self, InputError> {
        Self::checked(parse(text).map_err(|mistake| on(field, &mistake))?, field)
    }

    /// For a field that counts as 0 when it is left blank.
    pub(crate) fn read_optional(text: &str, field: &str) -> Result<Self, InputError> {
        Self::read(if text.trim().is_empty() { "0" } else { text }, field)
    }

    fn checked(term: Term, field: &str) -> Result<Self, InputError> {
        let steps = roll::estimate(&term).map_err(|mistake| on(field, &mistake))?;
        Ok(Self { term, field: field.to_owned(), steps })
    }

    pub(crate) fn term(&self) -> &Term {
        &self.term
    }

    pub(crate) fn with_dice_doubled(&self) -> Result<Self, InputError> {
        Self::checked(self.term.with_dice_doubled(), &self.field)
    }

    /// Refuses, before any is rolled, expressions that are together too much work. It blames the heaviest.
    pub(crate) fn afford_all(expressions: &[Self], budget: &Budget) -> Result<(), InputError> {
        let Some(heaviest) = expressions.iter().max_by_key(|expression| expression.steps) else { return Ok(()) };
        let steps = expressions.iter().map(|expression| expression.steps).fold(0, u64::saturating_add);
        budget.afford(steps).map_err(|_| heaviest.too_much_work())
    }

    pub(crate) fn roll(&self, budget: &Budget) -> Result<Distribution, InputError> {
        budget.afford(self.steps).map_err(|_| self.too_much_work())?;
        roll::distribution(&self.term, budget).map_err(|refusal| match refusal {
            roll::Refusal::Mistake(mistake) => on(&self.field, &mistake),
            roll::Refusal::OverBudget => self.too_much_work(),
        })
    }

    /// For an expression that counts something, and so must stay between 0 and `most`.
    pub(crate) fn roll_amount(&self, most: i64, budget: &Budget) -> Result<Distribution, InputError> {
        let rolled = self.roll(budget)?;
        let message = if rolled.min() < 0 {
            format!("This can come to {}, but must not be negative. max(0, …) stops a roll at 0.", rolled.min())
        } else if rolled.max() > most {
            format!(
                "This can come to {}, but must be at most {}.",
                limits::written(rolled.max()),
                limits::written(most)
            )
        } else {
            return Ok(rolled);
        };
        Err(InputError::new(&self.field, message))
    }

    pub(crate) fn too_much_work(&self) -> InputError {
        combat_core::OverBudget.on(&self.field, "Use fewer dice, or dice with fewer sides.")
    }
}

fn on(field: &str, mistake: &Mistake) -> InputError {
    InputError::new(field, mistake.to_string())
}
