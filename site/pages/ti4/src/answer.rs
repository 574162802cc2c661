//! The odds, and the figures beside them.

use combat_site::prelude::*;
use combat_ti4::{BattleResult, Combat, Place, Side};
use number::chance;

use crate::words::{self, mean, tone};

/// Which combat the charts and tables show, for a battle that has two.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stage {
    wants_ground: RwSignal<bool>,
}

impl Stage {
    pub(crate) fn of(self, result: &BattleResult) -> &Combat {
        let (space, ground) = (result.space.as_ref(), result.ground.as_ref());
        if self.wants_ground.get() { ground.or(space) } else { space.or(ground) }.expect("every battle has a combat")
    }

    fn picker(self) -> AnyView {
        let choice = |label, ground: bool| {
            toggle(label, move || self.wants_ground.get() == ground, move || self.wants_ground.set(ground))
        };
        view! {
            <div class="segments" role="group" aria-label="Combat shown in detail">
                {choice("Space combat", false)} {choice("Invasion, if it lands", true)}
            </div>
        }
        .into_any()
    }
}

fn question(result: &BattleResult) -> &'static str {
    if result.place == Place::Space { "Attacker wins" } else { "Attacker takes the planet" }
}

/// One line even on a phone, so that the steppers below never move under a finger.
fn sentence(result: &BattleResult) -> String {
    match (&result.space, result.place) {
        (Some(space), Place::Both) => format!("Wins in space {} of the time.", chance(space.odds.attacker)),
        _ => format!("Average cost: {} resources.", mean(result.resources_lost.attacker)),
    }
}

pub(crate) fn top(result: &BattleResult) -> AnyView {
    let parts = [
        ("Attacker", result.attacker, Tone::Us),
        ("Draw", result.draw, Tone::Neutral),
        ("Defender", result.defender, Tone::Them),
    ];
    (headline(question(result), &chance(result.attacker), &sentence(result)), odds_bar(&parts)).into_any()
}

pub(crate) fn as_text(result: &BattleResult) -> String {
    let [attacker, draw, defender] = [result.attacker, result.draw, result.defender].map(chance);
    let lost = Side::BOTH.map(|side| mean(result.resources_lost[side]));
    format!(
        "{}: {attacker}. Draw {draw}, defender {defender}.\nResources lost on average: attacker {}, defender {}.",
        question(result),
        lost[0],
        lost[1]
    )
}

fn remarks(result: &BattleResult) -> Vec<String> {
    let mut remarks = Vec::new();
    if result.endless > 0.0 {
        remarks.push(format!(
            "There is a {} chance of a combat that can never end. \
             The attacker must then retreat or lose its units, so it counts for the defender.",
            chance(result.endless)
        ));
    }
    for side in Side::BOTH {
        if let Some(excess) =
            result.space.as_ref().map(|space| space.working[side].over_capacity).filter(|&excess| excess > 0)
        {
            remarks.push(format!(
                "The {} is {excess} over its capacity. “Losses and capacity” can enforce it from the start.",
                side.key()
            ));
        }
    }
    if result.place == Place::Both {
        let [attacker, defender] = Side::BOTH.map(|side| mean(result.resources_lost[side]));
        remarks.push(format!(
            "Over both combats, the attacker loses {attacker} resources on average and the defender {defender}."
        ));
    }
    let first = result.space.as_ref().or(result.ground.as_ref());
    let (kind, combat) =
        if result.space.is_some() { ("ships", "space combat") } else { ("ground forces", "ground combat") };
    if let Some(side) = Side::BOTH.into_iter().find(|&side| first.is_some_and(|combat| combat.working[side].units == 0))
    {
        remarks.push(format!("The {} has no {kind}, so no {combat} is fought.", side.key()));
    }
    if result.place == Place::Both && result.ground.as_ref().is_some_and(|ground| ground.working.attacker.units == 0) {
        remarks.push("The attacker has no ground forces to land.".to_owned());
    }
    if result.ground.as_ref().is_some_and(|ground| ground.working.attacker.shielded_out) {
        remarks.push("The defender’s Planetary Shield stops the bombardment.".to_owned());
    }
    remarks
}

fn figures(combat: &Combat) -> AnyView {
    let lost = |side: Side| {
        let likeliest =
            combat.survivors[side].first().map(|set| format!("Likeliest win: {}", words::units(&set.units)));
        Stat::new(&format!("{}’s resources lost", side.label()), mean(combat.resources_lost[side]))
            .remark(likeliest.unwrap_or_else(|| "It cannot win".to_owned()))
            .tone(tone(side))
    };
    stats(Side::BOTH.map(lost).into())
}

fn depletion(combat: &Combat) -> Plot {
    // The opening has a point of its own only where something can be lost in it.
    let opening = combat.rounds.first().filter(|round| {
        Side::BOTH.into_iter().any(|side| (round.units[side] - f64::from(combat.working[side].units)).abs() > 1e-9)
    });
    let rounds: Vec<_> = opening.into_iter().chain(combat.rounds.iter().skip(1)).collect();
    let line = |side: Side| {
        let units =
            [f64::from(combat.working[side].units)].into_iter().chain(rounds.iter().map(|round| round.units[side]));
        Series::line(side.label(), tone(side), units.enumerate().map(|(place, units)| (place as f64, units)).collect())
    };
    let names = rounds.iter().map(|round| round.round.to_string());
    let left = |side: Side| mean(rounds.last().map_or(combat.working[side].units.into(), |round| round.units[side]));
    Plot {
        x: Axis::named(
            if opening.is_some() { "Round (0 is the opening fire)" } else { "Round" },
            ["Start".to_owned()].into_iter().chain(names).collect(),
        ),
        y: Axis::number("Units, on average"),
        series: Side::BOTH.map(line).into(),
        description: format!(
            "On average the attacker goes from {} units to {}, and the defender from {} to {}.",
            combat.working.attacker.units,
            left(Side::Attacker),
            combat.working.defender.units,
            left(Side::Defender)
        ),
    }
}

pub(crate) fn body(result: Live<BattleResult>, stage: Stage) -> AnyView {
    let is_fought =
        move |result: &BattleResult| Side::BOTH.iter().any(|&side| stage.of(result).working[side].units > 0);
    let chart = move || {
        let plot = result.map(move |result| depletion(stage.of(result)));
        view! { <Chart title="Units left, round by round" plot /> }.into_any()
    };
    view! {
        {result.view(|result| remarks(result).iter().map(|remark| note(remark)).collect_view().into_any())}
        {result.when(|result| result.space.is_some() && result.ground.is_some(), move || stage.picker())}
        {result.view(move |result| figures(stage.of(result)))}
        {result.when(is_fought, chart)}
    }
    .into_any()
}
