use combat_core::combat::CombatResult;
use combat_site::prelude::*;

pub(crate) fn view(answers: Answers<CombatResult>) -> AnyView {
    let form = Form::current();
    let ally = move |_| json!({"attack": form.number("attack").unwrap_or(100.0), "hit_chance": 85});
    let counter = json!({"attack": 120, "hit_chance": 80, "your_health": 650, "your_defense": 20});
    view! {
        <Fieldset legend="Attacker" tone=Tone::Us>{numbers("", &["attack", "hit_chance"])}</Fieldset>
        <Fieldset legend="Target" tone=Tone::Them>{numbers("", &["health", "defense"])}</Fieldset>
        <Fold title="Crits, range and speed" paths="crit_chance crit_multiplier attack_max attacks_per_second">
            <Fields>{numbers("", &["crit_chance", "crit_multiplier", "attack_max", "attacks_per_second"])}</Fields>
        </Fold>
        <Fold title="Evasion and armor" paths="evasion armor_model armor_constant">
            <Fields>
                <ChoiceField path="armor_model" />
                <NumberField path="evasion" />
                {when(
                    move || form.text("armor_model") == "ratio" || form.has("armor_constant"),
                    || numbers("", &["armor_constant"]),
                )}
            </Fields>
        </Fold>
        <Fold title="More attackers" paths="allies">
            <ListField path="allies" noun="ally" new_item=ally item=ally_fields />
        </Fold>
        <Fold title="Duel" paths="counter">
            <OptionalGroup path="counter" initial=counter>{counter_fields()}</OptionalGroup>
        </Fold>
        {crate::goal::view(answers)}
    }
    .into_any()
}

fn ally_fields(ally: &str) -> AnyView {
    let (name, stats) = (
        format!("{ally}name"),
        numbers(ally, &["attack", "hit_chance", "crit_chance", "crit_multiplier", "attack_max"]),
    );
    view! { <Fields><TextField path=name /> {stats}</Fields> }.into_any()
}

fn counter_fields() -> AnyView {
    let theirs = ["attack", "hit_chance", "crit_chance", "crit_multiplier", "attack_max", "attacks_per_second"];
    view! {
        <ChoiceField path="counter.first" />
        <Fields>{numbers("counter.", &theirs)}</Fields>
        <Fields>{numbers("counter.", &["your_health", "your_defense", "your_evasion"])}</Fields>
    }
    .into_any()
}
