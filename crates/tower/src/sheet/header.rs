//! Which column each cell of a header row stands for.

use std::collections::BTreeMap;

use combat_core::input::{nearest, quoted};

use super::columns::{Column, Table, squeezed};
use super::records::Record;
use super::remark::{Remark, column_letters};

/// Units in a header's brackets that change nothing. With any other, such as `ms`, the column is not taken.
const PLAIN_UNITS: [&str; 9] = ["", "s", "sec", "seconds", "01", "hp", "gold", "g", "yesno"];
const MOST_EXTRAS_NAMED: usize = 12;

pub(super) fn is_plain_unit(unit: &str) -> bool {
    PLAIN_UNITS.contains(&squeezed(unit).as_str())
}

/// A table's columns, ready to be looked up by header.
pub(super) struct Layout {
    pub(super) table: Table,
    pub(super) columns: Vec<Column>,
    /// From a spelling to its column, and how far down that column's spellings it is.
    spellings: BTreeMap<String, (usize, usize)>,
}

impl Layout {
    pub(super) fn of(table: Table) -> Self {
        let (columns, mut spellings) = (table.columns(), BTreeMap::new());
        for (place, column) in columns.iter().enumerate() {
            for (rank, spelling) in column.spellings.iter().enumerate() {
                spellings.entry(spelling.clone()).or_insert((place, rank));
            }
        }
        Self { table, columns, spellings }
    }

    fn find(&self, header: &str) -> Option<(usize, usize)> {
        let (name, unit) = header.split_once(['(', '[']).unwrap_or((header, ""));
        self.spellings.get(&squeezed(name)).copied().filter(|_| is_plain_unit(unit))
    }

    /// How many of this table's columns `record` names.
    pub(super) fn known_in(&self, record: &Record) -> usize {
        record.filled().filter(|(_, cell)| self.find(cell).is_some()).count()
    }
}

pub(super) struct Header<'a> {
    pub(super) layout: &'a Layout,
    pub(super) record: &'a Record,
    /// For each of the layout's columns, its place in a row.
    places: Vec<Option<usize>>,
}

impl<'a> Header<'a> {
    /// Of two headers for one column, the surer spelling is taken. Two that are as sure are refused.
    pub(super) fn read(layout: &'a Layout, record: &'a Record, file: &str) -> Result<Self, Remark> {
        let mut best: Vec<Option<(usize, usize)>> = vec![None; layout.columns.len()];
        for (index, cell) in record.filled() {
            let Some((column, rank)) = layout.find(cell) else { continue };
            match best[column] {
                Some((earlier, earlier_rank)) if earlier_rank == rank => {
                    let message = format!("Duplicate column: column {} has the same header.", column_letters(earlier));
                    return Err(Remark::new(file, message).in_row(record.row).in_column(index, cell));
                }
                Some((_, earlier_rank)) if earlier_rank < rank => {}
                _ => best[column] = Some((index, rank)),
            }
        }
        let header = Self { layout, record, places: best.iter().map(|best| best.map(|(index, _)| index)).collect() };
        match header.missing() {
            None => Ok(header),
            Some(missing) => {
                let near = nearest(missing, header.extras().map(|(_, cell)| cell));
                let hint = near.map(|near| format!(" Is {} meant for it?", quoted(near))).unwrap_or_default();
                let list = layout.table.label().to_ascii_lowercase();
                let message =
                    format!("The column {} is missing, and a sheet of {list} needs it.{hint}", quoted(missing));
                Err(Remark::new(file, message).in_row(record.row))
            }
        }
    }

    /// The columns that are there, with their places in a row.
    pub(super) fn present(&self) -> impl Iterator<Item = (usize, &'a Column)> {
        self.places.iter().zip(&self.layout.columns).filter_map(|(&place, column)| Some((place?, column)))
    }

    pub(super) fn place_of(&self, key: &str) -> Option<usize> {
        self.present().find(|(_, column)| column.path() == key).map(|(place, _)| place)
    }

    /// An attack with one of min, max and cooldown needs all three. Towers need an attack, or else soldiers.
    fn missing(&self) -> Option<&'a str> {
        let has =
            |attack: &str| self.present().any(|(_, column)| column.attack == attack && column.field.is_required());
        let needs_attack = self.layout.table == Table::Towers && self.place_of("soldier").is_none();
        let needed = |column: &Column| match column.field.key {
            "experience" => true,
            "level" => false,
            _ if !column.field.is_required() => false,
            _ => column.attack.is_empty() || has(&column.attack) || (needs_attack && column.attack == "ranged.0"),
        };
        let mut absent = self.places.iter().zip(&self.layout.columns).filter(|(place, _)| place.is_none());
        absent.find(|(_, column)| needed(column)).map(|(_, column)| column.header.as_str())
    }

    fn extras(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.record.filled().filter(|&(index, _)| !self.places.contains(&Some(index)))
    }

    /// Names the columns that are not read, those with cells and no header too.
    pub(super) fn notice_of_extras(&self, rows: &[&Record], file: &str) -> Option<Remark> {
        let absent = || self.places.iter().zip(&self.layout.columns).filter(|(place, _)| place.is_none());
        let named = |(_, cell): (usize, &str)| {
            let near = nearest(cell, absent().map(|(_, column)| column.header.as_str()));
            match near.filter(|near| near.len().abs_diff(cell.len()) <= 2 && cell.len() > 5) {
                Some(near) => format!("{} (did you mean {}?)", quoted(cell), quoted(near)),
                None => quoted(cell),
            }
        };
        let unnamed = (0..self.record.width)
            .filter(|&index| self.record.cell(index).is_empty() && rows.iter().any(|row| !row.cell(index).is_empty()))
            .map(|index| format!("{} (no header)", column_letters(index)));
        let mut names: Vec<String> = self.extras().map(named).chain(unnamed).take(MOST_EXTRAS_NAMED + 1).collect();
        if let Some(overflow) = names.get_mut(MOST_EXTRAS_NAMED) {
            "and more".clone_into(overflow);
        }
        let plural = if names.len() == 1 { "" } else { "s" };
        let message = format!("Ignored the extra column{plural} {}.", names.join(", "));
        (!names.is_empty()).then(|| Remark::new(file, message).in_row(self.record.row))
    }
}
