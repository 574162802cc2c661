use super::{Attack, Battlefield, Battler, Weather, speed};
use crate::dex::{Ability, Item};
use crate::ruleset::Ruleset;

/// One Pokémon using one move on another, turn after turn. [`Duel::begin`] makes one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Duel {
    pub(crate) ruleset: Ruleset,
    pub(crate) attacker: Battler,
    pub(crate) defender: Battler,
    pub(crate) attack: Attack,
    pub(crate) field: Battlefield,
    pub(crate) this_use: ThisUse,
    pub(crate) lasting: Lasting,
}

/// What holds only until the move's last hit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ThisUse {
    pub(crate) hits_landed: u8,
    pub(crate) parental_bond: bool,
    pub(crate) tera_shell: bool,
    /// The defender has an ability that waits for half HP, and began the move above that.
    pub(crate) began_above_half: bool,
}

/// What earlier turns left behind. All but the first two are on the defender.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Lasting {
    pub(crate) turns: u8,
    pub(crate) attacker_fainted: bool,
    /// Disguise or Ice Face has taken its hit.
    pub(crate) decoy_broken: bool,
    pub(crate) bound: bool,
    pub(crate) heal_block_turns: u8,
    /// Kept only for Harvest and Cud Chew.
    pub(crate) eaten_berry: Option<Item>,
    pub(crate) cud_chew_turns: u8,
}

impl Duel {
    /// The weather, unless an ability cancels its effects.
    pub(crate) fn weather(&self) -> Option<Weather> {
        let cancels = |battler: &Battler| matches!(battler.ability, Ability::AirLock | Ability::CloudNine);
        self.field.weather.filter(|_| !cancels(&self.attacker) && !cancels(&self.defender))
    }

    /// The field with [`Self::weather`] for its weather.
    pub(crate) fn felt_field(&self) -> Battlefield {
        Battlefield { weather: self.weather(), ..self.field }
    }

    /// The attacker's and the defender's Speed.
    pub(crate) fn speeds(&self) -> [u32; 2] {
        let field = self.felt_field();
        [speed(&self.attacker, &field.attacker_side, &field), speed(&self.defender, &field.defender_side, &field)]
    }

    /// By Speed alone. A tie counts as moving last.
    pub(crate) fn attacker_moves_first(&self) -> bool {
        let [attacker, defender] = self.speeds();
        if self.field.trick_room { attacker < defender } else { attacker > defender }
    }
}
