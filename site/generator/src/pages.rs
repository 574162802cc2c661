use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::{Result, read};

/// A folder of `site/pages`: its `page.toml`, its guide and its styles.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    /// Its place in the navigation.
    order: u32,
    /// A word or two for the navigation.
    pub(crate) name: String,
    pub(crate) heading: String,
    /// The question that it answers, as a player would ask it.
    pub(crate) question: String,
    /// For search engines and the home page.
    pub(crate) description: String,
    /// An SVG path to stroke on a grid of 24.
    pub(crate) icon: String,
    /// The folders of the pages to suggest below the guide.
    pub(crate) related: Vec<String>,
    /// The most that it may load, gzipped, in thousands of bytes.
    pub(crate) budget_kb: usize,
    #[serde(skip)]
    pub(crate) folder: String,
    #[serde(skip)]
    pub(crate) guide: String,
    #[serde(skip)]
    pub(crate) style: Option<String>,
}

impl Page {
    pub(crate) fn read_all(pages: &Path) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for folder in fs::read_dir(pages)? {
            let (folder, name) = folder.map(|folder| (folder.path(), folder.file_name()))?;
            let settings = folder.join("page.toml");
            let page: Self =
                toml::from_str(&read(&settings)?).map_err(|error| format!("{}: {error}", settings.display()))?;
            all.push(Self {
                folder: name.to_string_lossy().into_owned(),
                guide: read(&folder.join("guide.md"))?,
                style: read(&folder.join("style.css")).ok(),
                ..page
            });
        }
        all.sort_by_key(|page| page.order);
        Ok(all)
    }
}
