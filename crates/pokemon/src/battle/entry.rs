//! What happens as two Pokémon meet, before any move.

use super::duel::{Lasting, ThisUse};
use super::{Attack, Battlefield, Battler, Duel, Side, Terrain, Weather};
use crate::dex::{Ability, Item, Move, Species};
use crate::ruleset::Ruleset;
use crate::stats::Stat;
use crate::types::Type;

impl Duel {
    /// Puts the two on the field, and lets their abilities and items act.
    pub(crate) fn begin(
        ruleset: Ruleset,
        attacker: Battler,
        defender: Battler,
        attack: Attack,
        field: Battlefield,
    ) -> Self {
        let (this_use, lasting) = (ThisUse::default(), Lasting::default());
        let mut duel = Self { ruleset, attacker, defender, attack, field, this_use, lasting };
        duel.each(neutralize);
        duel.clear_the_field();
        let field = duel.felt_field();
        settle_in(&mut duel.attacker, &field.attacker_side, &field);
        settle_in(&mut duel.defender, &field.defender_side, &field);
        duel.step_on_traps();
        duel.each(intimidate);
        size_up(&mut duel.attacker, &field.attacker_side, &duel.defender, &field);
        size_up(&mut duel.defender, &field.defender_side, &duel.attacker, &field);
        duel.each(|battler, _| energize(battler, &field));
        duel.field.attacker_side.charge |= duel.attacker.ability == Ability::Electromorphosis && attacker.ability_on;
        duel.attack.stellar_boost |= attacker.keeps_stellar_boost();
        if attack.id == Move::NaturePower {
            let called = Attack::new(ruleset, nature_power(field.terrain));
            duel.attack = Attack { id: called.id, data: called.data, ..duel.attack };
        }
        duel
    }

    /// Gives each Pokémon a turn to act on the other.
    pub(crate) fn each(&mut self, act: impl Fn(&mut Battler, &mut Battler)) {
        act(&mut self.attacker, &mut self.defender);
        act(&mut self.defender, &mut self.attacker);
    }

    fn clear_the_field(&mut self) {
        if [&self.attacker, &self.defender].iter().any(|it| it.ability == Ability::TeraformZero && it.ability_on) {
            self.field.weather = None;
            self.field.terrain = None;
        }
    }
}

fn neutralize(battler: &mut Battler, foe: &mut Battler) {
    if battler.ability == Ability::NeutralizingGas && foe.ability != Ability::NeutralizingGas && foe.can_lose_ability()
    {
        foe.ability = Ability::Nothing;
    }
}

/// What needs nothing from the foe.
fn settle_in(battler: &mut Battler, side: &Side, field: &Battlefield) {
    battler.item_disabled =
        field.magic_room || (battler.ability == Ability::Klutz && !battler.held.is_training_weight());
    if side.power_trick {
        battler.stats.swap(Stat::Atk, Stat::Def);
    }
    if field.wonder_room {
        battler.stats.swap(Stat::Def, Stat::Spd);
    }
    if let Some(stat) = seed_stat(battler.item(), field.terrain) {
        battler.boost(stat, 1);
        battler.held = Item::Nothing;
    }
    match battler.ability {
        Ability::Forecast if battler.species == Species::Castform => {
            battler.types = [forecast(battler.feels(field.weather)), Type::Typeless];
        }
        Ability::DauntlessShield if battler.ability_on => battler.boost(Stat::Def, 1),
        Ability::EmbodyAspectCornerstone => battler.boost(Stat::Def, 1),
        Ability::EmbodyAspectHearthflame => battler.boost(Stat::Atk, 1),
        Ability::EmbodyAspectTeal => battler.boost(Stat::Spe, 1),
        Ability::EmbodyAspectWellspring => battler.boost(Stat::Spd, 1),
        _ => {}
    }
}

fn seed_stat(item: Item, terrain: Option<Terrain>) -> Option<Stat> {
    match (item, terrain?) {
        (Item::ElectricSeed, Terrain::Electric) | (Item::GrassySeed, Terrain::Grassy) => Some(Stat::Def),
        (Item::PsychicSeed, Terrain::Psychic) | (Item::MistySeed, Terrain::Misty) => Some(Stat::Spd),
        _ => None,
    }
}

fn forecast(weather: Option<Weather>) -> Type {
    weather.filter(|&weather| weather != Weather::Sand).map_or(Type::Normal, Weather::kind)
}

fn intimidate(battler: &mut Battler, foe: &mut Battler) {
    if battler.ability != Ability::Intimidate || !battler.ability_on {
        return;
    }
    let before = foe.stages;
    match foe.ability {
        Ability::InnerFocus | Ability::OwnTempo | Ability::Oblivious | Ability::Scrappy => {}
        Ability::GuardDog if foe.item() != Item::ClearAmulet => foe.boost(Stat::Atk, 1),
        ability => foe.suffer_drop(ability, Stat::Atk, -1, battler),
    }
    if foe.stages.get(Stat::Atk) < before.get(Stat::Atk) {
        if foe.ability == Ability::Rattled {
            foe.boost(Stat::Spe, 1);
        }
        foe.use_white_herb();
    }
    if foe.item() == Item::AdrenalineOrb {
        foe.boost(Stat::Spe, 1);
        foe.held = Item::Nothing;
    }
}

/// Boosts that come after Intimidate, which matters at the limit of six stages.
fn size_up(battler: &mut Battler, side: &Side, foe: &Battler, field: &Battlefield) {
    match battler.ability {
        Ability::Download => {
            let [def, spd] = foe.defenses_before_wonder_room(field);
            battler.boost(if def < spd { Stat::Atk } else { Stat::Spa }, 1);
        }
        Ability::IntrepidSword if battler.ability_on => battler.boost(Stat::Atk, 1),
        Ability::WindRider if side.tailwind => battler.boost(Stat::Atk, 1),
        _ => {}
    }
}

/// Protosynthesis and Quark Drive take the field's energy if they can, and otherwise spend a Booster Energy.
fn energize(battler: &mut Battler, field: &Battlefield) {
    let from_field = match battler.ability {
        Ability::Protosynthesis => field.weather == Some(Weather::Sun),
        Ability::QuarkDrive => field.terrain == Some(Terrain::Electric),
        _ => return,
    };
    let from_item = battler.item() == Item::BoosterEnergy;
    if from_item {
        battler.held = Item::Nothing;
    }
    if from_field || from_item {
        // The last of equals wins `max_by_key`, and the first stat wins in the game.
        battler.energized = Stat::STAGED.into_iter().rev().max_by_key(|&stat| battler.staged(stat));
    }
}

fn nature_power(terrain: Option<Terrain>) -> Move {
    match terrain {
        Some(Terrain::Electric) => Move::Thunderbolt,
        Some(Terrain::Grassy) => Move::EnergyBall,
        Some(Terrain::Psychic) => Move::Psychic,
        Some(Terrain::Misty) => Move::Moonblast,
        None => Move::TriAttack,
    }
}
