use std::ops::RangeInclusive;

use combat_site::prelude::*;

const MODIFIERS: &[&str] = &["hit_modifier", "wound_modifier", "hit_reroll", "wound_reroll"];
const SPECIAL_RULES: &[&str] =
    &["sustained_hits", "lethal_hits", "devastating_wounds", "spills_over", "critical_hit", "critical_wound"];

pub(crate) fn view() -> AnyView {
    let form = Form::current();
    let new_weapon = |_| json!({"attacks": "4", "hit": 3, "wound": 4, "damage": "1"});
    let needs_toughness = move || {
        let later = (0..form.count("more_weapons")).map(|index| format!("more_weapons.{index}.wound"));
        form.has("toughness") || ["wound".to_owned()].into_iter().chain(later).any(|wound| !form.has(&wound))
    };
    view! {
        <Fieldset legend="Weapon" tone=Tone::Us><div class="wide stack">{weapon("")}</div></Fieldset>
        <ListField path="more_weapons" noun="other weapon" new_item=new_weapon item=|at| view! { <div class="stack">{weapon(at)}</div> }.into_any() />
        <Fieldset legend="Target unit" tone=Tone::Them>
            <NumberField path="models" stepper=true />
            <NumberField path="wounds_per_model" stepper=true />
            {roll("save".to_owned(), 2..=7, "None")}
            {roll("invulnerable_save".to_owned(), 2..=6, "None")}
            {roll("feel_no_pain".to_owned(), 2..=6, "None")}
            {when(needs_toughness, || stepper("toughness".to_owned()))}
        </Fieldset>
        <Fold title="Cover and other defenses" paths="save_modifier save_reroll damage_reduction">
            <Fields>
                {stepper("save_modifier".to_owned())}
                {stepper("damage_reduction".to_owned())}
                <ChoiceField path="save_reroll" menu=true />
            </Fields>
        </Fold>
    }
    .into_any()
}

/// The fields of the weapon whose paths start with `at`.
fn weapon(at: &str) -> AnyView {
    let (form, at) = (Form::current(), StoredValue::new(at.to_owned()));
    let path = move |key: &str| at.get_value() + key;
    let paths = |keys: &[&str]| keys.iter().map(|key| path(key)).collect::<Vec<_>>().join(" ");
    let flag = move |key: &str| view! { <FlagField path=path(key) class="wide" /> }.into_any();
    view! {
        <Fields>
            {stepper(path("copies"))}
            <TextField path=path("attacks") class="code" placeholder="2 or d6" />
            {roll(path("hit"), 1..=6, "")}
            {roll(path("wound"), 1..=6, "By strength")}
            {when(move || !form.has(&path("wound")), move || stepper(path("strength")))}
            {stepper(path("armor_penetration"))}
            <TextField path=path("damage") class="code" placeholder="1 or d3" />
        </Fields>
        <Fold title="Modifiers and rerolls" paths=paths(MODIFIERS)>
            <Fields>
                {stepper(path("hit_modifier"))}
                {stepper(path("wound_modifier"))}
                <ChoiceField path=path("hit_reroll") menu=true />
                <ChoiceField path=path("wound_reroll") menu=true />
            </Fields>
        </Fold>
        <Fold title="Criticals and name" paths=paths(SPECIAL_RULES) + " " + &path("name")>
            <Fields>
                {stepper(path("critical_hit"))}
                {stepper(path("critical_wound"))}
                <TextField path=path("sustained_hits") class="code" />
                <TextField path=path("name") />
            </Fields>
            <div>{flag("lethal_hits")} {flag("devastating_wounds")} {flag("spills_over")}</div>
        </Fold>
    }
    .into_any()
}

fn stepper(path: String) -> AnyView {
    view! { <NumberField path stepper=true /> }.into_any()
}

/// A menu of the d6 rolls that can be needed. `none` names the option that leaves the field out.
fn roll(path: String, faces: RangeInclusive<u8>, none: &'static str) -> AnyView {
    let label = |face: u8| if face == 1 { "Automatic".to_owned() } else { format!("{face}+") };
    let options = faces.map(|face| (face.to_string(), label(face))).collect();
    view! { <ChoiceField path options none menu=true /> }.into_any()
}
