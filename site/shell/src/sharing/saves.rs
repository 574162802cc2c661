//! Named saves. Each has a storage key of its own and is never rewritten, so two tabs cannot lose each other's.

use combat_core::{Scenario, number};

use crate::browser::storage;

const PREFIX: &str = "save:";
const AUTOMATIC_NAME: &str = "Earlier work (kept automatically)";
const MOST_AUTOMATIC: usize = 10;

#[derive(Clone)]
pub(super) struct Save {
    key: String,
    pub(super) text: String,
    /// `None` if it is damaged or from a newer version.
    pub(super) scenario: Option<Scenario>,
}

impl Save {
    /// When it was saved, as the browser's language writes a time.
    pub(super) fn time(&self) -> String {
        let stamp = self.key[PREFIX.len()..].split('-').next().and_then(|stamp| stamp.parse::<u64>().ok());
        let date = stamp.map(|stamp| js_sys::Date::new(&(stamp as f64).into()));
        date.map(|date| date.to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED).into()).unwrap_or_default()
    }

    pub(super) fn delete(&self) {
        storage::remove(&self.key);
    }

    pub(super) fn restore(&self) -> Result<(), &'static str> {
        storage::write(&self.key, &self.text)
    }
}

pub(super) fn parse(text: &str) -> Option<Scenario> {
    Scenario::from_json(&serde_json::from_str(text).ok()?).ok()
}

/// Every save of every page, newest first.
pub(super) fn all() -> Result<Vec<Save>, &'static str> {
    let mut saves: Vec<Save> = Vec::new();
    for key in storage::keys()?.into_iter().filter(|key| key.starts_with(PREFIX)) {
        let text = storage::read(&key).unwrap_or_default();
        saves.insert(saves.partition_point(|save| save.key > key), Save { scenario: parse(&text), key, text });
    }
    Ok(saves)
}

pub(super) fn add_text(text: &str) -> Result<(), &'static str> {
    let (now, luck) = (js_sys::Date::now() as u64, (js_sys::Math::random() * 1e15) as u64);
    storage::write(&format!("{PREFIX}{now}-{luck}"), text)
}

/// Saves work that is about to be replaced, unless a save already holds it. Only the latest few such saves are kept.
pub(super) fn keep_earlier_work(mut earlier: Scenario) -> Result<(), &'static str> {
    let saves = all()?;
    let own = || {
        saves.iter().filter_map(|save| {
            Some((save, save.scenario.as_ref().filter(|saved| saved.calculator == earlier.calculator)?))
        })
    };
    if own().any(|(_, saved)| saved.input == earlier.input) {
        return Ok(());
    }
    let automatic = own().filter(|(_, saved)| saved.name.as_deref() == Some(AUTOMATIC_NAME));
    let outdated: Vec<&Save> = automatic.skip(MOST_AUTOMATIC - 1).map(|(save, _)| save).collect();
    earlier.name = Some(AUTOMATIC_NAME.to_owned());
    add_text(&earlier.to_json())?;
    outdated.into_iter().for_each(Save::delete);
    Ok(())
}

/// The readable saves, oldest first and one to a line, as `combat-calc run` takes them.
pub(super) fn export(saves: &[Save]) -> String {
    saves.iter().rev().filter_map(|save| Some(save.scenario.as_ref()?.to_json() + "\n")).collect()
}

/// What came of reading a file of saves.
#[derive(Default)]
pub(super) struct Imported {
    pub(super) added: Vec<Scenario>,
    pub(super) already_saved: u64,
    pub(super) problems: Vec<String>,
}

/// Adds the scenarios of a file to the saves. One with no name takes the file's.
pub(super) fn import(file_name: &str, file: &[u8]) -> Result<Imported, &'static str> {
    let saved: Vec<Scenario> = all()?.into_iter().filter_map(|save| save.scenario).collect();
    let mut imported = Imported::default();
    let scenarios = Scenario::read_all(file);
    if scenarios.is_empty() {
        return Err("That file is empty, so nothing was imported.");
    }
    for (index, scenario) in scenarios.into_iter().enumerate() {
        match scenario {
            Ok(mut scenario) => {
                scenario.name.get_or_insert_with(|| file_name.to_owned());
                if saved.contains(&scenario) || imported.added.contains(&scenario) {
                    imported.already_saved += 1;
                } else if let Err(message) = add_text(&scenario.to_json()) {
                    imported.problems.insert(0, message.to_owned());
                    break;
                } else {
                    imported.added.push(scenario);
                }
            }
            Err(error) => {
                let place = number::count(index as u64 + 1);
                imported.problems.push(format!("Entry {place} was not imported. {}", error.message));
            }
        }
    }
    Ok(imported)
}
