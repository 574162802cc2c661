//! One cell's text as the value of a field.

use combat_core::input::{Field, Readable, Shape, Value, quoted};
use combat_core::number::{self, DecimalMark};
use combat_core::{InputError, json_number, unguard_cell};

use super::columns::squeezed;
use crate::DamageKind;
use crate::roster::Name;

/// Spreadsheets write true and false in their own language.
const YES: [&str; 12] = ["yes", "y", "true", "1", "x", "on", "✓", "wahr", "vrai", "verdadero", "ja", "oui"];
const NO: [&str; 10] = ["no", "n", "false", "0", "off", "falsch", "faux", "falso", "nein", "non"];

/// What a sheet's numbers show of its decimal mark, which is all that can tell `1,500` from `1.5`.
#[derive(Clone, Copy)]
pub(super) enum Convention {
    Known(DecimalMark),
    /// Commas separate the cells and nothing says otherwise, so a point is a decimal point.
    CommaSeparated,
    Unknown,
}

impl Convention {
    pub(super) fn shown_by<'a>(numbers: impl Iterator<Item = &'a str>, delimiter: char) -> Self {
        let marks: Vec<DecimalMark> = numbers.filter_map(mark_in).collect();
        match marks.first() {
            Some(&first) if marks.iter().all(|&mark| mark == first) => Self::Known(first),
            None if delimiter == ',' => Self::CommaSeparated,
            _ => Self::Unknown,
        }
    }

    fn mark_for(self, text: &str) -> Option<DecimalMark> {
        match self {
            Self::Known(mark) => Some(mark),
            Self::CommaSeparated if !text.contains(',') => Some(DecimalMark::Point),
            _ => None,
        }
    }
}

/// The decimal mark of a number that can only be read one way.
fn mark_in(text: &str) -> Option<DecimalMark> {
    let last = text.chars().rfind(|sign| matches!(sign, '.' | ','))?;
    number::read(text, DecimalMark::Point).ok().filter(|typed| !typed.ambiguous)?;
    let is_decimal = text.matches(last).count() == 1;
    Some(if (last == '.') == is_decimal { DecimalMark::Point } else { DecimalMark::Comma })
}

/// `text` is not empty. Under a `header` with a percent sign, a bare 30 is 30%.
pub(super) fn read(text: &str, field: &Field, header: &str, convention: Convention) -> Result<Value, InputError> {
    match field.shape {
        Shape::Number | Shape::Whole => read_number(text, field, header.contains('%'), convention),
        Shape::Flag => read_flag(text).map(Value::from).ok_or_else(|| field.must_be("yes or no", &text.into())),
        Shape::Choice(_) => read_kind(text, field).map(|kind| kind.key().into()),
        _ => Name::read(&unguard_cell(text).into(), field).map(|name| name.text().into()),
    }
}

fn read_flag(text: &str) -> Option<bool> {
    let text = text.to_ascii_lowercase();
    let digit = text.strip_suffix(".0").or(text.strip_suffix(",0")).unwrap_or(&text);
    if YES.contains(&digit) { Some(true) } else { NO.contains(&digit).then_some(false) }
}

/// A spreadsheet takes the kind `true` for a truth value, and saves it in its own language. The game numbers kinds from 0.
fn read_kind(text: &str, field: &Field) -> Result<DamageKind, InputError> {
    let numbered = text.parse::<usize>().ok().and_then(|index| DamageKind::ALL.get(index).copied());
    let word = squeezed(text);
    let named = DamageKind::ALL.iter().copied().find(|kind| kind.key() == word);
    match word.as_str() {
        "wahr" | "vrai" | "verdadero" => Ok(DamageKind::True),
        "magic" => Ok(DamageKind::Magical),
        _ => named.or(numbered).map_or_else(|| DamageKind::read(&text.into(), field), Ok),
    }
}

/// A cell format can add the field's own unit, as in `0.8 s` or `×1.2`, or a currency sign to gold.
fn without_unit<'a>(text: &'a str, field: &Field) -> &'a str {
    let signs: &[&str] =
        if matches!(field.key, "cost" | "gold") { &["gold", "g", "$", "€", "£"] } else { &[field.unit] };
    let bare = signs.iter().find_map(|sign| text.strip_suffix(sign).or(text.strip_prefix(sign)));
    bare.map(str::trim).filter(|bare| !bare.is_empty()).unwrap_or(text)
}

fn read_number(text: &str, field: &Field, percent_column: bool, convention: Convention) -> Result<Value, InputError> {
    let text = without_unit(text, field);
    let not_a_number = |_| field.must_be("a number", &text.into());
    let mark = convention.mark_for(text);
    let typed = number::read(text, mark.unwrap_or(DecimalMark::Point)).map_err(not_a_number)?;
    // A form takes 2m for two million, but in a cell it may as well be minutes or metres.
    if text.ends_with(['m', 't', 'b']) {
        return Err(field.must_be("a number with no unit", &text.into()));
    }
    if typed.ambiguous && mark.is_none() {
        let other = number::plain(number::read(text, DecimalMark::Comma).map_err(not_a_number)?.value);
        return Err(InputError::here(format!(
            "{} is ambiguous: it could be {} or {other}. Write it without a thousands separator, or say which decimal mark the sheet uses.",
            quoted(text),
            number::plain(typed.value),
        )));
    }
    let is_share = field.max == 1.0;
    let value = if typed.percent || percent_column {
        if !is_share && field.unit != "×" {
            return Err(field.must_be("a plain number and not a percentage", &text.into()));
        }
        if !typed.percent && is_share && typed.value > 0.0 && typed.value < 1.0 {
            let (text, number) = (quoted(text), number::plain(typed.value));
            let message =
                format!("{text} is ambiguous under a header with %. Write {number}%, or take the % out of the header.");
            return Err(InputError::here(message));
        }
        // Moving the decimal point in text keeps 30.1% exactly 0.301, which dividing would not.
        number::read(&format!("{}e-2", number::plain(typed.value)), DecimalMark::Point).map_err(not_a_number)?.value
    } else {
        typed.value
    };
    field.check_number(value).map_err(|mut error| {
        if is_share && !typed.percent && value > 1.0 && value <= 100.0 {
            error.message += &format!(" For a percentage, write {}%.", number::plain(value));
        }
        error
    })?;
    Ok(json_number(value))
}
