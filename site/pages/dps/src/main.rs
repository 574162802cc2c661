//! The /dps/ page.

mod answer;
mod details;
mod form;

use combat_core::dps::{Dps, DpsResult};
use combat_site::prelude::*;

fn main() {
    combat_site::start(vec![Tool::new::<Dps>("DPS", view, answer::as_text)]);
}

fn view(answers: Answers<DpsResult>) -> AnyView {
    view! {
        <Workbench
            inputs=form::view()
            headline=answers.show(|result| result.view(answer::top))
            answer=answers.show(answer::body)
            details=answers.show(details::view)
        />
    }
    .into_any()
}
