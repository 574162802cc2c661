//! Trunk's post-build hook. It turns the bundles in Trunk's staging folder into the finished site.

mod output;
mod pages;
mod render;
mod shrink;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use output::Output;
use pages::Page;
use render::{Bundle, Shared};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// In the order that they apply.
const STYLES: [&str; 8] = ["theme", "page", "icons", "buttons", "fields", "workbench", "figures", "embed"];

fn main() -> ExitCode {
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<()> {
    let folder =
        |name| env::var_os(name).map(PathBuf::from).ok_or(format!("{name} is not set: run scripts/build-site"));
    let (site, staging) = (folder("TRUNK_SOURCE_DIR")?.join("site"), folder("TRUNK_STAGING_DIR")?);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let mut output = Output::default();
    let shared = add_shared_files(&mut output, &site, &staging)?;

    // Only some bundles are there when `scripts/build-site` was given their names.
    let mut pages = Page::read_all(&site.join("pages"))?;
    pages.retain(|page| staging.join(format!("{}.js", page.folder)).exists());
    output.add("index.html", render::home(&shared, &pages));
    let mut over_budget = Vec::new();
    for page in &pages {
        let bundle = add_bundle(&mut output, page, &staging, is_release)?;
        let html = format!("{}/index.html", page.folder);
        output.add(&html, render::calculator(&shared, page, &bundle, &pages));
        let fetched = [&html, &bundle.script, &bundle.wasm, &shared.style, &shared.boot, &shared.worker];
        let fetched = fetched.into_iter().chain(&bundle.style).map(String::as_str);
        let kilobytes = output.gzipped_size(fetched.chain(["icon.svg", "manifest.webmanifest"])).div_ceil(1000);
        if is_release {
            eprintln!("/{}/ loads {kilobytes} KB gzipped, of {} KB allowed", page.folder, page.budget_kb);
            over_budget.extend((kilobytes > page.budget_kb).then_some(page.folder.as_str()));
        }
    }
    if !over_budget.is_empty() {
        return Err(format!("past the size budget in page.toml: {}", over_budget.join(", ")).into());
    }
    output.write(&staging, &read(&site.join("scripts/service-worker.js"))?)
}

fn add_shared_files(output: &mut Output, site: &Path, staging: &Path) -> Result<Shared> {
    for file in fs::read_dir(site.join("static"))? {
        let file = file?;
        output.add(&file.file_name().to_string_lossy(), fs::read(file.path())?);
    }
    output.add("embed.js", read(&site.join("scripts/embed.js"))?);
    let styles = STYLES.iter().map(|name| read(&site.join(format!("styles/{name}.css"))));
    let template = |name: &str| read(&site.join(format!("templates/{name}.html")));
    Ok(Shared {
        layout: read(&staging.join("index.html"))?,
        home: template("home")?,
        calculator: template("calculator")?,
        card: template("card")?,
        style: add_code(output, "site.css", &styles.collect::<Result<String>>()?)?,
        boot: add_code(output, "boot.js", &read(&site.join("scripts/boot.js"))?)?,
        worker: add_code(output, "worker.js", &read(&site.join("scripts/worker.js"))?)?,
    })
}

fn add_bundle(output: &mut Output, page: &Page, staging: &Path, is_release: bool) -> Result<Bundle> {
    let name = &page.folder;
    let (script, wasm) = (staging.join(format!("{name}.js")), staging.join(format!("{name}_bg.wasm")));
    if is_release {
        shrink::wasm(&wasm)?;
    }
    let bundle = Bundle {
        script: add_code(output, &format!("{name}.js"), &read(&script)?)?,
        wasm: output.add_asset(&format!("{name}.wasm"), fs::read(&wasm)?),
        style: page.style.as_ref().map(|style| add_code(output, &format!("{name}.css"), style)).transpose()?,
    };
    fs::remove_file(script).and(fs::remove_file(wasm))?;
    Ok(bundle)
}

fn add_code(output: &mut Output, name: &str, code: &str) -> Result<String> {
    Ok(output.add_asset(name, shrink::code(name, code)?))
}

fn read(file: &Path) -> Result<String> {
    Ok(fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?)
}
