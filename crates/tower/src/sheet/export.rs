use combat_core::input::{Shape, Value};
use combat_core::{Calculator, InputError, Scenario, csv_line, number, value_at};

use super::columns::{Column, Table};
use super::merge::{check, items};
use crate::Workshop;

/// Columns that are written even where no unit sets them, so that an export is a sheet to fill in.
const ALWAYS_WRITTEN: &[(Table, &[&str])] = &[
    (Table::Enemies, &["physical", "magical", "poison", "speed", "gold", "flying"]),
    (Table::Towers, &["upgrade_of", "kind", "min", "max", "cooldown", "physical_pierce", "targets_flying"]),
    (Table::Soldiers, &["physical", "magical", "melee_kind", "melee_min", "melee_max", "melee_cooldown"]),
    (Table::Heroes, &["physical", "magical", "melee_kind", "melee_min", "melee_max", "melee_cooldown"]),
    (Table::Levels, &["experience", "skill_points", "health_scale", "damage_scale", "armor_bonus"]),
];

/// One of `roster`'s tables as CSV, or with `None` all five, each under its title.
pub fn export_csv(roster: &Value, table: Option<Table>) -> Result<String, InputError> {
    check(roster)?;
    let titled = |&table: &Table| csv_line([table.label()]) + &table_csv(roster, table);
    Ok(match table {
        Some(table) => table_csv(roster, table),
        None => Table::ALL.iter().map(titled).collect::<Vec<_>>().join("\r\n"),
    })
}

/// `roster` with its settings, as a scenario that `combat-calc run` takes too.
pub fn export_json(roster: &Value) -> Result<String, InputError> {
    check(roster)?;
    Ok(Scenario::new(Workshop::NAME, roster.clone()).to_json() + "\n")
}

fn table_csv(roster: &Value, table: Table) -> String {
    let units = if table == Table::Levels { level_rows(roster) } else { items(&roster[table.key()]).to_vec() };
    let mut columns = table.columns();
    columns.retain(|column| {
        let path = column.path();
        (column.attack.is_empty() && column.field.is_required())
            || ALWAYS_WRITTEN.iter().any(|(own, headers)| *own == table && headers.contains(&column.header.as_str()))
            || units.iter().any(|unit| value_at(unit, &path).is_some_and(|value| !value.is_null()))
    });
    let mut csv = csv_line(columns.iter().map(|column| &column.header));
    for unit in &units {
        csv += &csv_line(columns.iter().map(|column| cell(unit, column)));
    }
    csv
}

fn level_rows(roster: &Value) -> Vec<Value> {
    let mut rows = Vec::new();
    for hero in items(&roster["heroes"]) {
        for (level, row) in (1..).zip(items(&hero["levels"])) {
            let mut row = row.clone();
            row["hero"] = hero["name"].clone();
            row["level"] = Value::from(level);
            rows.push(row);
        }
    }
    rows
}

/// A field that is left out shows its default, where it has just one.
fn cell(unit: &Value, column: &Column) -> String {
    let Some(holder) = value_at(unit, &column.attack).filter(|holder| holder.is_object()) else { return String::new() };
    let given = holder.get(column.field.key).filter(|value| !value.is_null()).cloned();
    let unset_flag =
        (matches!(column.field.shape, Shape::Flag) && column.field.key != "blockable").then_some(false.into());
    match given.or_else(|| column.field.default_value()).or(unset_flag) {
        Some(Value::Bool(flag)) => if flag { "yes" } else { "no" }.to_owned(),
        Some(Value::String(text)) => text,
        other => other.and_then(|value| value.as_f64()).map(unmistakable).unwrap_or_default(),
    }
}

/// 1.125 is 1125 to a reader in some languages, and 1.1250 is not.
fn unmistakable(value: f64) -> String {
    let text = number::plain(value);
    let ambiguous = number::read(&text, number::DecimalMark::Point).is_ok_and(|typed| typed.ambiguous);
    if ambiguous { text + "0" } else { text }
}
