//! Reads an expression's characters in one spelling, whatever their case, spacing or typography.

use std::ops::Range;

use super::Mistake;
use crate::limits;

struct Symbol {
    plain: char,
    typed: char,
    /// Its place in the text, spaces included.
    index: usize,
}

pub(super) struct Scanner {
    symbols: Vec<Symbol>,
    next: usize,
}

impl Scanner {
    pub(super) fn new(text: &str) -> Self {
        let symbols = text
            .chars()
            .enumerate()
            .filter(|&(_, typed)| !is_blank(typed))
            .map(|(index, typed)| Symbol { plain: plain(typed), typed, index })
            .collect();
        Self { symbols, next: 0 }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.symbols.get(self.next).map(|symbol| symbol.plain)
    }

    pub(super) fn sees_digit(&self) -> bool {
        self.peek().is_some_and(|next| next.is_ascii_digit())
    }

    /// Moves past `word` if it comes next.
    pub(super) fn take(&mut self, word: &str) -> bool {
        let length = word.chars().count();
        let found = self.symbols[self.next..].iter().take(length).map(|symbol| symbol.plain).eq(word.chars());
        if found {
            self.next += length;
        }
        found
    }

    /// Moves past the first of the spellings that comes next, and gives its meaning.
    pub(super) fn take_any<T: Copy>(&mut self, spellings: &[(&str, T)]) -> Option<T> {
        spellings.iter().find(|(word, _)| self.take(word)).map(|&(_, meaning)| meaning)
    }

    /// Reads a run of digits, if one comes next. A space ends it, so that `2d6 3` is not taken for `2d63`.
    pub(super) fn number(&mut self) -> Result<Option<i64>, Mistake> {
        let start = self.position();
        let mut value = None::<i64>;
        while let Some(digit) = self.peek().and_then(|next| next.to_digit(10)) {
            if value.is_some() && self.position() != self.since(start).end {
                break;
            }
            value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(digit.into()));
            self.next += 1;
        }
        match value {
            Some(value) if value > limits::TOTAL => Err(Mistake::new(self.since(start), limits::total_too_large())),
            Some(_) if self.peek() == Some('.') => {
                Err(Mistake::new(self.here(), "Only whole numbers can be used. For 1.5 times a roll, write *3/2."))
            }
            _ => Ok(value),
        }
    }

    /// Where the next character is.
    pub(super) fn position(&self) -> usize {
        self.here().start
    }

    /// From `start` to the end of what has been read.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        start..self.symbols[..self.next].last().map_or(start, |symbol| symbol.index + 1)
    }

    /// The next character's place, or the empty place at the end.
    pub(super) fn here(&self) -> Range<usize> {
        match self.symbols.get(self.next) {
            Some(symbol) => symbol.index..symbol.index + 1,
            None => self.since(0).end..self.since(0).end,
        }
    }

    pub(super) fn expected(&self, what: &str) -> Mistake {
        let reason = match self.symbols.get(self.next) {
            Some(symbol) => format!("Expected {what}, but found “{}”.", symbol.typed),
            None => format!("Expected {what}."),
        };
        Mistake::new(self.here(), reason)
    }
}

/// Spaces, and the invisible marks that come along with text copied from a PDF or a web page.
fn is_blank(typed: char) -> bool {
    typed.is_whitespace() || matches!(typed, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn plain(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '−' | '‐' | '‑' | '‒' | '–' | '—' => '-',
        '×' | '✕' | '·' | '⋅' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '！'..='～' => char::from_u32(typed as u32 - FULL_WIDTH_OFFSET).map_or(typed, plain),
        _ => typed.to_ascii_lowercase(),
    }
}
