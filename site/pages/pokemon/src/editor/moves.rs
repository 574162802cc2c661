//! A Pokémon's four moves, and how each is used.

use std::rc::Rc;

use combat_pokemon::{MoveTraits, Names};
use combat_site::prelude::*;

use super::Editor;
use crate::controls::{flag_chip, paths, whole_menu};
use crate::picker::Picker;

const SLOTS: usize = 4;
/// The options that stay folded away. Crits and hits are beside the move.
const FOLDED: [&str; 4] = ["power", "damage_taken", "times_used", "stellar_first_use"];

impl Editor {
    fn move_name(self, slot: usize) -> String {
        self.form.text(&self.at(&format!("moves.{slot}")))
    }

    /// The path of a slot's options, with its dot.
    fn options_at(self, slot: usize) -> String {
        self.at(&format!("move_options.{slot}."))
    }

    fn traits(self, slot: usize) -> Memo<MoveTraits> {
        Memo::new(move |_| MoveTraits::of(self.ruleset.get(), &self.move_name(slot), &self.form.text(&self.at("item"))))
    }

    pub(crate) fn moves(self) -> AnyView {
        view! { <div class="moves"><p class="moves-label">"Moves"</p> {(0..SLOTS).map(|slot| self.slot(slot)).collect_view()}</div> }.into_any()
    }

    fn slot(self, slot: usize) -> AnyView {
        let (path, label) = (self.at(&format!("moves.{slot}")), format!("Move {}", slot + 1));
        let own = path.clone();
        let store = move |name| {
            self.form.set(&own, name);
            let options = self.at(&format!("move_options.{slot}"));
            if self.form.has(&options) {
                self.form.set(&options, Value::Null);
            }
        };
        let placeholder = Signal::stored(label.clone());
        let picker = Picker {
            label: label.clone(),
            class: "bare",
            placeholder,
            store: Rc::new(store),
            ..Picker::new(path, Names::Moves)
        };
        let traits = self.traits(slot);
        let hits = move || {
            let write = |hits: Option<i64>| hits.map_or_else(|| "Hits".to_owned(), |hits| format!("×{hits}"));
            let menu = |most: u8| whole_menu(self.options_at(slot) + "hits", "", "bare hits", most.into(), write);
            traits.get().most_hits.map(|most| untrack(|| menu(most))).into_any()
        };
        view! {
            <div class="slot chips" role="group" aria-label=format!("Slot {}", slot + 1)>
                {picker.view()}
                {fresh(hits)}
                {when(move || traits.get().has_power, move || flag_chip(self.options_at(slot) + "crit", "Crit"))}
            </div>
        }
        .into_any()
    }

    pub(crate) fn move_options(self) -> AnyView {
        let paths: String = (0..SLOTS).map(|slot| paths(&self.options_at(slot), &FOLDED)).collect();
        let slot = move |slot| {
            let name = Memo::new(move |_| self.move_name(slot));
            fresh(move || name.with(|name| untrack(|| self.folded_options(slot, name))))
        };
        view! { <Fold title="Move options" paths><div class="pairs">{(0..SLOTS).map(slot).collect_view()}</div></Fold> }
            .into_any()
    }

    fn folded_options(self, slot: usize, name: &str) -> AnyView {
        let traits = self.traits(slot);
        let option = |key: &'static str| {
            let path = self.options_at(slot) + key;
            let (label, own) = (format!("{name}: {}", self.form.field(&path).label), path.clone());
            let applies = move || match (key, traits.get()) {
                ("power", traits) => traits.has_power,
                ("damage_taken", traits) => traits.pays_back,
                ("times_used", traits) => traits.builds_up,
                (_, traits) => {
                    traits.has_power && self.form.text(&self.at("tera_type")).eq_ignore_ascii_case("Stellar")
                }
            };
            let control = move || match (key, path.clone(), label.clone()) {
                ("stellar_first_use", path, label) => view! { <FlagField path label class="wide" /> }.into_any(),
                (_, path, label) => view! { <NumberField path label placeholder="Its own" /> }.into_any(),
            };
            when(move || applies() || self.form.has(&own), control)
        };
        FOLDED.into_iter().map(option).collect_view().into_any()
    }
}
