//! The findings, each of which leads to its field.

use combat_site::prelude::*;
use combat_tower::{Balance, Finding};

use crate::editor::Editor;

const SHOWN_AT_A_TIME: usize = 20;

pub(super) fn view(live: Live<Balance>, editor: Editor) -> AnyView {
    let shown = RwSignal::new(SHOWN_AT_A_TIME);
    let list = live.view(move |balance| {
        let items = balance.findings.iter().take(shown.get()).map(|finding| item(finding, editor));
        view! { <p>{summary(&balance.findings)}</p> <ul class="findings">{items.collect_view()}</ul> }.into_any()
    });
    let more =
        move || view! { <Button label="Show more" action=move || *shown.write() += SHOWN_AT_A_TIME /> }.into_any();
    view! { <Card title="Findings" class="wide">{list} {live.when(move |balance| balance.findings.len() > shown.get(), more)}</Card> }.into_any()
}

fn summary(findings: &[Finding]) -> String {
    let severe = findings.iter().filter(|finding| finding.severe).count();
    match findings.len() {
        0 => "Nothing is out of line.".to_owned(),
        all if severe == 0 => format!("Nothing severe, and {all} worth a look. Choose one to go to its field."),
        all => format!("{severe} severe, and {} worth a look. Choose one to go to its field.", all - severe),
    }
}

fn item(finding: &Finding, editor: Editor) -> AnyView {
    let path = finding.field.clone();
    view! {
        <li>
            <button type="button" class=if finding.severe { "severe" } else { "" } on:click=move |_| editor.go_to(&path)>
                <span class="severity">{if finding.severe { "Severe" } else { "Check" }}</span> " "
                <strong>{format!("{}: {}", finding.unit, finding.check.label().to_ascii_lowercase())}</strong> " "
                <span>{finding.message.clone()}</span>
            </button>
        </li>
    }
    .into_any()
}
