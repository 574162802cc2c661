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
mod tools;

fn main() {
    let damage = damage::tool().on_enter(tools::enter::<combat_pokemon::PokemonMatchup>);
    let formula = formula::tool().on_enter(tools::pass_through);
    combat_site::start([damage].into_iter().chain(tools::all()).chain([formula]).collect());
}
