//! From a file's bytes to its text.

use anyhow::{Result, bail};

use super::impostor;
use super::text::Text;
use crate::parse_error::ParseError;

/// These words follow "expected".
const EXPECTED_TEXT: &str =
    "UTF-8, but this is not text: save the file as UTF-8, or unpack or decrypt it";

/// The text of a file's bytes, or why they are no puzzle input.
pub fn decode(bytes: &[u8]) -> Result<Text> {
    // This decodes UTF-16 too, if the bytes start with its byte-order mark.
    let (decoded, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = Text::new(&decoded);
    if let Some(refusal) = impostor::refusal(text.for_day()) {
        bail!(refusal);
    }
    // A NUL is well formed, but it is the sign of a binary file, or of UTF-16 with no byte-order mark.
    let is_not_text = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    if is_malformed || decoded.contains('\0') {
        let offset = decoded.find(is_not_text).unwrap_or(0);
        return Err(ParseError::at(&decoded, offset, EXPECTED_TEXT.to_owned()).into());
    }
    Ok(text)
}
