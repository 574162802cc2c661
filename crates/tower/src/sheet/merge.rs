//! Puts imported tables into a roster, and traces a fault in the whole back to its cell.

use combat_core::InputError;
use combat_core::input::{Value, from_json, quoted};

use super::columns::Table;
use super::remark::Remark;
use super::rows::Listing;
use crate::roster::{Links, Roster, name_key};

/// Each listing takes the place of the roster's list. `whole` is the name of what the rest came from.
pub(super) fn merge(mut roster: Value, listings: &[Listing], whole: &str) -> Result<Value, Remark> {
    let mut by_table: Vec<Option<&Listing>> = vec![None; Table::ALL.len()];
    for listing in listings {
        if let Some(earlier) = by_table[listing.table as usize].replace(listing) {
            let message =
                format!("{} were already read from {}. Put them in one table.", listing.table.label(), earlier.file);
            return Err(Remark::new(&listing.file, message));
        }
    }
    for listing in by_table.iter().flatten() {
        match listing.table {
            Table::Levels => set_levels(&mut roster, listing)?,
            Table::Heroes => roster["heroes"] = keeping_levels(&listing.units, &roster["heroes"]),
            table => roster[table.key()] = listing.units.clone().into(),
        }
    }
    forget_lost_focus(&mut roster);
    check(&roster).map_err(|error| trace(&error, &roster, listings, whole))?;
    Ok(roster)
}

pub(super) fn check(roster: &Value) -> Result<(), InputError> {
    Links::of(&from_json::<Roster>(roster)?).map(drop)
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn position(list: &Value, name: &Value) -> Option<usize> {
    let key = name_key(name.as_str()?);
    items(list).iter().position(|unit| unit["name"].as_str().is_some_and(|own| name_key(own) == key))
}

/// Levels are a table of their own, so new stats for a hero leave them as they were.
fn keeping_levels(heroes: &[Value], before: &Value) -> Value {
    let with_levels = |hero: &Value| {
        let mut hero = hero.clone();
        if let Some(levels) = position(before, &hero["name"]).and_then(|index| before[index].get("levels")) {
            hero["levels"] = levels.clone();
        }
        hero
    };
    heroes.iter().map(with_levels).collect()
}

fn set_levels(roster: &mut Value, listing: &Listing) -> Result<(), Remark> {
    let mut levels: Vec<Vec<(u64, usize)>> = vec![Vec::new(); items(&roster["heroes"]).len()];
    for (index, row) in listing.units.iter().enumerate() {
        let hero = position(&roster["heroes"], &row["hero"]).ok_or_else(|| {
            let name = quoted(row["hero"].as_str().unwrap_or_default());
            listing.remark(
                index,
                "hero",
                format!("The hero {name} does not exist. Import the heroes with their levels, or first."),
            )
        })?;
        let next = levels[hero].len() as u64 + 1;
        levels[hero].push((row["level"].as_u64().unwrap_or(next), index));
    }
    for (hero, mut rows) in levels.into_iter().enumerate() {
        rows.sort_unstable();
        let mut list = Vec::new();
        for (expected, (level, index)) in (1..).zip(rows) {
            if level != expected {
                let fault = if level < expected {
                    format!("Level {level} is listed twice")
                } else {
                    format!("Level {expected} is missing")
                };
                return Err(listing.remark(index, "level", format!("{fault} for this hero.")));
            }
            let mut row = listing.units[index].as_object().cloned().unwrap_or_default();
            row.remove("hero");
            row.remove("level");
            list.push(Value::Object(row));
        }
        if let Some(hero) = roster["heroes"][hero].as_object_mut() {
            hero.insert("levels".to_owned(), list.into());
        }
    }
    Ok(())
}

fn forget_lost_focus(roster: &mut Value) {
    for (key, lists) in [("tower", &["towers"][..]), ("enemy", &["enemies"]), ("defender", &["soldiers", "heroes"])] {
        let lost = lists.iter().all(|&list| position(&roster[list], &roster["focus"][key]).is_none());
        if let Some(focus) = roster.get_mut("focus").and_then(Value::as_object_mut).filter(|_| lost) {
            focus.remove(key);
        }
    }
}

fn trace(error: &InputError, roster: &Value, listings: &[Listing], whole: &str) -> Remark {
    let mut keys = error.field.splitn(3, '.');
    let (list, index) = (keys.next().unwrap_or_default(), keys.next().and_then(|index| index.parse::<usize>().ok()));
    let listing = listings.iter().find(|listing| listing.table.key() == list);
    match (listing, index) {
        (Some(listing), Some(index)) => listing.remark(index, keys.next().unwrap_or_default(), &error.message),
        (Some(listing), None) => Remark::new(&listing.file, &error.message),
        (None, _) => match index.and_then(|index| roster[list][index]["name"].as_str()) {
            Some(name) => Remark::new(whole, format!("In {} ({}): {}", quoted(name), error.field, error.message)),
            None => Remark::new(whole, error.to_string()),
        },
    }
}
