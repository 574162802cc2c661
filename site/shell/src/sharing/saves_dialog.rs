use combat_core::number::plural;
use leptos::prelude::*;

use super::saves::{self, Imported, Save};
use crate::browser::{download, on_window};
use crate::page::Page;
use crate::widgets::{Button, FileButton, Look, dynamic, when};

const MOST_FILE_BYTES: usize = 10_000_000;
const MOST_PROBLEMS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
struct Shelf {
    page: Page,
    open: RwSignal<bool>,
    saves: RwSignal<Vec<Save>>,
    deleted: RwSignal<Option<Save>>,
}

impl Shelf {
    fn refresh(self) {
        self.saves.set(saves::all().inspect_err(|message| self.page.notices.problem(message)).unwrap_or_default());
    }

    fn report(self, outcome: Result<(), &str>, done: &str) {
        match outcome {
            Ok(()) => self.page.notices.toast(done),
            Err(message) => self.page.notices.problem(message),
        }
        self.refresh();
    }

    fn save(self, name: &str) {
        let mut scenario = self.page.scenario();
        scenario.name = Some(if name.trim().is_empty() { "Untitled" } else { name.trim() }.to_owned());
        self.report(saves::add_text(&scenario.to_json()), "Saved");
    }

    fn import(self, file_name: &str, file: &[u8]) {
        let Imported { added, already_saved, problems } = match saves::import(file_name, file) {
            Ok(imported) => imported,
            Err(message) => return self.page.notices.problem(message),
        };
        let elsewhere = added.iter().filter(|scenario| !self.page.can_open(scenario)).count() as u64;
        let mut done = format!("{} imported", plural(added.len() as u64, "save", "saves"));
        for (count, what) in
            [(elsewhere, "for other pages"), (already_saved, "already here"), (problems.len() as u64, "refused")]
        {
            if count > 0 {
                done.push_str(&format!(", {count} {what}"));
            }
        }
        problems.iter().take(MOST_PROBLEMS_SHOWN).for_each(|problem| self.page.notices.problem(problem));
        self.report(Ok(()), &done);
    }

    fn export(self) {
        match self.saves.with(|saves| saves::export(saves)) {
            text if text.is_empty() => self.page.notices.toast("There are no saves to export yet"),
            text => download("combat-calculator-saves.jsonl", &text),
        }
    }

    fn row(self, save: Save) -> AnyView {
        let name = save
            .scenario
            .as_ref()
            .map_or("A save that cannot be read", |scenario| scenario.name.as_deref().unwrap_or("Untitled"));
        let (name, time, readable) = (name.to_owned(), save.time(), save.scenario.is_some());
        let (file_name, save) = (format!("{name}.json"), StoredValue::new(save));
        let open = move || {
            if let Some(scenario) = save.get_value().scenario {
                self.page.open(&scenario);
                self.open.set(false);
            }
        };
        let delete = move || {
            save.with_value(Save::delete);
            self.deleted.set(Some(save.get_value()));
            self.refresh();
        };
        view! {
            <li>
                <span class="save-name"><strong>{name}</strong> <small>{time}</small></span>
                {readable.then(|| view! { <Button label="Open" action=open /> })}
                <Button label="Download" icon="download" look=Look::Icon action=move || download(&file_name, &save.get_value().text) />
                <Button label="Delete" icon="trash" look=Look::Icon action=delete />
            </li>
        }
        .into_any()
    }

    fn list(self) -> AnyView {
        let belongs = |save: &Save| save.scenario.as_ref().is_none_or(|scenario| self.page.can_open(scenario));
        let rows: Vec<AnyView> = self.saves.get().into_iter().filter(belongs).map(|save| self.row(save)).collect();
        if rows.is_empty() {
            return view! { <p class="empty">"Nothing is saved for this page yet."</p> }.into_any();
        }
        view! { <ul class="saves">{rows}</ul> }.into_any()
    }
}

pub(super) fn view(page: Page, open: RwSignal<bool>) -> AnyView {
    let shelf = Shelf { page, open, saves: RwSignal::default(), deleted: RwSignal::default() };
    shelf.refresh();
    on_window("storage", move |_| shelf.refresh());
    let name = RwSignal::new(String::new());
    let save = move || {
        shelf.save(&name.get());
        name.set(String::new());
    };
    let undo = move || {
        if let Some(save) = shelf.deleted.get() {
            shelf.deleted.set(None);
            shelf.report(save.restore(), "Restored");
        }
    };
    view! {
        <div class="save-as">
            <div class="field">
                <label for="save-name">"Name this scenario"</label>
                <div class="control">
                    <input
                        id="save-name"
                        type="text"
                        maxlength="80"
                        autocomplete="off"
                        prop:value=move || name.get()
                        on:input=move |event| name.set(event_target_value(&event))
                        on:keydown=move |event| if event.key() == "Enter" { save() }
                    />
                </div>
            </div>
            <Button label="Save" look=Look::Primary action=save />
        </div>
        {dynamic(move || shelf.list())}
        <div class="actions">
            <Button label="Export all" icon="download" action=move || shelf.export() />
            <FileButton label="Import" most_bytes=MOST_FILE_BYTES action=move |name, file| shelf.import(&name, &file) />
            {when(move || shelf.deleted.with(Option::is_some), move || view! { <Button label="Undo delete" action=undo /> }.into_any())}
        </div>
        <p class="help">
            "Saves live in this browser only, and some browsers clear them after a week without a visit. "
            "Export them to keep a copy."
        </p>
    }
    .into_any()
}
