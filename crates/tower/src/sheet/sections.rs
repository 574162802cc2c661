//! Finds the tables in a text: its delimiter, each header row, and what each lists.

use super::columns::Table;
use super::header::{Header, Layout};
use super::records::{DELIMITERS, Record, Records};
use super::remark::Remark;

/// How many filled rows a header is looked for in.
const HEADER_SEARCH: usize = 30;
/// The fewest known columns that make a row a header.
const FEWEST_KNOWN: usize = 2;
const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 1_000;

pub(super) struct Section<'a> {
    pub(super) header: Header<'a>,
    pub(super) above: &'a [Record],
    pub(super) body: &'a [Record],
}

/// The delimiter that brings out the most known headers, and the rows that it gives.
pub(super) fn split(text: &str, layouts: &[Layout], file: &str) -> Result<(char, Vec<Record>), Remark> {
    let known = |&delimiter: &char| {
        let opening = Records::new(text, delimiter).map_while(Result::ok).take(HEADER_SEARCH);
        let narrow = opening.filter(|record| record.cells.len() <= MOST_COLUMNS);
        narrow.map(|record| layouts.iter().map(|layout| layout.known_in(&record)).max()).max()
    };
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(known).unwrap_or(',');
    let mut records = Vec::new();
    for record in Records::new(text, delimiter) {
        let mut record = record.map_err(|quote| {
            Remark::new(file, "A quotation mark opens here and is not closed.")
                .in_row(quote.row)
                .in_column(quote.index, "")
        })?;
        if records.len() == MOST_ROWS || record.cells.len() > MOST_COLUMNS {
            return Err(Remark::new(file, "A sheet can have at most 10,000 rows and 1,000 columns.").in_row(record.row));
        }
        record.width = record.width.min(MOST_COLUMNS);
        records.push(record);
    }
    Ok((delimiter, records))
}

/// A file holds one table, or several that each have their name on the row above the header.
pub(super) fn sections<'a>(
    records: &'a [Record],
    layouts: &'a [Layout],
    wanted: Option<Table>,
    file: &str,
) -> Result<Vec<Section<'a>>, Remark> {
    let titled = |(index, pair): (usize, &[Record])| {
        let layout = &layouts[Table::titled(pair[0].lone_cell()?)? as usize];
        (layout.known_in(&pair[1]) >= FEWEST_KNOWN).then_some((index, layout))
    };
    let titles: Vec<(usize, &Layout)> = records.windows(2).enumerate().filter_map(titled).collect();
    let Some(&(first, _)) = titles.first() else { return Ok(vec![untitled(records, layouts, wanted, file)?]) };

    let mut sections = Vec::new();
    let opening = &records[..first];
    if opening.iter().any(|record| layouts.iter().any(|layout| layout.known_in(record) >= FEWEST_KNOWN)) {
        sections.push(untitled(opening, layouts, None, file)?);
    }
    let ends = titles.iter().skip(1).map(|&(index, _)| index).chain([records.len()]);
    for (&(start, layout), end) in titles.iter().zip(ends) {
        let header = Header::read(layout, &records[start + 1], file)?;
        sections.push(Section { header, above: &[], body: &records[start + 2..end] });
    }
    if let Some(wanted) = wanted {
        sections.retain(|section| section.header.layout.table == wanted);
        if sections.is_empty() {
            return Err(Remark::new(file, format!("Its tables have titles, and none is “{}”.", wanted.label())));
        }
    }
    Ok(sections)
}

fn untitled<'a>(
    records: &'a [Record],
    layouts: &'a [Layout],
    wanted: Option<Table>,
    file: &str,
) -> Result<Section<'a>, Remark> {
    let candidates = || layouts.iter().filter(|layout| wanted.is_none_or(|wanted| wanted == layout.table));
    let known = |index: &usize| candidates().map(|layout| layout.known_in(&records[*index])).max().unwrap_or(0);
    let at = (0..records.len().min(HEADER_SEARCH)).rev().max_by_key(known).filter(|at| known(at) > 0);
    let at = at.ok_or_else(|| {
        let advice = "The first row of a table names its columns, such as name, health and physical, or name and cost.";
        Remark::new(
            file,
            format!("{} {advice}", if records.is_empty() { "It is empty." } else { "No header row was found." }),
        )
    })?;
    let header = likeliest_header(&records[at], &candidates().collect::<Vec<_>>(), file)?;
    Ok(Section { header, above: &records[..at], body: &records[at + 1..] })
}

/// Of the tables that a header fits, the one that the file is named for, or else the one that it fits best.
fn likeliest_header<'a>(record: &'a Record, layouts: &[&'a Layout], file: &str) -> Result<Header<'a>, Remark> {
    let file_name = file.rsplit(['/', '\\']).next().unwrap_or(file).to_ascii_lowercase();
    let reading = |layout: &&'a Layout| {
        let header = Header::read(layout, record, file);
        let named = file_name.contains(layout.table.key()) || file_name.contains(layout.table.noun());
        ((header.is_ok(), header.is_ok() && named, layout.known_in(record)), header)
    };
    let mut readings: Vec<_> = layouts.iter().map(reading).collect();
    let best = readings.iter().map(|(fit, _)| *fit).max();
    readings.retain(|(fit, _)| Some(*fit) == best);
    let tables: Vec<&str> =
        readings.iter().flat_map(|(_, header)| header).map(|header| header.layout.table.key()).collect();
    if tables.len() > 1 {
        let message = format!("These columns could be {}. Choose which the sheet holds.", tables.join(" or "));
        return Err(Remark::new(file, message).in_row(record.row));
    }
    readings.swap_remove(0).1
}
