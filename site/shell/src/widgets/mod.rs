//! The parts that answers are laid out with.

mod buttons;
mod dialog;
mod distribution;
mod figures;
mod table;
mod workbench;

pub use buttons::{Button, FileButton, Look, toggle};
pub use dialog::{Dialog, read_only_text};
pub use distribution::{Reading, distribution_plot, distribution_table, fine_chance, reading_picker};
pub use figures::{Stat, Step, Tone, headline, note, odds_bar, stats, working};
use leptos::prelude::*;
pub use table::{Cell, DataTable, Table};
pub use workbench::{Card, Workbench, progress_bar};

/// A part of a view that is built anew whenever a signal that it reads changes.
pub fn dynamic(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    dynamic_boxed(Box::new(view))
}

/// Boxed, so that the machinery is compiled once and not for each closure.
fn dynamic_boxed(view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    (move || view()).into_any()
}

/// Builds `view` each time that `condition` comes to hold, and shows it while it does.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    when_boxed(Box::new(condition), Box::new(view))
}

fn when_boxed(condition: Box<dyn Fn() -> bool + Send + Sync>, view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let holds = Memo::new(move |_| condition());
    dynamic(move || if holds.get() { untrack(&view) } else { ().into_any() })
}

/// A part of a view that is thrown away and built afresh when a signal that it reads changes.
///
/// [`dynamic`] reuses the elements that are already there, which is quicker and keeps the focus. This one suits a
/// change of subject, where an open fold or a scroll position should not carry over.
pub fn fresh(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let flip = std::sync::atomic::AtomicBool::new(false);
    dynamic(move || {
        let flipped = flip.fetch_not(std::sync::atomic::Ordering::Relaxed);
        if flipped { leptos::either::Either::Left(view()) } else { leptos::either::Either::Right(view()) }.into_any()
    })
}
