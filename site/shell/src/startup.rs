//! Builds the page in stages, each in a task of its own, so that no one task holds up a slow phone.
//!
//! The placeholder stays until the form and the answer are there. What comes later cannot move anything on screen.

use std::sync::Mutex;
use std::time::Duration;

use leptos::prelude::*;

use crate::reactive::when;

/// In the order that they come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Shell,
    Tool,
    Inputs,
    Calculation,
    Answer,
    Shown,
    Charts,
    Details,
    Folds,
    Done,
}

thread_local! {
    static REACHED: ArcRwSignal<Stage> = ArcRwSignal::new(Stage::Shell);
}

pub(crate) fn begin() {
    use Stage::*;
    go_through(&[Tool, Inputs, Calculation, Answer, Shown, Charts, Details, Folds, Done]);
}

fn go_through(stages: &'static [Stage]) {
    let [next, later @ ..] = stages else { return };
    let advance = move || {
        if let (Stage::Shown, Ok(Some(placeholder))) = (next, document().query_selector("#calculator > .loading")) {
            placeholder.remove();
        }
        REACHED.with(|reached| reached.set(*next));
        go_through(later);
    };
    set_timeout(advance, Duration::ZERO);
}

/// Tracked until the stage has come, and no longer.
pub(crate) fn has_reached(stage: Stage) -> bool {
    REACHED.with(|reached| reached.get_untracked() >= stage || reached.get() >= stage)
}

/// Whether the page is on screen, so that it can be measured. Tracked until it is.
pub fn is_laid_out() -> bool {
    has_reached(Stage::Charts)
}

/// Builds `view` at once if the stage has come, and otherwise when it does.
pub(crate) fn at_stage(stage: Stage, view: Children) -> AnyView {
    if untrack(|| has_reached(stage)) {
        return view();
    }
    let view = Mutex::new(Some(view));
    when(move || has_reached(stage), move || view.lock().ok().and_then(|mut view| Some(view.take()?())).into_any())
}
