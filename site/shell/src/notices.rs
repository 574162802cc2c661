use std::time::Duration;

use leptos::prelude::*;

use crate::widgets::{Button, Look, dynamic};

const TOAST_TIME: Duration = Duration::from_secs(4);

/// Messages for the user that belong to no field.
#[derive(Clone, Copy)]
pub struct Notices {
    problems: RwSignal<Vec<String>>,
    toast: RwSignal<String>,
    toast_timer: StoredValue<Option<TimeoutHandle>>,
}

impl Notices {
    pub(crate) fn new() -> Self {
        Self { problems: RwSignal::default(), toast: RwSignal::default(), toast_timer: StoredValue::new(None) }
    }

    /// The page's notices.
    pub fn current() -> Self {
        crate::page::Page::current().notices
    }

    /// Says that something went well. It fades by itself.
    pub fn toast(self, text: &str) {
        self.toast.set(text.to_owned());
        if let Some(timer) = self.toast_timer.get_value() {
            timer.clear();
        }
        self.toast_timer.set_value(set_timeout_with_handle(move || self.toast.set(String::new()), TOAST_TIME).ok());
    }

    /// Says that something went wrong. It stays until it is dismissed.
    pub fn problem(self, text: &str) {
        if !self.problems.with_untracked(|problems| problems.iter().any(|problem| problem == text)) {
            self.problems.update(|problems| problems.push(text.to_owned()));
        }
    }

    pub(crate) fn clear(self) {
        self.problems.update(Vec::clear);
    }

    /// An open dialog covers the page, so each dialog shows the notices too.
    pub(crate) fn view(self) -> AnyView {
        let problem = move |(index, text): (usize, String)| {
            let dismiss = move || self.problems.update(|problems| drop(problems.remove(index)));
            view! {
                <div class="note problem">
                    <p>{text}</p>
                    <Button label="Dismiss" look=Look::Quiet action=dismiss />
                </div>
            }
        };
        view! {
            <div class="notices">
                <div role="alert">
                    {dynamic(move || self.problems.get().into_iter().enumerate().map(problem).collect_view().into_any())}
                </div>
                <p class="toast" role="status">{move || self.toast.get()}</p>
            </div>
        }
        .into_any()
    }
}
