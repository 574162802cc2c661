use std::fs;
use std::io::{self, Read};
use std::path::Path;

/// The bytes of `file`, or of standard input for `-`. An error names the file.
pub(crate) fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if file == Path::new("-") { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(file) };
    read.map_err(|error| io::Error::new(error.kind(), format!("cannot read {}: {error}", file.display())))
}
