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
        view! { <Fold title="Move options" paths>{(0..SLOTS).map(|slot| self.folded_options(slot)).collect_view()}</Fold> }.into_any()
    }

    fn folded_options(self, slot: usize) -> AnyView {
        let traits = self.traits(slot);
        let is_stellar = move || self.form.text(&self.at("tera_type")).eq_ignore_ascii_case("Stellar");
        let number = move |key: &'static str, applies: fn(MoveTraits) -> bool| {
            let is_shown = move || applies(traits.get()) || self.form.has(&(self.options_at(slot) + key));
            when(is_shown, move || numbers(&self.options_at(slot), &[key]))
        };
        let stellar =
            move || view! { <FlagField path=self.options_at(slot) + "stellar_first_use" class="wide" /> }.into_any();
        let fields = move || {
            view! {
                <fieldset class="list-item">
                    <legend>{move || self.move_name(slot)}</legend>
                    <div class="pairs">
                        {number("power", |it| it.has_power)}
                        {number("damage_taken", |it| it.pays_back)}
                        {number("times_used", |it| it.builds_up)}
                        {when(is_stellar, stellar)}
                    </div>
                </fieldset>
            }
            .into_any()
        };
        when(move || traits.with(|it| it.has_power || it.pays_back), fields)
    }
}
