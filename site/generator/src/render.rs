//! Fills the templates. Every address is relative, so that the site works under any path.

use pulldown_cmark::{Options, Parser, html};

use crate::output::RELEASE_MARK;
use crate::pages::Page;

/// The templates, and the paths of the files that every page loads.
pub(crate) struct Shared {
    pub(crate) layout: String,
    pub(crate) home: String,
    pub(crate) calculator: String,
    pub(crate) card: String,
    pub(crate) style: String,
    pub(crate) boot: String,
    pub(crate) worker: String,
}

/// The paths of one page's own files.
pub(crate) struct Bundle {
    pub(crate) script: String,
    pub(crate) wasm: String,
    pub(crate) style: Option<String>,
}

pub(crate) fn home(shared: &Shared, pages: &[Page]) -> String {
    let names: Vec<&str> = pages.iter().map(|page| page.name.as_str()).collect();
    let description = format!("Exact odds for any fight, in your browser and offline: {}.", names.join(", "));
    fill(
        &shared.layout,
        &[
            ("attributes", &format!(r#"data-release="{RELEASE_MARK}" data-root="./""#)),
            ("title", "Combat Calculator: exact odds for any fight"),
            ("description", &escape(&description)),
            ("root", "./"),
            (
                "assets",
                &format!(r#"<link rel="stylesheet" href="{}"><script src="{}"></script>"#, shared.style, shared.boot),
            ),
            ("navigation", &navigation(pages, "", "./")),
            ("main", &fill(&shared.home, &[("cards", &cards(shared, pages.iter(), "./"))])),
        ],
    )
}

pub(crate) fn calculator(shared: &Shared, page: &Page, bundle: &Bundle, pages: &[Page]) -> String {
    let Bundle { script, wasm, style } = bundle;
    let (folder, worker) = (&page.folder, &shared.worker);
    let attributes = format!(
        r#"data-release="{RELEASE_MARK}" data-root="../" data-page="{folder}" data-script="../{script}" data-wasm="../{wasm}" data-worker="../{worker}""#
    );
    // The boot script comes before the styles, since a script waits for the styles above it and this one starts the wasm.
    let styles =
        [&shared.style].into_iter().chain(style).map(|style| format!(r#"<link rel="stylesheet" href="../{style}">"#));
    let assets = format!(r#"<script src="../{}"></script>{}"#, shared.boot, styles.collect::<String>());
    let related = page.related.iter().filter_map(|folder| pages.iter().find(|page| page.folder == *folder));
    let main = fill(
        &shared.calculator,
        &[
            ("heading", &escape(&page.heading)),
            ("question", &escape(&page.question)),
            ("description", &escape(&page.description)),
            ("guide", &markdown(&page.guide)),
            ("cards", &cards(shared, related, "../")),
        ],
    );
    fill(
        &shared.layout,
        &[
            ("attributes", &attributes),
            ("title", &escape(&format!("{}: {}", page.heading, page.question))),
            ("description", &escape(&page.description)),
            ("root", "../"),
            ("assets", &assets),
            ("navigation", &navigation(pages, folder, "../")),
            ("main", &main),
        ],
    )
}

fn navigation(pages: &[Page], open: &str, root: &str) -> String {
    let link = |page: &Page| {
        let current = if page.folder == open { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{root}{}/"{current}>{}</a>"#, page.folder, escape(&page.name))
    };
    pages.iter().map(link).collect()
}

fn cards<'a>(shared: &Shared, pages: impl Iterator<Item = &'a Page>, root: &str) -> String {
    let card = |page: &Page| {
        fill(
            &shared.card,
            &[
                ("address", &format!("{root}{}/", page.folder)),
                ("icon", &escape(&page.icon)),
                ("heading", &escape(&page.heading)),
                ("question", &escape(&page.question)),
                ("description", &escape(&page.description)),
            ],
        )
    };
    pages.map(card).collect()
}

/// A wide table scrolls by itself, by keyboard too, so that the page never does.
fn markdown(text: &str) -> String {
    let mut written = String::new();
    html::push_html(&mut written, Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION));
    // The Content-Security-Policy forbids the inline styles that align columns.
    for side in ["left", "right", "center"] {
        written = written.replace(&format!(r#"style="text-align: {side}""#), &format!(r#"class="align-{side}""#));
    }
    written.replace("<table>", r#"<div class="scroller" tabindex="0"><table>"#).replace("</table>", "</table></div>")
}

fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(template.to_owned(), |text, (name, value)| text.replace(&format!("{{{{{name}}}}}"), value))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
