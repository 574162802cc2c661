//! Every ability, technology, card and leader that changes a battle. Each is one entry that hooks into named steps.

mod action_cards;
mod faction_abilities;
mod faction_units;
mod hook;
mod leaders;
mod moves;
mod surroundings;
mod technologies;

use std::fmt;

use combat_core::InputError;
use combat_core::input::{Field, Readable, Shape, Value, unknown_name};

use crate::faction::Faction;
use crate::rules::Theatre;
use crate::scenario::{Battle, Place};
use crate::sides::{Side, Sides};
use crate::unit::Unit;
pub(crate) use hook::{Action, Hook};

combat_core::choice! {
    /// Where an effect comes from.
    pub enum EffectKind {
        Faction = ("faction", "Faction abilities"),
        Technology = ("technology", "Technologies"),
        ActionCard = ("action-card", "Action cards"),
        /// These can serve any faction.
        Leader = ("leader", "Leaders and notes"),
        Surroundings = ("surroundings", "System, laws, relics"),
        Galvanize = ("galvanize", "Galvanized"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uses {
    Always,
    /// It has as many uses as its count, and its hooks spend them.
    Charges,
    /// It lasts as many rounds as its count, from the first.
    Rounds,
}

/// An ability, technology, card or leader that changes a battle.
#[derive(Clone, Copy)]
pub struct Effect {
    /// As a scenario spells it.
    pub id: &'static str,
    /// As players know it.
    pub name: &'static str,
    /// What it does and how it is played here, in one line.
    pub summary: &'static str,
    /// Where it comes from.
    pub kind: EffectKind,
    pub(crate) uses: Uses,
    /// The unit whose text it is, and without which it does nothing.
    pub needs: Option<Unit>,
    /// A type of unit of which the side can have only one.
    pub(crate) single: Option<Unit>,
    /// The id of another form of the same card.
    pub(crate) excludes: Option<&'static str>,
    /// Hooks on the side that has the effect.
    pub(crate) hooks: &'static [Hook],
    /// Hooks on the other side, which then keeps the count of uses too.
    pub(crate) enemy_hooks: &'static [Hook],
    faction: Option<Faction>,
    automatic: bool,
    counted: bool,
    /// Nekro can copy it.
    researched: bool,
    /// Listed by either side, it holds for both.
    shared: bool,
    theatre: Option<Theatre>,
    /// A form offers it only here, although some rare unit makes it work elsewhere.
    usual_theatre: Option<Theatre>,
    side: Option<Side>,
}

/// The order of this list is the order in which one side's effects act within a step.
const LISTS: &[&[Effect]] = &[
    action_cards::EFFECTS,
    leaders::EFFECTS,
    technologies::EFFECTS,
    faction_units::EFFECTS,
    faction_abilities::EFFECTS,
    surroundings::EFFECTS,
];

impl Effect {
    /// The highest count that an effect can have.
    pub const MOST: u8 = 30;

    /// Every effect.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LISTS.iter().copied().flatten()
    }

    /// Whether it can be listed with a count above 1.
    pub fn takes_count(&self) -> bool {
        self.counted
    }

    /// Whether it holds for both sides when either lists it.
    pub fn is_shared(&self) -> bool {
        self.shared
    }

    /// Whether it can act for a side at a place.
    pub fn bears_on(&self, place: Place, side: Side) -> bool {
        let elsewhere = match place {
            Place::Space => Some(Theatre::Ground),
            Place::Ground => Some(Theatre::Space),
            Place::Both => None,
        };
        self.side != Some(side.other()) && (elsewhere.is_none() || self.theatre.or(self.usual_theatre) != elsewhere)
    }

    /// Whether a faction has it without listing it.
    pub fn comes_with(&self, faction: Option<Faction>) -> bool {
        self.automatic && self.faction == faction
    }

    /// Whether a player of a faction could choose to have it. A scenario may list any effect regardless.
    pub fn is_open_to(&self, faction: Option<Faction>) -> bool {
        let copied = self.researched && faction == Some(Faction::Nekro);
        !self.automatic && (self.faction.is_none() || self.faction == faction || copied)
    }

    pub(crate) fn works(&self, theatre: Theatre, side: Side) -> bool {
        self.theatre.is_none_or(|only| only == theatre) && self.side.is_none_or(|only| only == side)
    }

    pub(crate) fn captures(&self) -> bool {
        self.enemy_hooks.iter().any(|hook| matches!(hook, Hook::Captured))
    }
}

/// The words that entries are written in.
impl Effect {
    const fn new(kind: EffectKind, id: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self {
            id,
            name,
            summary,
            kind,
            uses: Uses::Always,
            needs: None,
            single: None,
            excludes: None,
            hooks: &[],
            enemy_hooks: &[],
            faction: None,
            automatic: false,
            counted: false,
            researched: false,
            shared: false,
            theatre: None,
            usual_theatre: None,
            side: None,
        }
    }

    const fn of(faction: Faction, id: &'static str, name: &'static str, summary: &'static str) -> Self {
        Self { faction: Some(faction), ..Self::new(EffectKind::Faction, id, name, summary) }
    }

    const fn automatic(self) -> Self {
        Self { automatic: true, ..self }
    }

    const fn researched(self) -> Self {
        Self { researched: true, ..self }
    }

    const fn shared(self) -> Self {
        Self { shared: true, ..self }
    }

    const fn counted(self) -> Self {
        Self { counted: true, ..self }
    }

    const fn used_up(self) -> Self {
        Self { uses: Uses::Charges, ..self }
    }

    const fn lasts_a_round(self) -> Self {
        Self { uses: Uses::Rounds, ..self }
    }

    const fn needs(self, unit: Unit) -> Self {
        Self { needs: Some(unit), ..self }
    }

    const fn single(self, unit: Unit) -> Self {
        Self { single: Some(unit), ..self }
    }

    const fn excludes(self, id: &'static str) -> Self {
        Self { excludes: Some(id), ..self }
    }

    const fn in_space(self) -> Self {
        Self { theatre: Some(Theatre::Space), ..self }
    }

    const fn usually_in_space(self) -> Self {
        Self { usual_theatre: Some(Theatre::Space), ..self }
    }

    const fn on_ground(self) -> Self {
        Self { theatre: Some(Theatre::Ground), ..self }
    }

    const fn attacking(self) -> Self {
        Self { side: Some(Side::Attacker), ..self }
    }

    const fn defending(self) -> Self {
        Self { side: Some(Side::Defender), ..self }
    }

    const fn does(self, hooks: &'static [Hook]) -> Self {
        Self { hooks, ..self }
    }

    const fn does_to_enemy(self, enemy_hooks: &'static [Hook]) -> Self {
        Self { enemy_hooks, ..self }
    }
}

impl PartialEq for Effect {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl Readable for &'static Effect {
    const SHAPE: Shape = Shape::Text;

    fn read(value: &Value, field: &Field) -> Result<Self, InputError> {
        let id = value.as_str().ok_or_else(|| field.must_be("text", value))?;
        let known = Effect::all().find(|effect| effect.id.eq_ignore_ascii_case(id));
        known.ok_or_else(|| InputError::here(unknown_name("effect", id, Effect::all().map(|effect| effect.id))))
    }
}

/// An effect that a side has.
#[derive(Clone, Copy)]
pub(crate) struct InPlay {
    pub(crate) effect: &'static Effect,
    pub(crate) count: u8,
}

/// Each side's effects: those that it lists, those of its faction, and those that hold for both.
pub(crate) fn in_play(battle: &Battle) -> Sides<Vec<InPlay>> {
    Sides::new(|side| {
        let (fleet, enemy) = (battle.fleet(side), battle.fleet(side.other()));
        let count =
            |effect: &Effect| match effect.comes_with(fleet.faction) || (effect.shared && enemy.listed(effect) > 0) {
                true => 1,
                false => fleet.listed(effect),
            };
        Effect::all().map(|effect| InPlay { effect, count: count(effect) }).filter(|played| played.count > 0).collect()
    })
}
