//! Leptos's reactive parts behind boxed closures, so that each is compiled once and not once for every use.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::either::Either;
use leptos::prelude::*;

/// Runs `run` after the view is built, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    effect_boxed(Box::new(run));
}

fn effect_boxed(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| run());
}

/// A part of a view that is built anew whenever a signal that it reads changes.
pub fn dynamic(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    dynamic_boxed(Box::new(view))
}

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
    let flip = AtomicBool::new(false);
    dynamic(move || {
        let flipped = flip.fetch_not(Ordering::Relaxed);
        if flipped { Either::Left(view()) } else { Either::Right(view()) }.into_any()
    })
}
