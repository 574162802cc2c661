use combat_core::Exact;
use combat_core::combat::{Breakpoint, CombatResult, Duel, Stat as Changed};
use combat_site::prelude::*;
use number::{count, decimal, plural};

use crate::{charts, goal};

pub(crate) fn exact(value: Exact) -> String {
    decimal(value.to_f64())
}

pub(crate) fn hits(result: &CombatResult) -> String {
    result.hits_to_defeat.map_or_else(|| "Never".to_owned(), count)
}

fn has_range(result: &CombatResult) -> bool {
    result.attackers.iter().any(|attacker| attacker.highest_damage > attacker.damage_per_hit)
}

fn sentence(result: &CombatResult) -> String {
    let is_party = result.attackers.len() > 1;
    let plain = match (result.hits_to_defeat, result.breakpoint) {
        (Some(hits), _) => {
            let (each, roll) =
                (if is_party { " each" } else { "" }, if has_range(result) { " at the lowest roll" } else { "" });
            format!("{}{each}{roll}.", plural(hits, "hit", "hits"))
        }
        (None, _) if has_range(result) => "The lowest roll never gets through.".to_owned(),
        (None, Some(needed)) => format!("No damage gets through. It takes {} attack to do any.", exact(needed.attack)),
        (None, None) => "No damage gets through, whatever the attack.".to_owned(),
    };
    let misses = result.attackers.iter().any(|attacker| attacker.land_chance < 1.0);
    let crits = result.attackers.iter().any(|attacker| attacker.crit_chance > 0.0);
    let luck = [(misses, "misses"), (crits, "crits"), (has_range(result), "rolls")];
    let luck: Vec<&str> = luck.into_iter().filter_map(|(counts, name)| counts.then_some(name)).collect();
    let luck = match luck.as_slice() {
        [first, second, third] => format!("{first}, {second} and {third}"),
        fewer => fewer.join(" and "),
    };
    let odds = match (result.mean_attacks, &result.attacks) {
        _ if result.hits_to_defeat.is_some() && result.average_damage == 0.0 => " But no attack ever lands.".to_owned(),
        (Some(_), _) if luck.is_empty() => " Every attack lands, so there is no luck in it.".to_owned(),
        (Some(mean), attacks) => {
            let most =
                attacks.as_ref().map(|attacks| format!("; 9 fights in 10 end within {}", count(attacks.percentile_90)));
            let noun = if is_party { "rounds" } else { "attacks" };
            format!(" With {luck}, {} {noun} on average{}.", number::rounded(mean, 1), most.unwrap_or_default())
        }
        (None, _) => String::new(),
    };
    plain + &odds
}

fn duel_bar(duel: &Duel) -> AnyView {
    let draw = if duel.endless { "Never ends" } else { "Draw" };
    odds_bar(&[("You win", duel.win, Tone::Us), (draw, duel.draw, Tone::Neutral), ("You lose", duel.loss, Tone::Them)])
}

pub(crate) fn top(result: &CombatResult) -> AnyView {
    (headline("Hits to Defeat", &hits(result), &sentence(result)), result.duel.as_ref().map(duel_bar)).into_any()
}

pub(crate) fn as_text(result: &CombatResult) -> String {
    let duel = result.duel.as_ref().map(|duel| {
        let [win, draw, loss] = [duel.win, duel.draw, duel.loss].map(number::chance);
        format!("\nDuel: win {win}, draw {draw}, loss {loss}.")
    });
    format!(
        "{} attack against {} health and {} defense: {}\n{} damage per hit, {} per round on average.{}",
        exact(result.attackers[0].attack),
        exact(result.health),
        exact(result.defense),
        sentence(result),
        exact(result.damage_per_hit),
        decimal(result.average_damage),
        duel.unwrap_or_default(),
    )
}

fn figures(result: &CombatResult) -> AnyView {
    let highest: Exact = result.attackers.iter().map(|attacker| attacker.highest_damage).sum();
    let range = if has_range(result) { format!("up to {}", exact(highest)) } else { String::new() };
    let mut figures = vec![
        Stat::new("Damage per Hit", exact(result.damage_per_hit)).remark(range),
        Stat::new("Average Damage per Round", decimal(result.average_damage)),
    ];
    if let Some(seconds) = &result.seconds {
        let time = seconds.to_defeat.map_or_else(|| "Never".to_owned(), |time| format!("{} s", decimal(time)));
        let mean = seconds.mean.map(|mean| format!("{} s on average", decimal(mean)));
        figures.push(Stat::new("Time to Defeat", time).remark(mean.unwrap_or_default()));
    }
    stats(figures)
}

fn breakpoint(form: Form, Breakpoint { attack, hits, .. }: Breakpoint, gets_through: bool) -> AnyView {
    let (needed, hits) = (number::rounded(attack.to_f64(), 3), plural(hits, "hit", "hits"));
    let text = match gets_through {
        true => format!("Next breakpoint: attack {needed} drops it to {hits}."),
        false => format!("Attack {needed} would get through, and take {hits}."),
    };
    let apply = move || goal::apply(form, Changed::Attack, attack);
    view! { <div class="note interactive"><p>{text}</p> <Button label=format!("Use {needed}") action=apply /></div> }
        .into_any()
}

pub(crate) fn body(result: Live<CombatResult>) -> AnyView {
    let form = Form::current();
    let remarks = move |answer: &CombatResult| {
        let missing = answer.missing.iter().filter(|_| !result.is_partial()).map(|missing| note(&missing.reason));
        let next = answer.breakpoint.map(|next| breakpoint(form, next, answer.hits_to_defeat.is_some()));
        missing.chain(next).collect_view().into_any()
    };
    view! {
        {result.view(figures)}
        <Chart title="Health depletion" plot=result.map(charts::depletion) />
        {result.view(remarks)}
    }
    .into_any()
}
