use std::fmt;

use serde::{Deserialize, Serialize};

/// Why an input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct InputError {
    /// A dotted path within the input, such as `allies.0.attack`. Empty where no one field is at fault.
    pub field: String,
    /// A whole sentence that names the cause.
    pub message: String,
}

impl InputError {
    /// An error on `field`.
    pub fn new(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { field: field.into(), message: message.into() }
    }

    /// An error on the value being read. Whatever holds that value adds the path.
    pub fn here(message: impl Into<String>) -> Self {
        Self::new(String::new(), message)
    }

    /// The same error, as seen from the record or list that holds its field under `key`.
    #[must_use]
    pub fn under(mut self, key: &str) -> Self {
        self.field = if self.field.is_empty() { key.to_owned() } else { format!("{key}.{}", self.field) };
        self
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.field.is_empty() {
            write!(f, "{}: ", self.field)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for InputError {}
