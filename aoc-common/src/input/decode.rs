//! From bytes to text. Only the encoding and the line ends change, as all else may carry meaning.

use anyhow::Result;

use super::impostor;
use crate::parse::ParseError;

pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<String> {
    match &bytes[..] {
        // UTF-32's mark starts like UTF-16's.
        [0xff, 0xfe, 0, 0, ..] => {}
        [0xff, 0xfe, rest @ ..] => bytes = from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => bytes = from_utf16(rest, u16::from_be_bytes),
        _ => {}
    }
    // Each tool that a file passes through may add a mark of its own.
    let marks = bytes.chunks(3).take_while(|&chunk| chunk == "\u{feff}".as_bytes()).count();
    bytes.drain(..3 * marks);
    if let Some(refusal) = impostor::unmask(&bytes) {
        return Err(refusal.into());
    }
    unify_line_ends(&mut bytes);
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Ok(text),
        Ok(text) => Err(first_stray_byte(text.as_bytes()).into()),
        Err(error) => Err(first_stray_byte(error.as_bytes()).into()),
    }
}

/// A broken character becomes a byte that is not UTF-8, to be reported where it stands.
fn from_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Vec<u8> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut utf8 = Vec::with_capacity(pairs.len());
    for c in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match c {
            Ok(c) => utf8.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Err(_) => utf8.push(0xff),
        }
    }
    utf8.extend(odd_byte.iter().map(|_| 0xff));
    utf8
}

/// In place, as the input may be large.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    if !bytes.contains(&b'\r') {
        return;
    }
    let mut after_cr = false;
    bytes.retain_mut(|byte| {
        let ends_crlf = after_cr && *byte == b'\n';
        after_cr = *byte == b'\r';
        if after_cr {
            *byte = b'\n';
        }
        !ends_crlf
    });
}

fn first_stray_byte(bytes: &[u8]) -> ParseError {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let offset = valid.find('\0').unwrap_or(valid.len());
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(offset + 1024)]);
    ParseError::at(&text, offset, "text, not a stray byte: save the file as UTF-8".to_owned())
}
