//! The rule set, which every tab that has one keeps at `ruleset`.

use combat_core::input::from_json;
use combat_pokemon::{Ruleset, Stat};
use combat_site::prelude::*;

pub(crate) fn ruleset_of(input: &Value) -> Ruleset {
    from_json(&input["ruleset"]).unwrap_or(Ruleset::Gen9)
}

/// The open tab's rule set. Call it while building a view.
pub(crate) fn ruleset() -> Memo<Ruleset> {
    let form = Form::current();
    Memo::new(move |_| from_json(&form.get("ruleset")).unwrap_or(Ruleset::Gen9))
}

/// The choice of game. Changing it carries every Pokémon of the input over.
pub(crate) fn view() -> AnyView {
    let (form, frame) = (Form::current(), Frame::new("ruleset", ""));
    let button = |&game: &Ruleset| {
        let choose = move || {
            form.edit(|input| {
                carry_over(input, ruleset_of(input), game);
                set(input, "ruleset", game.key().into());
            });
        };
        toggle(game.label(), move || form.text("ruleset").eq_ignore_ascii_case(game.key()), choose)
    };
    let buttons: Vec<_> = Ruleset::ALL.iter().map(button).collect();
    let control =
        view! { <div class="segments" role="group" aria-labelledby=format!("{}-label", frame.id)>{buttons}</div> };
    frame.around("", control.into_any())
}

/// Takes `key` out of a record, whatever an edited link has put in the record's place.
pub(crate) fn take(record: &mut Value, key: &str) -> Value {
    record.as_object_mut().and_then(|members| members.remove(key)).unwrap_or_default()
}

/// Sets `key` of a record, or leaves it out if `value` is null.
pub(crate) fn set(record: &mut Value, key: &str, value: Value) {
    take(record, key);
    if let Some(slot) = (!value.is_null()).then(|| combat_core::slot_at(record, key)).flatten() {
        *slot = value;
    }
}

/// Converts every Pokémon within `value`.
pub(crate) fn carry_over(value: &mut Value, from: Ruleset, to: Ruleset) {
    match value {
        _ if from == to => {}
        Value::Object(members) if members.contains_key("species") => carry_pokemon_over(value, from, to),
        Value::Object(members) => members.values_mut().for_each(|member| carry_over(member, from, to)),
        Value::Array(items) => items.iter_mut().for_each(|item| carry_over(item, from, to)),
        _ => {}
    }
}

fn carry_pokemon_over(pokemon: &mut Value, from: Ruleset, to: Ruleset) {
    let (old, new) = (from.training(), to.training());
    let effort = take(pokemon, old.key);
    for stat in Stat::ALL {
        if let Some(amount) = effort[stat.key()].as_f64() {
            set(pokemon, &format!("{}.{}", new.key, stat.key()), new.convert(amount as u8, old).into());
        }
    }
    set(pokemon, "level", from.fixed_level().filter(|_| to.fixed_level().is_none()).into());
    take(pokemon, "current_hp");
    if !new.has_ivs {
        take(pokemon, "ivs");
    }
    if !to.has_tera() {
        take(pokemon, "tera_type");
    }
}
