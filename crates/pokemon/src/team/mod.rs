//! `pokemon-team`: teams in Pokémon Showdown's paste format.

mod lines;
mod member;
mod read;

use combat_core::{Budget, Calculator, InputError, Preset, input};
pub use member::Member;
use serde::{Deserialize, Serialize};

use crate::input::{PASTE, RULESET};
use crate::ruleset::Ruleset;

/// Reads a pasted team, and writes it out again tidily.
#[derive(Clone, Copy, Debug)]
pub struct PokemonTeam;

input! {
    /// The input of [`PokemonTeam`].
    pub struct TeamInput {
        ruleset: Ruleset = RULESET,
        paste: String = PASTE,
    }
}

/// The sets in a paste.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Team {
    /// Every set whose species could be read.
    pub team: Vec<Member>,
    /// How many those are.
    pub count: usize,
    /// What was left out or changed.
    pub problems: Vec<Problem>,
    /// The same sets as a paste.
    pub paste: String,
}

/// Something in a paste that was left out or changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// A sentence or two that name the cause.
    pub message: String,
}

impl Team {
    /// Reads as much of `paste` as it can.
    pub fn read(ruleset: Ruleset, paste: &str) -> Self {
        let (team, problems) = read::read(ruleset, paste);
        let paste = team.iter().map(Member::to_paste).collect::<Vec<_>>().join("\n");
        Self { count: team.len(), team, problems, paste }
    }
}

impl Calculator for PokemonTeam {
    const NAME: &'static str = "pokemon-team";
    const PAGE: &'static str = "pokemon";
    const SUMMARY: &'static str = "The sets in a Pokémon Showdown team paste, with any mistakes by line";
    const PRESETS: &'static [Preset] = &[Preset::new("Sand team", include_str!("../../presets/team.json"))];

    type Input = TeamInput;
    type Output = Team;

    fn calculate(input: &TeamInput, _: &Budget) -> Result<Team, InputError> {
        let team = Team::read(input.ruleset, &input.paste);
        match team.problems.first() {
            _ if team.count > 0 => Ok(team),
            Some(Problem { line, message }) => Err(InputError::new("paste", format!("Line {line}: {message}"))),
            None => Err(InputError::new("paste", "The paste has no Pokémon in it.")),
        }
    }
}
