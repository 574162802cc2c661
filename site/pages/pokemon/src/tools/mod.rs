//! The team tools' tabs.

mod coverage;
mod grid;
mod parts;
mod sharing;
mod speed;
mod spread;
mod versus_all;
mod weather;

use combat_site::Tool;
pub(crate) use sharing::{enter, pass_through};

pub(crate) fn all() -> [Tool; 6] {
    [spread::tool(), grid::tool(), versus_all::tool(), speed::tool(), coverage::tool(), weather::tool()]
}
