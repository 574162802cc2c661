//! A table's rows as units.

use combat_core::input::{Shape, Value, quoted};
use combat_core::number::DecimalMark;
use combat_core::slot_at;

use super::cell::{self, Convention};
use super::columns::{Column, Table, squeezed};
use super::header::{Header, is_plain_unit};
use super::records::Record;
use super::remark::{Refusal, Remark};
use super::sections::Section;

const SUMMARY_NAMES: [&str; 7] = ["total", "totals", "grandtotal", "sum", "average", "mean", "median"];

/// A table whose cells are each right. Whether its names fit together is still to be checked.
pub(super) struct Listing {
    pub(super) table: Table,
    pub(super) file: String,
    pub(super) units: Vec<Value>,
    /// The spreadsheet's row for each unit.
    rows: Vec<usize>,
    /// The path, place and header of each column.
    columns: Vec<(String, usize, String)>,
}

impl Listing {
    /// A remark on the cell that gave `path` of the unit at `index`.
    pub(super) fn remark(&self, index: usize, path: &str, message: impl Into<String>) -> Remark {
        let remark = Remark { row: self.rows.get(index).copied(), ..Remark::new(&self.file, message) };
        match self.columns.iter().find(|(own, ..)| own == path) {
            Some((_, place, header)) => remark.in_column(*place, header),
            None => remark,
        }
    }
}

pub(super) struct RowReader<'a> {
    pub(super) file: &'a str,
    pub(super) delimiter: char,
    pub(super) decimal_mark: Option<DecimalMark>,
    pub(super) notices: &'a mut Vec<Remark>,
}

impl RowReader<'_> {
    pub(super) fn listing(&mut self, section: &Section) -> Result<Listing, Refusal> {
        let header = &section.header;
        let rows = self.unit_rows(section);
        self.notices.extend(header.notice_of_extras(&rows, self.file));
        let numeric = header.present().filter(|(_, column)| is_numeric(column));
        let numbers = numeric.flat_map(|(place, _)| rows.iter().map(move |row| row.cell(place)));
        let convention =
            self.decimal_mark.map_or_else(|| Convention::shown_by(numbers, self.delimiter), Convention::Known);
        let usual_width = rows.iter().map(|row| row.width).min().unwrap_or(0).max(header.record.width);

        let (mut units, mut faults) = (Vec::new(), Vec::new());
        for row in &rows {
            match self.overflow(header, row, usual_width) {
                Some(fault) => faults.push(fault),
                None => units.push(self.unit(header, row, convention, &mut faults)),
            }
            if faults.len() >= Refusal::MOST_FAULTS {
                faults.truncate(Refusal::MOST_FAULTS);
                break;
            }
        }
        if !faults.is_empty() {
            return Err(Refusal { faults });
        }
        let last_read = header.present().map(|(place, _)| place).max().unwrap_or(0);
        if let Some(short) = rows.iter().find(|row| row.width <= last_read) {
            self.notice(
                short,
                "This row has fewer cells than the header. The missing ones are taken as empty, in any later row too.",
            );
        }
        let column = |(place, column): (usize, &Column)| (column.path(), place, header.record.cell(place).to_owned());
        Ok(Listing {
            table: header.layout.table,
            file: self.file.to_owned(),
            units,
            rows: rows.iter().map(|row| row.row).collect(),
            columns: header.present().map(column).collect(),
        })
    }

    fn notice(&mut self, record: &Record, message: &str) {
        self.notices.push(Remark::new(self.file, message).in_row(record.row));
    }

    /// The body without comments, a row of units, repeats of the header and a closing row of totals.
    fn unit_rows<'a>(&mut self, section: &Section<'a>) -> Vec<&'a Record> {
        let header = &section.header;
        if section.above.iter().any(|record| record.filled().count() > 2) {
            self.notice(header.record, "This is taken as the header, and the rows above it are ignored.");
        }
        let is_comment =
            |row: &Record| row.lone_cell().is_some_and(|cell| cell.starts_with('#') || cell.starts_with("```"));
        let mut rows: Vec<_> =
            section.body.iter().filter(|row| !is_comment(row) && row.cells != header.record.cells).collect();
        let name_place = header.present().next().map_or(0, |(place, _)| place);
        if let Some(units) = rows.first().copied().filter(|row| gives_plain_units(row, header)) {
            self.notice(units, "Ignored this row of units.");
            rows.remove(0);
        }
        let is_summary = |row: &mut &Record| {
            let mut words = header.present().skip(1).filter(|(_, column)| !is_numeric(column));
            header.layout.table != Table::Levels
                && SUMMARY_NAMES.contains(&squeezed(row.cell(name_place)).as_str())
                && words.all(|(place, _)| row.cell(place).is_empty())
        };
        while let Some(summary) = rows.pop_if(is_summary) {
            self.notice(
                summary,
                &format!("Ignored {} as a summary of the rows above.", quoted(summary.cell(name_place))),
            );
        }
        rows
    }

    /// A row that runs past the header has had a cell split in two, and what follows is in the wrong columns.
    fn overflow(&self, header: &Header, row: &Record, usual_width: usize) -> Option<Remark> {
        let commas = self.delimiter == ',';
        (row.cells.len() > header.record.width || (commas && row.width > usual_width)).then(|| {
            let advice = if commas { " Put a cell with a comma in quotes, or save with semicolons." } else { "" };
            let message =
                format!("This row has {} cells, but the header has {}.{advice}", row.width, header.record.width);
            Remark::new(self.file, message).in_row(row.row).in_column(header.record.width, "")
        })
    }

    fn unit(&self, header: &Header, row: &Record, convention: Convention, faults: &mut Vec<Remark>) -> Value {
        // Sheets fill a barracks' unused attack with "no" and 0, so only its damage or cooldown makes an attack exist.
        let required =
            header.present().filter(|(place, column)| column.field.is_required() && !row.cell(*place).is_empty());
        let attacks: Vec<&str> = required.map(|(_, column)| column.attack.as_str()).collect();
        let mut unit = serde_json::json!({});
        for (place, column) in header.present() {
            let (text, title) = (row.cell(place), header.record.cell(place));
            let exists = column.attack.is_empty() || attacks.contains(&column.attack.as_str());
            let value = match text {
                "" if exists && column.field.is_required() => Err(format!("{} is empty.", column.field.label)),
                "" => continue,
                _ => cell::read(text, &column.field, title, convention).map_err(|error| error.message),
            };
            match value {
                Ok(value) if exists => put(&mut unit, column, &attacks, value),
                Ok(_) => {}
                Err(message) => faults.push(Remark::new(self.file, message).in_row(row.row).in_column(place, title)),
            }
        }
        unit
    }
}

/// Ranged attacks close up, so that a row may have a second and no first.
fn put(unit: &mut Value, column: &Column, attacks: &[&str], value: Value) {
    let path = if column.attack.starts_with("ranged") {
        let mut before: Vec<_> =
            attacks.iter().filter(|&&attack| attack.starts_with("ranged") && *attack < *column.attack).collect();
        before.dedup();
        format!("ranged.{}.{}", before.len(), column.field.key)
    } else {
        column.path()
    };
    if let Some(slot) = slot_at(unit, &path) {
        *slot = value;
    }
}

/// A row such as `, hp, 0–1, s`. One with other units, such as `ms` or `%`, is refused cell by cell.
fn gives_plain_units(row: &Record, header: &Header) -> bool {
    header.present().all(|(place, column)| !is_numeric(column) || is_plain_unit(row.cell(place)))
        && header.present().take(1).all(|(place, _)| is_plain_unit(row.cell(place)))
        && header.present().any(|(place, column)| is_numeric(column) && !row.cell(place).is_empty())
        && !row.cells.iter().any(|cell| cell.contains('%'))
}

fn is_numeric(column: &Column) -> bool {
    matches!(column.field.shape, Shape::Number | Shape::Whole)
}
