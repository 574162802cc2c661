//! The browser's local storage, under this site's own prefix. An embed has none, so it cannot leak saved work.

use leptos::prelude::window;
use web_sys::Storage;

const PREFIX: &str = "combat-calc:";
const BLOCKED: &str = "This browser blocks storage here, so nothing can be saved. Copy the link to keep your work.";
const FULL: &str = "This browser’s storage is full, so this was not saved. Delete some saves, or copy the link.";

fn storage() -> Result<Storage, &'static str> {
    window().local_storage().ok().flatten().filter(|_| !super::is_embed()).ok_or(BLOCKED)
}

pub(crate) fn read(key: &str) -> Option<String> {
    storage().ok()?.get_item(&[PREFIX, key].concat()).ok()?
}

/// The error is a message for the user.
pub(crate) fn write(key: &str, text: &str) -> Result<(), &'static str> {
    storage()?.set_item(&[PREFIX, key].concat(), text).map_err(|_| FULL)
}

pub(crate) fn remove(key: &str) {
    if let Ok(storage) = storage() {
        drop(storage.remove_item(&[PREFIX, key].concat()));
    }
}

pub(crate) fn keys() -> Result<Vec<String>, &'static str> {
    let storage = storage()?;
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    Ok(all.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect())
}
