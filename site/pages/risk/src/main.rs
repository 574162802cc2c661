//! The /risk/ page.

mod answer;
mod details;

use combat_dice::risk::{Risk, RiskResult};
use combat_site::prelude::*;

fn main() {
    combat_site::start(vec![Tool::new::<Risk>("Risk", view, answer::as_text)]);
}

fn view(answers: Answers<RiskResult>) -> AnyView {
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
    let stepper = |path: &str| view! { <NumberField path=path.trim_end_matches('.') stepper=true /> }.into_any();
    view! {
        <Fields>{stepper("attackers")} {stepper("defenders")}</Fields>
        <ListField path="then" noun="next territory" new_item=|_| json!(1) item=stepper />
        <Fold title="Stopping early, capitals" paths="stop_at defender_dice">
            <Fields>{stepper("stop_at")} {stepper("defender_dice")}</Fields>
        </Fold>
    }
    .into_any()
}
