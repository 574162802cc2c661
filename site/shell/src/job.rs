use std::time::Duration;

use combat_core::{Budget, InputError};
use leptos::prelude::*;
use serde_json::Value;

use crate::reactive::effect;
use crate::startup::{Stage, has_reached};
use crate::tool::{AnyOutput, Engine};
use crate::worker::{Background, Report};

/// A partial result waits this long for the whole one, so that figures do not flicker away between keystrokes.
const GRACE: Duration = Duration::from_millis(120);

/// A calculation that follows an input. It is tried within one frame, and moves to a worker if that is too little.
#[derive(Clone, Copy)]
pub(crate) struct Job {
    /// The last result, which outlives a bad input.
    pub(crate) output: RwSignal<Option<AnyOutput>>,
    pub(crate) error: RwSignal<Option<InputError>>,
    /// The share done while a worker has the input.
    pub(crate) progress: RwSignal<Option<f64>>,
    /// Whether the worker has taken long enough for the user to be told.
    pub(crate) slow: RwSignal<bool>,
}

impl Job {
    /// A null input means that there is nothing to ask. `first_try` gives the budget for the main thread.
    pub(crate) fn follow(
        engine: Engine,
        input: Signal<Value>,
        error: RwSignal<Option<InputError>>,
        first_try: fn() -> Budget,
    ) -> Self {
        let job =
            Self { output: RwSignal::new(None), error, progress: RwSignal::new(None), slow: RwSignal::new(false) };
        let background = Background::default();
        let waiting = StoredValue::new(None::<TimeoutHandle>);
        let stop_waiting = move || waiting.try_get_value().flatten().map(|timer| timer.clear());
        effect(move || {
            if !has_reached(Stage::Calculation) {
                return;
            }
            background.cancel();
            stop_waiting();
            let input = input.read();
            if input.is_null() {
                job.output.set(None);
                return job.settle(None);
            }
            let budget = first_try();
            let attempt = (engine.run)(&input, &budget);
            if !budget.ran_out() {
                return job.settle(Some(attempt));
            }
            job.progress.set(Some(0.0));
            waiting.set_value(set_timeout_with_handle(move || job.show_partial(attempt.ok()), GRACE).ok());
            background.run(engine, &input, move |report| match report {
                Report::Progress(share) => drop(job.progress.try_set(Some(share))),
                Report::Done(answer) => {
                    stop_waiting();
                    job.settle(Some(answer));
                }
            });
        });
        job
    }

    fn show_partial(self, partial: Option<AnyOutput>) {
        if self.slow.try_set(true).is_none() && partial.is_some() {
            self.output.set(partial);
            self.error.set(None);
        }
    }

    fn settle(self, answer: Option<Result<AnyOutput, InputError>>) {
        if self.progress.try_set(None).is_some() {
            return;
        }
        self.slow.set(false);
        let error = answer.and_then(|answer| answer.map(|output| self.output.set(Some(output))).err());
        self.error.set(error);
    }
}
