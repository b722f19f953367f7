//! From a file's bytes to its text.

use anyhow::{Result, bail};

use super::impostor;
use crate::parse_error::ParseError;

const TEXT: &str = "UTF-8, but this is not text: save the file as UTF-8, or unpack or decrypt it";

/// What [`load`](crate::load) makes of a file's bytes.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = unify(&text);
    if let Some(refusal) = impostor::unmask(&text) {
        bail!(refusal);
    }
    let malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    match text.find('\0').into_iter().chain(malformed).min() {
        Some(offset) => Err(ParseError::at(&text, offset, TEXT.to_owned()).into()),
        None => Ok(text),
    }
}

/// The `text` with `\n` for every line end, and without the marks that tools put before it.
pub(crate) fn unify(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}
