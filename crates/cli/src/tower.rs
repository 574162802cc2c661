//! `combat-calc tower`: a roster's matrix and findings, from spreadsheets.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use combat_core::number::DecimalMark;
use combat_core::{Budget, Calculator};
use combat_tower::sheet::{self, Source, Table};
use combat_tower::{Arithmetic, Balance, Metric, Workshop};
use encoding_rs::Encoding;

use crate::{Outcome, files};

#[derive(Args)]
#[command(group = ArgGroup::new("enemy-source").args(["enemies", "roster"]).required(true).multiple(true))]
#[command(group = ArgGroup::new("tower-source").args(["towers", "roster"]).required(true).multiple(true))]
pub(crate) struct Options {
    /// A sheet of enemies; - for standard input
    #[arg(long, value_name = "FILE")]
    enemies: Option<PathBuf>,
    /// A sheet of tower tiers
    #[arg(long, value_name = "FILE")]
    towers: Option<PathBuf>,
    /// A sheet of the soldiers that barracks name
    #[arg(long, value_name = "FILE")]
    soldiers: Option<PathBuf>,
    /// A sheet of heroes
    #[arg(long, value_name = "FILE")]
    heroes: Option<PathBuf>,
    /// A sheet of the heroes' levels
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// A whole roster as the page exports it, in CSV or JSON
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// What the matrix holds
    #[arg(long, default_value = Metric::Seconds.key(), value_parser = PossibleValuesParser::new(Metric::ALL.iter().map(|metric| metric.key())))]
    metric: String,
    /// Exact decimals, or 32-bit floats at each step [default: exact, or a JSON roster's own]
    #[arg(long, value_parser = PossibleValuesParser::new(Arithmetic::ALL.iter().map(|arithmetic| arithmetic.key())))]
    arithmetic: Option<String>,
    /// The sheets' decimal mark, where their numbers do not show it
    #[arg(long, value_name = "MARK", value_parser = PossibleValuesParser::new(["point", "comma"]).map(decimal_mark))]
    decimal: Option<DecimalMark>,
    /// The encoding of files that are not Unicode, such as windows-1251 or shift_jis [default: windows-1252]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Exit with 1 if any finding is severe
    #[arg(long)]
    check: bool,
}

fn decimal_mark(name: String) -> DecimalMark {
    if name == "comma" { DecimalMark::Comma } else { DecimalMark::Point }
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("not a known encoding")
}

pub(crate) fn run(options: &Options, out: &mut impl Write) -> io::Result<Outcome> {
    let balance = match balance(options)? {
        Ok(balance) => balance,
        Err(refusal) => {
            refusal.lines().for_each(|fault| eprintln!("error: {fault}"));
            return Ok(Outcome::Refused);
        }
    };
    for finding in &balance.findings {
        eprintln!("{}: {}: {}", if finding.severe { "severe" } else { "warning" }, finding.unit, finding.message);
    }
    let failed = options.check && balance.findings.iter().any(|finding| finding.severe);
    match out.write_all(balance.matrix_csv().as_bytes()).and_then(|()| out.flush()) {
        // A reader that stops early, as `head` does, must not turn a failed check into a pass.
        Err(error) if !failed => Err(error),
        _ => Ok(if failed { Outcome::Refused } else { Outcome::Fine }),
    }
}

/// The outer error is a file that cannot be read, and the inner one a roster that is refused.
fn balance(options: &Options) -> io::Result<Result<Balance, String>> {
    let paths = [
        (&options.roster, None),
        (&options.enemies, Some(Table::Enemies)),
        (&options.towers, Some(Table::Towers)),
        (&options.soldiers, Some(Table::Soldiers)),
        (&options.heroes, Some(Table::Heroes)),
        (&options.levels, Some(Table::Levels)),
    ];
    let mut files = Vec::new();
    for (path, table) in paths {
        if let Some(path) = path {
            let name = if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() };
            files.push((name, read(path, options.encoding)?, table));
        }
    }
    let sources = files.iter().map(|(name, bytes, table)| {
        let mut source = Source::new(name, bytes);
        (source.table, source.decimal_mark) = (*table, options.decimal);
        source
    });
    let imported = sheet::import(&serde_json::json!({}), &sources.collect::<Vec<_>>());
    Ok(imported.map_err(|refusal| refusal.to_string()).and_then(|mut imported| {
        imported.notices.iter().for_each(|notice| eprintln!("note: {notice}"));
        imported.roster["metric"] = options.metric.as_str().into();
        if let Some(arithmetic) = &options.arithmetic {
            imported.roster["arithmetic"] = arithmetic.as_str().into();
        }
        Workshop::answer(&imported.roster, &Budget::full()).map_err(|error| error.to_string())
    }))
}

/// One byte past the limit is enough for the import to refuse the file.
fn read(path: &Path, encoding: Option<&'static Encoding>) -> io::Result<Vec<u8>> {
    let bytes = files::read_start(path, sheet::MOST_BYTES as u64 + 1)?;
    Ok(match encoding {
        Some(encoding) if bytes.len() <= sheet::MOST_BYTES && sheet::is_in_a_code_page(&bytes) => {
            encoding.decode(&bytes).0.into_owned().into_bytes()
        }
        _ => bytes,
    })
}
