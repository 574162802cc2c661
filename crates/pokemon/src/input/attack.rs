use combat_core::input::Field;
use combat_core::{InputError, input};

use crate::battle::Attack;
use crate::dex::{Entry, Move};
use crate::ruleset::Ruleset;

const CRIT: Field = Field::new("Critical hit");
const HITS: Field = Field::number("Hits", 1.0, 10.0);
const STELLAR: Field = Field::new("First Stellar use");
const POWER: Field = Field::number("Power", 1.0, 1000.0);
const DAMAGE_TAKEN: Field = Field::number("Damage taken", 0.0, 9999.0).default(0.0);
const TIMES_USED: Field = Field::number("Earlier uses", 0.0, 5.0).default(0.0).help("In a row, just before this one.");

input! {
    /// A move and how it is used.
    pub(crate) struct MoveInput {
        name: String = Field::new("Move"),
        crit: bool = CRIT,
        hits: Option<u8> = HITS,
        stellar_first_use: bool = STELLAR,
        power: Option<u16> = POWER,
        damage_taken: u16 = DAMAGE_TAKEN,
        times_used: u8 = TIMES_USED,
    }
}

input! {
    /// How one of a Pokémon's `moves` is used.
    #[derive(Copy)]
    pub(crate) struct MoveOptions {
        crit: bool = CRIT,
        hits: Option<u8> = HITS,
        stellar_first_use: bool = STELLAR.default_on(),
        power: Option<u16> = POWER,
        damage_taken: u16 = DAMAGE_TAKEN,
        times_used: u8 = TIMES_USED,
    }
}

impl Default for MoveOptions {
    fn default() -> Self {
        Self { crit: false, hits: None, stellar_first_use: true, power: None, damage_taken: 0, times_used: 0 }
    }
}

impl MoveInput {
    pub(crate) fn resolve(&self, ruleset: Ruleset) -> Result<Attack, InputError> {
        let Self { crit, hits, stellar_first_use, power, damage_taken, times_used, .. } = *self;
        let id = ruleset.find(&self.name).map_err(|error| error.under("name"))?;
        MoveOptions { crit, hits, stellar_first_use, power, damage_taken, times_used }.resolve(ruleset, id)
    }
}

impl MoveOptions {
    pub(crate) fn resolve(self, ruleset: Ruleset, id: Move) -> Result<Attack, InputError> {
        let attack = Attack {
            always_crits: self.crit,
            hits: self.hits,
            power: self.power,
            damage_taken: self.damage_taken,
            stellar_boost: self.stellar_first_use,
            streak: self.times_used,
            ..Attack::new(ruleset, id)
        };
        match (attack.varying_hits(), self.hits) {
            (Some((_, most)), Some(hits)) if hits > most => {
                Err(InputError::new("hits", format!("{} hits at most {most} times, got {hits}.", id.name())))
            }
            _ => Ok(attack),
        }
    }
}
