//! The /pokemon/ page.

mod controls;
mod damage;
mod editor;
mod field;
mod figures;
mod formula;
mod game;
mod picker;
mod report;
mod teams;

fn main() {
    combat_site::start(vec![damage::tool(), formula::tool()]);
}
