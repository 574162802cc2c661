//! The ways that a scenario leaves the page and comes back.

pub(crate) mod address;
mod embed_dialog;
pub(crate) mod memory;
pub(crate) mod messages;
mod saves;
mod saves_dialog;

use leptos::prelude::*;

use crate::browser::{copy, is_embed, manual_copy_dialog};
use crate::page::Page;
use crate::widgets::{Button, Dialog};

/// Copy, save and embed. An embed has only the link to its full page.
#[component]
pub(crate) fn Toolbar() -> impl IntoView {
    let page = Page::current();
    if is_embed() {
        return manual_copy_dialog();
    }
    let copy_link = move || match page.link("") {
        Ok(link) => copy("Link", link),
        Err(error) => page.notices.problem(&error.to_string()),
    };
    let copy_result = move || match page.result.get().and_then(|result| (page.tab().tool.as_text)(&result)) {
        Some(text) => copy("Result", format!("{text}\n{}", page.link("").unwrap_or_default())),
        None => page.notices.toast("There is no result to copy until the input is answered"),
    };
    let (saves_open, embed_open) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="toolbar" role="group" aria-label="Share and save">
            <Button label="Copy link" icon="link" action=copy_link />
            <Button label="Copy result" icon="copy" action=copy_result />
            <Button label="Saves" icon="save" action=move || saves_open.set(true) />
            <Button label="Embed" icon="code" action=move || embed_open.set(true) />
        </div>
        <Dialog title="Saves" open=saves_open>{saves_dialog::view(page, saves_open)}</Dialog>
        <Dialog title="Embed this calculator" open=embed_open>{embed_dialog::view(page)}</Dialog>
        {manual_copy_dialog()}
    }
    .into_any()
}
