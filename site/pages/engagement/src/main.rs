//! The /engagement/ page.

mod estimate;
mod even;
mod firefight;
mod firefight_details;
mod matchups;

use combat_core::Calculator;
use combat_core::engagement::Engagement;
use combat_core::firefight::{Firefight, FirefightAdvice};
use combat_site::prelude::*;

fn main() {
    combat_site::start(vec![
        Tool::new::<Engagement>("Quick estimate", estimate::view, estimate::as_text),
        Tool::new::<Firefight>("Exact firefight", firefight::view, firefight::as_text)
            .also_runs::<FirefightAdvice>()
            .opens(FirefightAdvice::NAME, Value::clone),
    ]);
}

/// Each team's size and its number fields `keys`, and a button that swaps the two.
fn team_fields(keys: &'static [&'static str]) -> AnyView {
    let form = Form::current();
    let team = |legend: &'static str, tone, record: &'static str| {
        view! {
            <Fieldset legend tone>
                <NumberField path=format!("{record}size") stepper=true />
                {numbers(record, keys)}
            </Fieldset>
        }
    };
    let swap = move || {
        let (team, opponent) = (form.get("team"), form.get("opponent"));
        form.set("team", opponent);
        form.set("opponent", team);
    };
    view! {
        {team("Your team", Tone::Us, "team.")}
        {team("Their team", Tone::Them, "opponent.")}
        <div class="actions"><Button label="Swap sides" icon="swap" action=swap /></div>
    }
    .into_any()
}

/// A remark with a button that acts on it.
fn offer(text: String, label: String, action: Box<dyn Fn()>) -> AnyView {
    view! { <div class="note interactive"><p>{text}</p> <Button label action /></div> }.into_any()
}
