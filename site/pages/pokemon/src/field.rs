//! The editor of the field.

use combat_site::prelude::*;

use crate::controls::{flag_chips, paths, whole_menu};

const ROOMS: &[&str] = &["gravity", "trick_room", "magic_room", "wonder_room"];
const AURAS: &[&str] =
    &["sword_of_ruin", "beads_of_ruin", "tablets_of_ruin", "vessel_of_ruin", "fairy_aura", "dark_aura"];
const SCREENS: &[&str] = &["reflect", "light_screen", "aurora_veil", "tailwind"];
const HAZARDS: &[&str] = &["stealth_rock", "sticky_web"];
const LAYERS: &[&str] = &["spikes", "toxic_spikes"];
const ALLIES: &[&str] = &["helping_hand", "friend_guard", "battery", "power_spot", "steely_spirit", "flower_gift"];
const VOLATILES: &[&str] = &["leech_seed", "salt_cure", "protect", "charge", "focus_energy", "power_trick"];

pub(crate) fn view() -> AnyView {
    view_at("field")
}

pub(crate) fn view_at(path: &str) -> AnyView {
    let record = format!("{path}.");
    let at = |key: &str| [&record, key].concat();
    let everyday = view! {
        <ChoiceField path=at("weather") none="None" />
        <ChoiceField path=at("terrain") none="None" />
        <FlagField path=at("doubles") />
    };
    let rare = (flag_chips(&record, ROOMS), group("A third Pokémon's ability", &record, AURAS));
    view! {
        <Fieldset legend="Field">{everyday}</Fieldset>
        {side("Your side", &at("attacker_side."))}
        {side("Their side", &at("defender_side."))}
        <Fold title="Rooms and auras" paths=paths(&record, &[ROOMS, AURAS].concat())>{rare}</Fold>
    }
    .into_any()
}

fn group(title: &'static str, record: &str, keys: &[&str]) -> AnyView {
    view! { <p class="label">{title}</p> {flag_chips(record, keys)} }.into_any()
}

fn side(title: &'static str, record: &str) -> AnyView {
    let menu = |key: &&str| {
        let path = [record, key].concat();
        let most = Form::current().field(&path).max as i64;
        whole_menu(path, "", "", most, |layers| number::plural(layers.unwrap_or(0) as u64, "layer", "layers"))
    };
    let layers: Vec<_> = LAYERS.iter().map(menu).collect();
    let content = vec![
        flag_chips(record, SCREENS),
        group("Hazards", record, HAZARDS),
        view! { <Fields>{layers}</Fields> }.into_any(),
        group("From an ally", record, ALLIES),
        group("On the Pokémon", record, VOLATILES),
    ];
    let paths = paths(record, &[SCREENS, HAZARDS, LAYERS, ALLIES, VOLATILES].concat());
    view! { <Fold title paths>{content}</Fold> }.into_any()
}
