use std::fmt;

/// Something to tell the owner of a file, and where in the file it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The [`Source`](super::Source)'s name.
    pub file: String,
    /// From 1, as a spreadsheet numbers it.
    pub row: Option<usize>,
    /// Its letter and its header, such as `C (physical)`.
    pub column: Option<String>,
    /// One or more whole sentences.
    pub message: String,
}

impl Remark {
    pub(super) fn new(file: &str, message: impl Into<String>) -> Self {
        Self { file: file.to_owned(), row: None, column: None, message: message.into() }
    }

    pub(super) fn in_row(self, row: usize) -> Self {
        Self { row: Some(row), ..self }
    }

    pub(super) fn in_column(self, index: usize, header: &str) -> Self {
        let header: String = header.chars().filter(|letter| !letter.is_control()).take(40).collect();
        let letters = column_letters(index);
        Self { column: Some(if header.is_empty() { letters } else { format!("{letters} ({header})") }), ..self }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(row) = self.row {
            write!(f, ", row {row}")?;
        }
        if let Some(column) = &self.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", self.message)
    }
}

/// Why an import was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// At least one, and no more than the first 20.
    pub faults: Vec<Remark>,
}

impl Refusal {
    pub(super) const MOST_FAULTS: usize = 20;
}

impl From<Remark> for Refusal {
    fn from(fault: Remark) -> Self {
        Self { faults: vec![fault] }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faults.iter().map(Remark::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Refusal {}

/// A, B, … Z, AA, AB…
pub(super) fn column_letters(index: usize) -> String {
    let before = if index < 26 { String::new() } else { column_letters(index / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
