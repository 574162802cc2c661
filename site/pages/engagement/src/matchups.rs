//! The grid of every matchup from 1v1 to 6v6.

use combat_core::csv_line;
use combat_core::firefight::{FirefightResult, Odds};
use combat_site::browser::download;
use combat_site::prelude::*;

pub(crate) fn card(result: Live<FirefightResult>) -> AnyView {
    let form = Form::current();
    let save = move || download("Matchups.csv", &as_csv(&result.get()));
    view! {
        <Card title="Every matchup">
            <p class="help">"Your chance to win, with your players down the side and theirs along the top. Pick one to open it."</p>
            <div class="table">
                {result.view(move |result| grid(form, result))}
                <div class="table-foot"><Button label="CSV" icon="download" look=Look::Quiet action=save /></div>
            </div>
        </Card>
    }
    .into_any()
}

fn grid(form: Form, result: &FirefightResult) -> AnyView {
    let rows = result.matchups.as_deref().unwrap_or_default();
    let present = [result.team.size, result.opponent.size];
    let row = |(ours, row): (u32, &Vec<Odds>)| {
        let cells = (1..).zip(row).map(|(theirs, odds)| cell(form, [ours, theirs], odds, present));
        view! { <tr><th scope="row">{ours.to_string()}</th> {cells.collect_view()}</tr> }
    };
    let headings = (1..=rows.len()).map(|theirs| view! { <th scope="col">{format!("v{theirs}")}</th> });
    view! {
        <table class="matchups" aria-label="Every matchup">
            <thead><tr><td /> {headings.collect_view()}</tr></thead>
            <tbody>{(1..).zip(rows).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn cell(form: Form, sizes @ [ours, theirs]: [u32; 2], odds: &Odds, present: [u32; 2]) -> AnyView {
    let edge = odds.win - odds.loss;
    let class = format!(
        "{} lean-{}",
        if edge > 0.0 { Tone::Us } else { Tone::Them }.class(),
        (edge.abs() * 3.0).round() as u32
    );
    let [win, trade, loss] = [odds.win, odds.draw, odds.loss].map(number::chance);
    let pick = move |_| {
        form.set("team.size", ours.into());
        form.set("opponent.size", theirs.into());
    };
    view! {
        <td>
            <button type="button" class=class aria-pressed=(sizes == present).to_string() on:click=pick
                title=format!("{ours}v{theirs}: win {win}, trade {trade}, loss {loss}")>{whole_percent(odds.win)}</button>
        </td>
    }
    .into_any()
}

/// Short enough for seven columns on a phone, and still never rounded to certainty.
fn whole_percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

fn as_csv(result: &FirefightResult) -> String {
    let mut csv = csv_line(["Your players", "Their players", "Win", "Trade", "Loss"].map(str::to_owned).to_vec());
    for (ours, row) in (1..).zip(result.matchups.iter().flatten()) {
        for (theirs, odds) in (1..).zip(row) {
            csv += &csv_line(
                [f64::from(ours), f64::from(theirs), odds.win, odds.draw, odds.loss].map(number::plain).to_vec(),
            );
        }
    }
    csv
}
