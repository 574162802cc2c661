//! The /ehp/ page.

mod answer;
mod details;

use combat_core::ehp::{Ehp, EhpResult};
use combat_site::loadout::armor_fields;
use combat_site::prelude::*;

fn main() {
    combat_site::start(vec![Tool::new::<Ehp>("Effective health", view, answer::as_text)]);
}

fn view(answers: Answers<EhpResult>) -> AnyView {
    view! {
        <Workbench
            inputs=form()
            headline=answers.show(|result| result.view(answer::top))
            answer=answers.show(answer::body)
            details=answers.show(details::view)
        />
    }
    .into_any()
}

fn form() -> AnyView {
    view! {
        <Fieldset legend="Defender" tone=Tone::Us>{numbers("", &["health", "evasion"])}</Fieldset>
        <Fields>{armor_fields(&["armor"])}</Fields>
        <Fieldset legend="Attacker" tone=Tone::Them>
            {numbers("", &["percent_penetration", "flat_penetration", "incoming_hit"])}
        </Fieldset>
        <Fieldset legend="Prices">{numbers("", &["health_cost", "armor_cost"])}</Fieldset>
        <Fold title="Shield" paths="shield shield_unarmored">
            <Fields><NumberField path="shield" /> <FlagField path="shield_unarmored" /></Fields>
        </Fold>
    }
    .into_any()
}
