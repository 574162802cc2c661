//! What the pages about one attacker and one target share: armor, and the links that carry numbers between them.

use combat_core::combat::{Combat, Missing};
use combat_core::dps::Dps;
use combat_core::ehp::Ehp;
use combat_core::engagement::Engagement;
use combat_core::firefight::Firefight;
use combat_core::input::from_json;
use combat_core::number::{self, decimal};
use combat_core::ttk::Ttk;
use combat_core::{Calculator, Loadout};
use leptos::prelude::*;
use serde_json::Value;

use crate::Form;
use crate::fields::{ChoiceField, numbers};
use crate::page::address_of;
use crate::widgets::{Card, dynamic, note, when};

/// Each calculator's name, page and label.
const DESTINATIONS: [(&str, &str, &str); 6] = [
    (Combat::NAME, Combat::PAGE, "Hits to defeat"),
    (Dps::NAME, Dps::PAGE, "DPS"),
    (Ehp::NAME, Ehp::PAGE, "Effective health"),
    (Ttk::NAME, Ttk::PAGE, "Time to kill"),
    (Engagement::NAME, Engagement::PAGE, "Quick team estimate"),
    (Firefight::NAME, Firefight::PAGE, "Exact firefight"),
];

/// A card of links that open the other calculators on the numbers of `C`, the open one.
/// `class` is the card's: `wide` fills a row.
pub fn carry_card<C: Calculator>(class: &'static str) -> AnyView
where
    Loadout: for<'a> From<&'a C::Input>,
{
    links(C::NAME, class, |input| from_json::<C::Input>(input).ok().map(|input| Loadout::from(&input)))
}

fn links(own: &'static str, class: &'static str, read: fn(&Value) -> Option<Loadout>) -> AnyView {
    let form = Form::current();
    let links = dynamic(move || {
        let Some(loadout) = form.input.with(read) else { return note("Fix the input to carry it over.") };
        let links = DESTINATIONS.iter().filter(|(name, ..)| *name != own).filter_map(|&(name, page, label)| {
            let address = address_of(page, &loadout.scenario(name)?);
            // A link to another tab of this page would leave the reader below its answer.
            Some(view! { <a class="button" href=address on:click=|_| window().scroll_to_with_x_and_y(0.0, 0.0)>{label}</a> })
        });
        view! { <div class="actions">{links.collect_view()}</div> }.into_any()
    });
    view! {
        <Card title="Take these numbers to" class>
            {links}
            <p class="help">"Their other fields start at typical values."</p>
        </Card>
    }
    .into_any()
}

/// The choice of `armor_model`, the number fields `keys`, and `armor_constant` where it counts.
pub fn armor_fields(keys: &[&str]) -> AnyView {
    let form = Form::current();
    let constant = when(
        move || form.text("armor_model").eq_ignore_ascii_case("ratio") || form.has("armor_constant"),
        || numbers("", &["armor_constant"]),
    );
    view! { <ChoiceField path="armor_model" /> {numbers("", keys)} {constant} }.into_any()
}

/// The number at `path` as a line of the working writes it. It does not track the input.
pub fn typed(form: Form, path: &str) -> String {
    number::rounded(untrack(|| form.number(path)).unwrap_or(0.0), 6)
}

/// The sum by which the input's `armor` turns a hit of `before` into `after`. `None` with no armor.
pub fn armor_sum(form: Form, before: f64, after: f64) -> Option<String> {
    let [armor, constant] = ["armor", "armor_constant"].map(|path| typed(form, path));
    let sum = match untrack(|| form.text("armor_model")).to_ascii_lowercase().as_str() {
        "percent" => format!("× (100% − {armor}% armor)"),
        "ratio" => format!("× {constant} ÷ ({armor} armor + {constant})"),
        _ => format!("− {armor} armor, at least 0,"),
    };
    (before != after).then(|| format!("{} {sum} = {}", decimal(before), decimal(after)))
}

/// A note for each figure that was past the work budget, unless a worker is still on it.
pub fn missing_notes(missing: &[Missing], is_partial: bool) -> AnyView {
    missing.iter().filter(|_| !is_partial).map(|missing| note(&missing.reason)).collect_view().into_any()
}

/// A time, or "Never".
pub fn seconds(time: Option<f64>) -> String {
    time.map_or_else(|| "Never".to_owned(), |time| format!("{} s", decimal(time)))
}

/// A new item for the list of `others`, with the values that the input itself has for `keys`.
pub fn copy_of_first(form: Form, keys: &[&str], kind: &str, index: usize) -> Value {
    let mut copy = serde_json::json!({"name": format!("{kind} {}", index + 2)});
    for key in keys.iter().filter(|key| form.has(key)) {
        copy[key] = form.get(key);
    }
    copy
}
