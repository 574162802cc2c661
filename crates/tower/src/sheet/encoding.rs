//! A file's bytes as text, and the files that are not text.

use std::borrow::Cow;

use combat_core::decode_text_file;

const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err("This is a workbook or an archive, not text. Save the sheet as CSV, or copy and paste its cells.");
    }
    let text = decode_text_file(bytes);
    // UTF-32 reads as UTF-16 with a zero after every letter, and binary files are full of zeros.
    if text.matches('\0').count() * 4 > text.len() {
        return Err("This is not text in UTF-8, UTF-16 or a Windows encoding. Save the sheet as CSV UTF-8.");
    }
    Ok(text)
}

/// Whether `bytes` are neither UTF-8 nor UTF-16. Nothing in such a file says which code page it uses, so a caller that
/// knows should turn it into UTF-8 first.
pub fn is_in_a_code_page(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err() && !bytes.contains(&0)
}
