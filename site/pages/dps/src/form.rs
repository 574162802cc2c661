use combat_site::loadout::{armor_fields, copy_of_first};
use combat_site::prelude::*;

const BASICS: [&str; 5] = ["damage", "attacks_per_second", "hit_chance", "crit_chance", "crit_multiplier"];
const RELOADS: [&str; 2] = ["magazine", "reload_seconds"];
const OVER_TIME: [&str; 3] = ["dot_per_second", "dot_seconds", "dot_stacks"];

pub(crate) fn view() -> AnyView {
    let form = Form::current();
    let build = move |index| copy_of_first(form, &[&BASICS[..], &RELOADS, &OVER_TIME].concat(), "Build", index);
    view! {
        <Fieldset legend="Build" tone=Tone::Us><TextField path="name" placeholder="Build 1" /> {numbers("", &BASICS)}</Fieldset>
        <Fieldset legend="Target" tone=Tone::Them>{armor_fields(&["armor"])}</Fieldset>
        {folds("")}
        <Fold title="Length of the fight" paths="fight_seconds"><NumberField path="fight_seconds" /></Fold>
        <Fold title="Compare builds" paths="others">
            <ListField path="others" noun="other build" new_item=build item=other_build />
        </Fold>
    }
    .into_any()
}

/// `build` is the path of its record, with its dot.
fn folds(build: &str) -> AnyView {
    let paths = |keys: &[&str]| keys.iter().map(|key| [build, key, " "].concat()).collect::<String>();
    let [rate, duration, stacks] = OVER_TIME;
    let (reloads, over_time) = (numbers(build, &RELOADS), numbers(build, &[rate, duration]));
    let stacks = [build, stacks].concat();
    view! {
        <Fold title="Magazine and reload" paths=paths(&RELOADS)><Fields>{reloads}</Fields></Fold>
        <Fold title="Damage over time" paths=paths(&OVER_TIME)>
            <Fields>{over_time}</Fields>
            <FlagField path=stacks />
        </Fold>
    }
    .into_any()
}

fn other_build(build: &str) -> AnyView {
    let (name, basics, folds) = (format!("{build}name"), numbers(build, &BASICS), folds(build));
    view! { <div class="stack"><Fields><TextField path=name /> {basics}</Fields> {folds}</div> }.into_any()
}
