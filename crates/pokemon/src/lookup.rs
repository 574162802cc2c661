//! What an editor needs to know while a Pokémon is being put together.

use combat_core::InputError;
use combat_core::input::{Value, from_json, nearest};

use crate::battle::{Attack, Battler, Terrain, Weather};
use crate::dex::moves::UNUSABLE;
use crate::dex::names::Fit;
use crate::dex::{Ability, Category, Entry, Item, Listed, Move, Species};
use crate::input::PokemonSet;
use crate::ruleset::Ruleset;
use crate::stats::{Nature, Stats};
use crate::team::Member;
use crate::types::Type;

/// A list of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// Every species and forme.
    Species,
    /// Every move.
    Moves,
    /// Every ability.
    Abilities,
    /// Every item.
    Items,
}

/// A name that a picker can offer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// As a scenario spells it.
    pub name: &'static str,
    /// A species' types, or a move's.
    pub types: Vec<Type>,
    /// A few words more, or nothing.
    pub detail: String,
}

impl Names {
    /// At most `limit` names that fit what has been typed, best first; the nearest name if none does.
    ///
    /// The own abilities of `species` come before others, and what the game has before what it dropped.
    pub fn search(self, ruleset: Ruleset, typed: &str, species: &str, limit: usize) -> Vec<Suggestion> {
        let own = |ability| Species::find(species).is_some_and(|it| it.abilities().any(|own| own == ability));
        let candidates: Vec<_> = match self {
            Self::Species => ruleset.all::<Species>().map(|it| (it.name(), standing(ruleset, it, false))).collect(),
            Self::Abilities => ruleset.all::<Ability>().map(|it| (it.name(), standing(ruleset, it, own(it)))).collect(),
            Self::Items => ruleset.all::<Item>().map(|it| (it.name(), standing(ruleset, it, false))).collect(),
            Self::Moves => {
                let usable = ruleset.all::<Move>().filter(|&it| !ruleset.move_data(it).has(UNUSABLE));
                usable.map(|it| (it.name(), standing(ruleset, it, false))).collect()
            }
        };
        let mut shelves: [Vec<_>; 3 * Fit::COUNT] = Default::default();
        for &(name, standing) in &candidates {
            match Fit::of(name, typed) {
                Some(Fit::Whole) => shelves[0].insert(0, (name, standing)),
                Some(fit) => shelves[standing as usize * Fit::COUNT + fit as usize].push((name, standing)),
                None => {}
            }
        }
        if shelves.iter().all(Vec::is_empty) {
            let name = nearest(typed, candidates.iter().map(|candidate| candidate.0));
            shelves[0].extend(candidates.iter().find(|candidate| Some(candidate.0) == name));
        }
        shelves
            .into_iter()
            .flatten()
            .take(limit)
            .map(|(name, standing)| self.suggest(ruleset, name, standing))
            .collect()
    }

    /// The proper spelling of `typed`, if it names something in the rule set.
    pub fn spell(self, ruleset: Ruleset, typed: &str) -> Option<&'static str> {
        fn spell<T: Listed>(ruleset: Ruleset, typed: &str) -> Option<&'static str> {
            T::find(typed).filter(|&entry| ruleset.accepts(entry)).map(T::name).filter(|name| !name.is_empty())
        }
        match self {
            Self::Species => spell::<Species>(ruleset, typed),
            Self::Moves => spell::<Move>(ruleset, typed),
            Self::Abilities => spell::<Ability>(ruleset, typed),
            Self::Items => spell::<Item>(ruleset, typed),
        }
    }

    fn suggest(self, ruleset: Ruleset, name: &'static str, standing: Standing) -> Suggestion {
        let attack = Move::named(name).filter(|_| self == Self::Moves).map(|id| ruleset.move_data(id));
        let species = Species::named(name).filter(|_| self == Self::Species);
        let detail = match (standing, attack) {
            (Standing::Own, _) => "Own ability".to_owned(),
            (Standing::Dropped, _) => "Not in this game".to_owned(),
            (_, Some(data)) if data.power > 0 => format!("{} {}", data.category.label(), data.power),
            (_, Some(data)) => data.category.label().to_owned(),
            (_, None) => String::new(),
        };
        let types = species.iter().flat_map(|it| it.data().types).chain(attack.map(|data| data.kind));
        Suggestion { name, types: types.filter(|kind| kind.is_regular()).collect(), detail }
    }
}

#[derive(Clone, Copy)]
enum Standing {
    Own,
    InGame,
    Dropped,
}

fn standing(ruleset: Ruleset, entry: impl Listed, is_own: bool) -> Standing {
    match (is_own, ruleset.has(entry)) {
        (true, _) => Standing::Own,
        (false, true) => Standing::InGame,
        (false, false) => Standing::Dropped,
    }
}

/// What follows from a Pokémon's fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// Its types, after terastallizing.
    pub types: Vec<Type>,
    /// Its species' base stats.
    pub base: Stats<u8>,
    /// Its stats with their stages.
    pub stats: Stats<u32>,
    /// Its nature.
    pub nature: Nature,
    /// The EVs or stat points still to spend; negative if it has too many.
    pub unspent: i32,
    /// A sentence that names the excess, if it has too many.
    pub excess: Option<String>,
    /// Whether `ability_on` changes what its ability does.
    pub ability_has_switch: bool,
    /// The weather that its ability brings, as a scenario spells it.
    pub brings_weather: Option<&'static str>,
    /// The terrain that its ability brings, as a scenario spells it.
    pub brings_terrain: Option<&'static str>,
    /// The set as a team would list it.
    pub member: Member,
}

impl Profile {
    /// `pokemon` is in the form that scenarios have.
    pub fn of(ruleset: Ruleset, pokemon: &Value) -> Result<Self, InputError> {
        let set: PokemonSet = from_json(pokemon)?;
        let battler = set.resolve(ruleset)?;
        let member = set.member(ruleset, &battler);
        Ok(Self {
            types: battler.current_types().into_iter().filter(|kind| kind.is_regular()).collect(),
            base: battler.species.data().base,
            stats: Stats::from_fn(|stat| battler.staged(stat)),
            nature: battler.build.nature,
            unspent: ruleset.training().total as i32 - battler.build.effort.total() as i32,
            excess: battler.training_excess(ruleset),
            ability_has_switch: battler.ability.has_switch(),
            brings_weather: brings_weather(battler.ability).map(Weather::key),
            brings_terrain: brings_terrain(battler.ability).map(Terrain::key),
            member,
        })
    }
}

impl PokemonSet {
    /// The set as a team would list it, with the build of `battler`.
    pub(crate) fn member(&self, ruleset: Ruleset, battler: &Battler) -> Member {
        let mut member = Member::of(ruleset, battler);
        member.tera = member.tera.or(self.tera).filter(|_| ruleset.has_tera());
        member.moves = self.move_names().filter_map(Move::find).map(|id| id.name().to_owned()).collect();
        member.nickname = self.nickname.clone().filter(|name| !name.trim().is_empty());
        member
    }
}

fn brings_weather(ability: Ability) -> Option<Weather> {
    match ability {
        Ability::Drought | Ability::OrichalcumPulse | Ability::DesolateLand => Some(Weather::Sun),
        Ability::Drizzle | Ability::PrimordialSea => Some(Weather::Rain),
        Ability::SandStream => Some(Weather::Sand),
        Ability::SnowWarning => Some(Weather::Snow),
        _ => None,
    }
}

fn brings_terrain(ability: Ability) -> Option<Terrain> {
    match ability {
        Ability::ElectricSurge | Ability::HadronEngine => Some(Terrain::Electric),
        Ability::GrassySurge => Some(Terrain::Grassy),
        Ability::PsychicSurge => Some(Terrain::Psychic),
        Ability::MistySurge => Some(Terrain::Misty),
        _ => None,
    }
}

/// Which of a move's options can change what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveTraits {
    /// `power` and `crit`.
    pub has_power: bool,
    /// `hits`, up to this many.
    pub most_hits: Option<u8>,
    /// `damage_taken`.
    pub pays_back: bool,
    /// `times_used`.
    pub builds_up: bool,
}

impl MoveTraits {
    /// `item` is the user's. A name that is no move has no options.
    pub fn of(ruleset: Ruleset, name: &str, item: &str) -> Self {
        use Move::*;
        let attack = Move::find(name).map(|id| Attack::new(ruleset, id));
        let Some(attack) = attack.filter(|attack| attack.data.category != Category::Status) else {
            return Self::default();
        };
        let pays_back = matches!(attack.id, Counter | MirrorCoat | MetalBurst | Comeuppance | Bide);
        Self {
            has_power: !pays_back,
            most_hits: attack.varying_hits().map(|(_, most)| most),
            pays_back,
            builds_up: matches!(attack.id, FuryCutter | EchoedVoice | Rollout | IceBall)
                || Item::find(item) == Some(Item::Metronome),
        }
    }
}
