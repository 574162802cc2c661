//! The last scenario of each calculator, which its page opens on next time.

use combat_core::Scenario;
use leptos::prelude::*;
use serde_json::Value;

use super::saves;
use crate::Notices;
use crate::browser::{is_embed, site_data, storage};
use crate::page::Tab;

pub(crate) struct Memory {
    key: String,
    edits_remembered: StoredValue<u32>,
    /// What is stored, as far as this tab knows, while the form is a continuation of it.
    continues: StoredValue<Option<String>>,
    /// Another tab's work is set aside once, and not on every turn that the two tabs take.
    has_set_aside: StoredValue<bool>,
    has_warned: StoredValue<bool>,
}

impl Memory {
    /// The memory of `calculator`, with the input in it.
    pub(crate) fn recall(calculator: &str, notices: Notices) -> (Self, Option<Value>) {
        let key = format!("last:{calculator}");
        let stored = storage::read(&key);
        let scenario = stored.as_deref().and_then(saves::parse).filter(|scenario| scenario.calculator == calculator);
        if stored.is_some() && scenario.is_none() {
            notices
                .problem("Your last scenario here cannot be read. It is kept, and moves to Saves when you next edit.");
        }
        let memory = Self {
            key,
            edits_remembered: StoredValue::new(0),
            continues: StoredValue::new(stored.filter(|_| scenario.is_some())),
            has_set_aside: StoredValue::new(false),
            has_warned: StoredValue::new(false),
        };
        (memory, scenario.map(|scenario| scenario.input))
    }

    /// The form now holds something else than what is stored.
    pub(crate) fn note_visit(&self) {
        self.continues.set_value(None);
        self.has_set_aside.set_value(false);
    }

    /// Stores the tab's scenario if the user has changed it.
    pub(crate) fn remember(&self, tab: &Tab, notices: Notices) {
        let edits = tab.form.edits.get_untracked();
        if is_embed() || edits == self.edits_remembered.get_value() {
            return;
        }
        self.edits_remembered.set_value(edits);
        let text = Scenario::new(tab.tool.engine.name, tab.form.input.get_untracked()).to_json();
        match self.set_aside(tab, &text).and_then(|()| storage::write(&self.key, &text)) {
            Ok(()) => self.continues.set_value(Some(text)),
            Err(message) if !self.has_warned.get_value() => {
                self.has_warned.set_value(true);
                notices.problem(message);
            }
            Err(_) => {}
        }
    }

    /// Turns stored work that the form does not continue into a save, before it is replaced.
    fn set_aside(&self, tab: &Tab, replacement: &str) -> Result<(), &'static str> {
        let Some(stored) = storage::read(&self.key) else { return Ok(()) };
        if self.has_set_aside.get_value()
            || stored == replacement
            || self.continues.get_value().as_ref() == Some(&stored)
        {
            return Ok(());
        }
        match saves::parse(&stored) {
            Some(earlier) if tab.tool.presets.iter().any(|preset| preset.input() == earlier.input) => {}
            Some(earlier) => saves::keep_earlier_work(earlier)?,
            None => saves::add_text(&stored)?,
        }
        self.has_set_aside.set_value(true);
        Ok(())
    }
}

fn open_tab_key() -> String {
    format!("tab:{}", site_data("page"))
}

pub(crate) fn last_open_tab() -> String {
    storage::read(&open_tab_key()).unwrap_or_default()
}

/// Losing this loses no work, so a failure is not worth a message.
pub(crate) fn note_open_tab(calculator: &str) {
    storage::write(&open_tab_key(), calculator).ok();
}
