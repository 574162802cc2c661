//! A pasted team, ready to battle.

use combat_core::InputError;
use combat_core::input::Field;

use crate::battle::{Attack, Battler};
use crate::dex::Item;
use crate::input::MoveOptions;
use crate::ruleset::Ruleset;
use crate::stats::Build;
use crate::team::{Member, Problem, Team};

/// Four teams' worth. Of a longer paste, such as a whole box, the rest is left out.
const MOST_MEMBERS: usize = 24;

pub(super) const TERASTALLIZED: Field = Field::number("Terastallized", 1.0, MOST_MEMBERS as f64).at_most(MOST_MEMBERS);

#[derive(Default)]
pub(super) struct Squad {
    pub(super) fighters: Vec<Fighter>,
    /// What was wrong with the paste, as sentences.
    pub(super) notices: Vec<String>,
}

pub(super) struct Fighter {
    pub(super) member: Member,
    pub(super) battler: Battler,
    pub(super) attacks: Vec<Attack>,
}

/// Which of the input's two pastes.
#[derive(Clone, Copy)]
pub(super) enum Whose {
    Ours,
    Theirs,
}

impl Whose {
    fn key(self) -> &'static str {
        ["team", "opposing_team"][self as usize]
    }

    fn label(self) -> &'static str {
        ["Your team", "Their team"][self as usize]
    }
}

impl Squad {
    /// It may be empty.
    pub(super) fn read(ruleset: Ruleset, whose: Whose, paste: Option<&str>) -> Result<Self, InputError> {
        let Team { team, problems, .. } = Team::read(ruleset, paste.unwrap_or_default());
        let (label, count) = (whose.label(), team.len());
        let mut notices: Vec<_> =
            problems.iter().map(|Problem { line, message }| format!("{label}, line {line}: {message}")).collect();
        if count > MOST_MEMBERS {
            notices.push(format!("{label} has {count} Pokémon. Only the first {MOST_MEMBERS} are used."));
        }
        let fighters = team.into_iter().take(MOST_MEMBERS).map(|member| Fighter::new(ruleset, member));
        let fighters =
            fighters.collect::<Result<_, _>>().map_err(|error| InputError::new(whose.key(), error.message))?;
        Ok(Self { fighters, notices })
    }

    /// Refuses a paste with no Pokémon.
    pub(super) fn require(ruleset: Ruleset, whose: Whose, paste: Option<&str>) -> Result<Self, InputError> {
        let mut squad = Self::read(ruleset, whose, paste)?;
        if !squad.fighters.is_empty() {
            return Ok(squad);
        }
        let empty = || format!("{} has no Pokémon. Paste it in Pokémon Showdown's format.", whose.label());
        Err(InputError::new(whose.key(), squad.notices.drain(..).next().unwrap_or_else(empty)))
    }

    /// Gives their Tera types to the members at these places, counted from 1.
    pub(super) fn terastallize(&mut self, places: &[u8]) {
        for (place, fighter) in (1..).zip(&mut self.fighters) {
            fighter.battler.tera = fighter.member.tera.filter(|_| places.contains(&place));
        }
    }

    pub(super) fn members(&self) -> Vec<Member> {
        self.fighters.iter().map(|fighter| fighter.member.clone()).collect()
    }
}

impl Fighter {
    fn new(ruleset: Ruleset, member: Member) -> Result<Self, InputError> {
        let effort = member.evs.or(member.stat_points).unwrap_or_default();
        let build = Build { level: member.level, nature: member.nature, effort, ivs: member.ivs };
        let battler = Battler {
            ability: ruleset.find(&member.ability)?,
            held: member.item.as_deref().map_or(Ok(Item::Nothing), |name| ruleset.find(name))?,
            gender: member.gender,
            ..Battler::new(ruleset, ruleset.find(&member.species)?, build)
        };
        let attack = |name: &String| MoveOptions::default().resolve(ruleset, ruleset.find(name)?);
        let attacks = member.moves.iter().map(attack).collect::<Result<_, _>>()?;
        Ok(Self { member, battler, attacks })
    }
}
