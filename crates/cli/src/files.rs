use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The bytes of `file`, or of standard input for `-`. An error names the file.
pub(crate) fn read(file: &Path) -> io::Result<Vec<u8>> {
    read_start(file, u64::MAX)
}

/// As [`read`], but no more than the first `most` bytes.
pub(crate) fn read_start(file: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if file == Path::new("-") {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(file).and_then(|opened| opened.take(most).read_to_end(&mut bytes))
    };
    read.map_err(|error| io::Error::new(error.kind(), format!("cannot read {}: {error}", file.display())))?;
    Ok(bytes)
}
