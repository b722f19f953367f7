//! From a file's bytes to its text.

use anyhow::{Result, bail};

use super::impostor;
use crate::parse_error::ParseError;

/// These words follow "expected".
const EXPECTED_TEXT: &str =
    "UTF-8, but this is not text: save the file as UTF-8, or unpack or decrypt it";

/// What [`load`](crate::load) makes of a file's bytes.
pub fn decode(bytes: &[u8]) -> Result<String> {
    // This decodes UTF-16 too, if the bytes start with its byte-order mark.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = unify_line_ends(&text);
    if let Some(refusal) = impostor::refusal(&text) {
        bail!(refusal);
    }
    // A NUL is well formed, but it is the sign of a binary file, or of UTF-16 with no byte-order mark.
    let is_not_text = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    if is_malformed || text.contains('\0') {
        let offset = text.find(is_not_text).unwrap_or(0);
        return Err(ParseError::at(&text, offset, EXPECTED_TEXT.to_owned()).into());
    }
    Ok(text)
}

/// The `text` with `\n` for every line end, and without any byte-order mark at its start.
pub(crate) fn unify_line_ends(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// Whether two texts differ in nothing but their blanks and line ends.
pub(crate) fn is_same_text(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
