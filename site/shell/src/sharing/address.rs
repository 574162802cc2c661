//! Keeps the address's fragment and the open scenario in step.

use std::cell::Cell;
use std::time::Duration;

use combat_core::link;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::on_window;
use crate::page::Page;

/// Safari throws after 100 history updates in 30 seconds, so the address waits for a pause in the typing.
const PAUSE: Duration = Duration::from_millis(300);

thread_local! {
    static PENDING: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

pub(crate) fn follow(page: Page) {
    read(page);
    Effect::new(move |previous: Option<()>| {
        page.tab().form.input.track();
        if previous.is_some()
            && let Some(timer) = PENDING.replace(set_timeout_with_handle(move || flush(page), PAUSE).ok())
        {
            timer.clear();
        }
    });
    on_window("hashchange", move |event| {
        // This event is queued, so a write that was due first may have replaced the link that caused it.
        if let Some(link) = js_sys::Reflect::get(&event, &"newURL".into()).ok().and_then(|link| link.as_string()) {
            replace(&link);
        }
        // The address has moved on, so a change still waiting is remembered but not written over it.
        settle_pending(page);
        page.notices.clear();
        read(page);
    });
    for leaving in ["focusout", "pagehide", "visibilitychange"] {
        on_window(leaving, move |_| flush(page));
    }
}

/// Ends the present history entry, so that Back returns to it.
pub(crate) fn start_new_entry(page: Page) {
    flush(page);
    drop(window().history().and_then(|history| history.push_state(&JsValue::NULL, "")));
}

/// A link that cannot be opened stays in the address until the user changes something, so that it can be retried.
fn read(page: Page) {
    let hash = location().hash().unwrap_or_default();
    let fragment = hash.strip_prefix('#').unwrap_or(&hash);
    if !link::is_scenario(fragment) {
        // A heading of the guide: the browser scrolls there first.
        return set_timeout(move || write(page), if fragment.is_empty() { Duration::ZERO } else { PAUSE });
    }
    let opened = link::decode(fragment).map_err(|error| error.to_string()).and_then(|scenario| page.visit(&scenario));
    if let Err(message) = opened {
        page.notices.problem(&message);
    }
    update_full_page_link(page);
}

fn settle_pending(page: Page) -> bool {
    let Some(timer) = PENDING.take() else { return false };
    timer.clear();
    for tab in page.tabs {
        tab.memory.remember(tab, page.notices);
    }
    true
}

fn flush(page: Page) {
    if settle_pending(page) {
        write(page);
    }
}

/// A scenario too large for a link leaves none, so that the address never shows an older one.
fn write(page: Page) {
    let address = format!("#{}", link::encode(&untrack(|| page.scenario())).unwrap_or_default());
    replace(&address);
    update_full_page_link(page);
}

fn replace(address: &str) {
    drop(window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address))));
}

fn update_full_page_link(page: Page) {
    if let (Some(anchor), Ok(link)) = (document().get_element_by_id("full-page"), untrack(|| page.link(""))) {
        drop(anchor.set_attribute("href", &link));
    }
}
