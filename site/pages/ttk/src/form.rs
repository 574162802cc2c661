use combat_site::loadout::{armor_fields, copy_of_first};
use combat_site::prelude::*;

const BASICS: [&str; 3] = ["damage", "rounds_per_minute", "headshot_multiplier"];
const HANDLING: [&str; 5] = ["magazine", "reload_seconds", "burst_size", "burst_delay_seconds", "pellets"];
const AIM: [&str; 2] = ["accuracy", "headshot_chance"];

pub(crate) fn view() -> AnyView {
    let form = Form::current();
    let weapon = move |index| copy_of_first(form, &[&BASICS[..], &HANDLING, &["falloff"]].concat(), "Weapon", index);
    view! {
        <Fieldset legend="Weapon" tone=Tone::Us><TextField path="name" placeholder="Weapon 1" /> {numbers("", &BASICS)}</Fieldset>
        <Fieldset legend="Your aim">{numbers("", &AIM)}</Fieldset>
        <Fieldset legend="Target" tone=Tone::Them>{numbers("", &["health", "shield", "distance"])}</Fieldset>
        {weapon_folds("")}
        <Fold title="Armor" paths="armor armor_model armor_constant"><Fields>{armor_fields(&["armor"])}</Fields></Fold>
        <Fold title="Compare weapons" paths="others compare_by">
            <ChoiceField path="compare_by" />
            <ListField path="others" noun="other weapon" new_item=weapon item=other_weapon />
        </Fold>
    }
    .into_any()
}

fn number_fold(title: &'static str, weapon: &str, keys: &[&str]) -> AnyView {
    let (paths, fields) =
        (keys.iter().map(|key| [weapon, key, " "].concat()).collect::<String>(), numbers(weapon, keys));
    view! { <Fold title paths><Fields>{fields}</Fields></Fold> }.into_any()
}

/// `weapon` is the path of its record, with its dot.
fn weapon_folds(weapon: &str) -> AnyView {
    let (form, own) = (Form::current(), weapon.to_owned());
    let (path, list) = (format!("{weapon}falloff"), format!("{weapon}falloff"));
    let summary = Signal::derive(move || falloff_in_words(form, &list).unwrap_or_default());
    view! {
        {number_fold("Magazine, bursts, pellets", weapon, &HANDLING)}
        <Fold title="Damage fall-off" paths=path.clone() summary>
            <ListField path noun="fall-off" new_item=move |index| next_falloff(form, &own, index) item=falloff_fields />
        </Fold>
    }
    .into_any()
}

fn falloff_in_words(form: Form, list: &str) -> Option<String> {
    let last = form.count(list).checked_sub(1)?;
    let figure = |key: &str| form.number(&format!("{list}.{last}.{key}")).map(number::decimal);
    Some(format!("{} past {} m", figure("damage")?, figure("to").or(figure("from"))?))
}

/// A stretch that starts past the one before, and takes a quarter off what that left.
fn next_falloff(form: Form, weapon: &str, index: usize) -> Value {
    let before = index.checked_sub(1).map(|before| format!("{weapon}falloff.{before}."));
    let earlier = |key: &str| form.number(&[before.as_deref()?, key].concat());
    let from = earlier("to").or(earlier("from")).unwrap_or(0.0).ceil() as u32 + 20;
    let damage = earlier("damage").or(form.number(&format!("{weapon}damage"))).unwrap_or(0.0);
    json!({"from": from, "to": from + 20, "damage": (damage * 0.75) as u64})
}

fn falloff_fields(stretch: &str) -> AnyView {
    let fields = numbers(stretch, &["from", "to", "damage"]);
    view! { <Fields>{fields}</Fields> }.into_any()
}

fn other_weapon(weapon: &str) -> AnyView {
    let (name, basics) = (format!("{weapon}name"), numbers(weapon, &BASICS));
    let folds = (weapon_folds(weapon), number_fold("Your aim with it", weapon, &AIM));
    view! { <div class="stack"><Fields><TextField path=name /> {basics}</Fields> {folds}</div> }.into_any()
}
