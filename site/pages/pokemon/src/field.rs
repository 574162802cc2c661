//! The editor of the field, which every tab that has one keeps at `field`.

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
    view! {
        <Fieldset legend="Field">
            <ChoiceField path="field.weather" none="None" />
            <ChoiceField path="field.terrain" none="None" />
            <FlagField path="field.doubles" />
        </Fieldset>
        {side("Your side", "field.attacker_side.")}
        {side("Their side", "field.defender_side.")}
        <Fold title="Rooms and auras" paths=paths("field.", &[ROOMS, AURAS].concat())>
            {flag_chips("field.", ROOMS)}
            {group("A third Pokémon's ability", "field.", AURAS)}
        </Fold>
    }
    .into_any()
}

fn group(title: &'static str, record: &str, keys: &[&str]) -> AnyView {
    view! { <p class="label">{title}</p> {flag_chips(record, keys)} }.into_any()
}

fn side(title: &'static str, record: &'static str) -> AnyView {
    let form = Form::current();
    let layers = move |key: &&str| {
        let path = [record, key].concat();
        let most = form.field(&path).max as i64;
        whole_menu(path, "", "", most, |layers| number::plural(layers.unwrap_or(0) as u64, "layer", "layers"))
    };
    view! {
        <Fold title paths=paths(record, &[SCREENS, HAZARDS, LAYERS, ALLIES, VOLATILES].concat())>
            {flag_chips(record, SCREENS)}
            {group("Hazards", record, HAZARDS)}
            <Fields>{LAYERS.iter().map(layers).collect_view()}</Fields>
            {group("From an ally", record, ALLIES)}
            {group("On the Pokémon", record, VOLATILES)}
        </Fold>
    }
    .into_any()
}
