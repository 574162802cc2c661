//! What never changes about one side during one combat: its units' figures, its policy and its effects.

use super::Force;
use crate::effect::{Hook, InPlay, Uses};
use crate::faction::Faction;
use crate::profile::{Part, Profile};
use crate::scenario::Fleet;
use crate::sides::Side;
use crate::unit::Unit;

/// Where one combat is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theatre {
    Space,
    Ground,
}

/// Units of one type that are alike in every figure. The first groups are the plain ones, in the order of
/// [`Unit::ALL`].
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) unit: Unit,
    pub(crate) galvanized: bool,
    /// For a ship with borrowed figures, the group that it came from.
    pub(crate) refitted_from: Option<usize>,
    pub(crate) profile: Profile,
}

/// An effect's count, and where a force keeps its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Held {
    pub(crate) count: u8,
    pub(super) charge: usize,
    pub(super) mark: usize,
}

/// One hook of an effect that works in this combat.
#[derive(Clone, Copy)]
pub(super) struct Attached {
    pub(super) hook: Hook,
    pub(super) held: Held,
    pub(super) uses: Uses,
    /// The unit whose text it is.
    pub(super) needs: Option<Unit>,
}

pub(crate) struct Army {
    pub(crate) side: Side,
    pub(crate) theatre: Theatre,
    pub(crate) faction: Option<Faction>,
    pub(crate) groups: Vec<Group>,
    /// Whether the ground forces are in the space area rather than on a planet.
    pub(crate) troops_aboard: bool,
    /// The force as entered. Its layout is the same in both theatres, so a force can go from one to the other.
    pub(crate) start: Force,
    pub(super) groups_of: [Vec<usize>; Unit::COUNT],
    pub(super) loss_order: Vec<Unit>,
    pub(super) sustain_order: Vec<usize>,
    pub(super) risk_direct_hit: bool,
    pub(super) hooks: Vec<Attached>,
}

/// Everything an army is built from.
#[derive(Clone, Copy)]
pub(super) struct Muster<'a> {
    pub(super) side: Side,
    pub(super) theatre: Theatre,
    pub(super) troops_aboard: bool,
    pub(super) fleet: &'a Fleet,
    pub(super) own_effects: &'a [InPlay],
    pub(super) enemy_effects: &'a [InPlay],
}

impl Army {
    pub(super) fn new(muster: Muster) -> Self {
        let Muster { side, theatre, troops_aboard, fleet, .. } = muster;
        let mut army = Self {
            side,
            theatre,
            faction: fleet.faction,
            groups: Vec::new(),
            troops_aboard,
            start: Force::default(),
            groups_of: Default::default(),
            loss_order: Unit::complete_loss_order(&fleet.loss_order),
            sustain_order: Vec::new(),
            risk_direct_hit: fleet.risk_direct_hit,
            hooks: Vec::new(),
        };
        army.attach_effects(muster);
        army.add_plain_groups(fleet);
        army.add_special_groups(muster.own_effects);
        army.damage_starting_units(fleet);
        army.order_sustains();
        army
    }

    fn attach_effects(&mut self, muster: Muster) {
        let own = muster.own_effects.iter().map(|played| (played, played.effect.hooks, self.side));
        let enemy = muster.enemy_effects.iter().map(|played| (played, played.effect.enemy_hooks, self.side.other()));
        let mut next = Held::default();
        for (&InPlay { effect, count }, hooks, owner) in own.chain(enemy).filter(|(_, hooks, _)| !hooks.is_empty()) {
            let held = Held { count, ..next };
            if effect.uses != Uses::Always {
                self.start.roster.charges[held.charge] = count;
                next.charge += 1;
            }
            next.mark += usize::from(hooks.iter().any(|hook| matches!(hook, Hook::Aftermath(_))));
            if effect.works(self.theatre, owner) {
                let (uses, needs) = (effect.uses, effect.needs.filter(|_| owner == self.side));
                self.hooks.extend(hooks.iter().map(|&hook| Attached { hook, held, uses, needs }));
            }
        }
    }

    fn add_plain_groups(&mut self, fleet: &Fleet) {
        for &unit in Unit::ALL {
            let mut profile = Profile::of(unit, fleet.faction, fleet.upgrades.contains(&unit));
            profile.part = if self.fights_here(unit, &profile) { Part::Fights } else { Part::Watches };
            for attached in &self.hooks {
                if let Hook::Figures(change) = attached.hook {
                    change(unit, self.theatre, &mut profile);
                }
            }
            let group = self.add_group(Group { unit, galvanized: false, refitted_from: None, profile });
            self.start.roster.alive[group] = fleet.count(unit);
        }
    }

    fn fights_here(&self, unit: Unit, profile: &Profile) -> bool {
        match self.theatre {
            Theatre::Space => profile.ship,
            // A structure that is also a ground force still cannot be carried to an invasion.
            Theatre::Ground => {
                !profile.ship && profile.combat.is_some() && (unit != Unit::Pds || self.side == Side::Defender)
            }
        }
    }

    fn add_special_groups(&mut self, effects: &[InPlay]) {
        let hooks = || effects.iter().flat_map(|played| played.effect.hooks.iter().map(|hook| (hook, played.count)));
        for (hook, count) in hooks() {
            if let Hook::Galvanize(unit) = *hook {
                let group = self.galvanized_group(unit);
                let count = count.min(self.start.roster.alive[unit.index()]);
                self.start.roster.alive[unit.index()] -= count;
                self.start.roster.alive[group] = count;
                if unit == Unit::Mech {
                    // A galvanized mech can pass its token on to infantry.
                    self.galvanized_group(Unit::Infantry);
                }
            }
        }
        let refit = hooks().find_map(|(hook, _)| if let Hook::Refit(change) = hook { Some(change) } else { None });
        let Some(refit) = refit else { return };
        for origin in 0..self.groups.len() {
            let mut twin = Group { refitted_from: Some(origin), ..self.groups[origin].clone() };
            if twin.unit.is_ship() && twin.unit != Unit::Fighter {
                refit(&mut twin.profile);
                self.add_group(twin);
            }
        }
    }

    fn galvanized_group(&mut self, unit: Unit) -> usize {
        let known = self.groups.iter().position(|group| group.unit == unit && group.galvanized);
        known.unwrap_or_else(|| self.add_group(Group { galvanized: true, ..self.groups[unit.index()].clone() }))
    }

    fn add_group(&mut self, group: Group) -> usize {
        self.groups_of[group.unit.index()].push(self.groups.len());
        self.groups.push(group);
        self.groups.len() - 1
    }

    fn damage_starting_units(&mut self, fleet: &Fleet) {
        for &unit in Unit::ALL {
            let mut left = fleet.damaged_count(unit);
            for &group in &self.groups_of[unit.index()] {
                self.start.damaged[group] = left.min(self.start.roster.alive[group]);
                left -= self.start.damaged[group];
            }
        }
    }

    fn order_sustains(&mut self) {
        let groups = &self.groups;
        let place = |group: &Group| match group.unit {
            _ if group.refitted_from.is_some_and(|origin| !groups[origin].profile.sustain) => 2,
            Unit::Cruiser => 0,
            Unit::Dreadnought => 1,
            Unit::Carrier => 3,
            Unit::Flagship | Unit::Pds => 4,
            Unit::WarSun => 5,
            Unit::Mech | Unit::Destroyer | Unit::Fighter | Unit::Infantry => 2,
        };
        let sustains = |&group: &usize| groups[group].profile.sustain && groups[group].profile.part != Part::Watches;
        self.sustain_order = (0..groups.len()).filter(sustains).collect();
        self.sustain_order.sort_by_key(|&group| place(&groups[group]));
    }

    pub(crate) fn profile(&self, unit: Unit) -> &Profile {
        &self.groups[unit.index()].profile
    }

    pub(super) fn has_hook(&self, test: impl Fn(&Hook) -> bool) -> bool {
        self.hooks.iter().any(|attached| test(&attached.hook))
    }
}
