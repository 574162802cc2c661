//! What one weapon does to one kind of target, up to the point where damage meets a model.

use combat_core::{Budget, Distribution, InputError, Mixture, OverBudget};

use super::d6_test::{Odds, Test};
use super::input::{Battle, Weapon};
use super::result::{Steps, Tests};
use super::unit::Barrage;
use crate::expression::Expression;
use crate::limits::written;

const MOST_ATTACKS: i64 = 2000;
const MOST_DAMAGE: i64 = 1000;
const MOST_EXTRA_HITS: i64 = 20;
/// Budget steps for one term of a binomial distribution and its place in a mixture.
const THINNING_STEPS: u64 = 20;

pub(super) struct Profile {
    pub(super) tests: Tests,
    /// The averages up to `after_feel_no_pain`. The later ones depend on the weapons before.
    pub(super) steps: Steps,
    /// What one attack gets through.
    pub(super) one_attack: Barrage,
    /// What all its attacks get through.
    pub(super) all_attacks: Barrage,
}

impl Profile {
    pub(super) fn new(weapon: &Weapon, unit: &Battle, budget: &Budget) -> Result<Self, InputError> {
        let missing = || InputError::new("wound", "To wound is missing. Give it, or both Strength and Toughness.");
        let (hit, wound) = (Test::to_hit(weapon), Test::to_wound(weapon, unit).ok_or_else(missing)?);
        let (save, feel_no_pain) = (Test::to_save(weapon, unit), Test::to_feel_no_pain(unit));
        let attacks = attacks(weapon, budget)?;
        let extra_hits = Expression::read_optional(&weapon.sustained_hits, "sustained_hits")?;
        let rolled_damage = Expression::read(&weapon.damage, "damage")?.roll_amount(MOST_DAMAGE, budget)?;
        let rolled_damage = rolled_damage.map(|damage| reduced(damage, unit.damage_reduction));
        let sequence = Sequence {
            weapon,
            hit: hit.odds(),
            wound: wound.odds(),
            save: save.odds(),
            extra_hits: extra_hits.roll_amount(MOST_EXTRA_HITS, budget)?,
        };
        let unsaved = sequence.unsaved_wounds(budget).map_err(too_many_attacks)?;
        let damage = felt(&rolled_damage, feel_no_pain.odds(), budget).map_err(too_many_attacks)?;
        let (all, all_unsaved) = (attacks.mean(), attacks.mean() * unsaved.mean());
        let barrage = |wounds| Barrage { wounds, damage: damage.clone(), spills_over: weapon.spills_over };
        Ok(Self {
            tests: Tests::new(hit, wound, save),
            steps: Steps {
                attacks: all,
                hits: all * sequence.mean_hits(),
                wounds: all * sequence.mean_wounds(),
                unsaved: all_unsaved,
                damage: all_unsaved * rolled_damage.mean(),
                after_feel_no_pain: all_unsaved * damage.mean(),
                ..Steps::default()
            },
            all_attacks: barrage(unsaved.repeat_rolled(&attacks, budget).map_err(too_many_attacks)?),
            one_attack: barrage(unsaved),
        })
    }
}

pub(super) fn too_many_attacks(over: OverBudget) -> InputError {
    over.on("attacks", "Use fewer attacks, less damage or a smaller unit.")
}

/// The attacks of all the copies of a weapon, each rolling its own.
fn attacks(weapon: &Weapon, budget: &Budget) -> Result<Distribution, InputError> {
    let each = Expression::read(&weapon.attacks, "attacks")?.roll_amount(MOST_ATTACKS, budget)?;
    let most = each.max() * i64::from(weapon.copies);
    if most > MOST_ATTACKS {
        let message =
            format!("Together these can make {} attacks. The limit is {}.", written(most), written(MOST_ATTACKS));
        return Err(InputError::new("copies", message));
    }
    each.repeat(weapon.copies.into(), budget).map_err(too_many_attacks)
}

fn reduced(damage: i64, reduction: i64) -> i64 {
    (damage - reduction).max(damage.min(1))
}

/// What is left of `damage` once each point has had its roll to be ignored.
fn felt(damage: &Distribution, ignored: Odds, budget: &Budget) -> Result<Distribution, OverBudget> {
    budget.spend(damage.count() as u64 * damage.max() as u64 * THINNING_STEPS)?;
    let mut felt = Mixture::default();
    for (points, chance) in damage.iter() {
        felt.add(chance, Distribution::binomial(points as u32, ignored.fail, ignored.pass()).iter());
    }
    Ok(felt.finish())
}

/// One attack's rolls to hit, wound and save.
struct Sequence<'a> {
    weapon: &'a Weapon,
    hit: Odds,
    wound: Odds,
    save: Odds,
    extra_hits: Distribution,
}

impl Sequence<'_> {
    fn mean_hits(&self) -> f64 {
        self.hit.pass() + self.hit.critical * self.extra_hits.mean()
    }

    fn mean_wounds(&self) -> f64 {
        let at_once = if self.weapon.lethal_hits { self.hit.critical } else { 0.0 };
        at_once + (self.mean_hits() - at_once) * self.wound.pass()
    }

    /// How many wounds of one attack get past the save.
    fn unsaved_wounds(&self, budget: &Budget) -> Result<Distribution, OverBudget> {
        let nothing = Distribution::certain(0);
        let wound = Distribution::binomial(1, self.save.fail, self.save.pass());
        let critical_wound = if self.weapon.devastating_wounds { &Distribution::certain(1) } else { &wound };
        let hit = branch(self.wound, &nothing, &wound, critical_wound);
        // Only the critical hit itself wounds at once: the hits that it adds are plain ones.
        let critical_hit = if self.weapon.lethal_hits { &wound } else { &hit };
        let critical_hit = critical_hit.convolve(&hit.repeat_rolled(&self.extra_hits, budget)?, budget)?;
        Ok(branch(self.hit, &nothing, &hit, &critical_hit))
    }
}

fn branch(odds: Odds, fail: &Distribution, plain: &Distribution, critical: &Distribution) -> Distribution {
    Distribution::mix([(odds.fail, fail), (odds.plain, plain), (odds.critical, critical)])
}
