//! Finding and skipping blanks and line ends.
//!
//! The fast paths here look at bytes. One in `b'!'..=b'\x7f'` is an ASCII character after the space,
//! and so is neither a blank nor a line end.

/// A blank is a space, a tab or a no-break space.
pub(super) fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t') || is_no_break_space(c)
}

#[inline(always)]
pub(super) fn is_no_break_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

#[inline]
pub(super) fn is_blank_or_line_end(c: char) -> bool {
    is_blank(c) || matches!(c, '\n' | '\r')
}

#[inline(always)]
pub(super) fn skip_blanks(input: &str) -> &str {
    // Nearly every token follows two spaces at most, and those need no loop.
    match input.as_bytes() {
        [] | [b'!'..=b'\x7f', ..] => input,
        [b' ', b'!'..=b'\x7f', ..] => &input[1..],
        [b' ', b' ', b'!'..=b'\x7f', ..] => &input[2..],
        _ => skip_any_blanks(input),
    }
}

#[cold]
fn skip_any_blanks(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

#[inline(always)]
pub(super) fn trim_end_blanks(line: &str) -> &str {
    match line.as_bytes() {
        [.., b'!'..=b'\x7f'] => line,
        _ => line.trim_end_matches(is_blank),
    }
}

#[inline(always)]
pub(super) fn skip_blanks_and_line_ends(input: &str) -> &str {
    match input.as_bytes() {
        [b'\n', b'!'..=b'\x7f', ..] => &input[1..],
        _ => input.trim_start_matches(is_blank_or_line_end),
    }
}

/// Skips whole blank lines, and leaves the indentation of the first other line.
pub(super) fn skip_blank_lines(input: &str) -> &str {
    let rest = skip_blanks_and_line_ends(input);
    if rest.is_empty() {
        return rest;
    }
    let blank_lines = trim_end_blanks(consumed(input, rest));
    &input[blank_lines.len()..]
}

/// Drops the last line end and any blank lines after it, and leaves the last line's trailing blanks.
pub(super) fn trim_last_line_end(text: &str) -> &str {
    let after_last_character = &text[text.trim_end_matches(is_blank_or_line_end).len()..];
    let from_line_end = skip_blanks(after_last_character);
    consumed(text, from_line_end)
}

/// Whether only blanks are left on the line.
#[inline(always)]
pub(super) fn is_line_over(input: &str) -> bool {
    matches!(skip_blanks(input).as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// The first line, and the rest of the text, which starts with that line's end.
#[inline(always)]
pub(super) fn split_at_line_end(input: &str) -> (&str, &str) {
    let end = match find_unusual_byte(input.as_bytes()) {
        Some(place) if input.as_bytes()[place] == b'\n' => place,
        _ => find_line_end(input),
    };
    input.split_at(end)
}

/// Whether any byte is below a space or beyond ASCII, as in a tab, a line end or a no-break space.
#[inline(always)]
pub(super) fn has_unusual_byte(bytes: &[u8]) -> bool {
    // With no early exit, this compiles to a few vector instructions.
    bytes.iter().fold(false, |has, &byte| has | (byte.cast_signed() < 0x20))
}

/// Finds the first byte that is below a space or beyond ASCII, which in most inputs is a line end.
/// On lines as short as a puzzle's, this is quicker than a call to `memchr`. It looks only at whole
/// chunks of 32 bytes, so it gives `None` for a byte in the last few.
#[inline(always)]
fn find_unusual_byte(bytes: &[u8]) -> Option<usize> {
    let (chunks, _) = bytes.as_chunks::<32>();
    let mut chunk = 0;
    while !has_unusual_byte(chunks.get(chunk)?) {
        chunk += 1;
    }
    // Subtracting a space from each of eight bytes leaves the top bit set in the first unusual one.
    const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
    const TOP_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    for (group, &eight) in chunks[chunk].as_chunks::<8>().0.iter().enumerate() {
        let top_bits = u64::from_le_bytes(eight).wrapping_sub(SPACES) & TOP_BITS;
        if top_bits != 0 {
            return Some(32 * chunk + 8 * group + top_bits.trailing_zeros() as usize / 8);
        }
    }
    None
}

#[cold]
fn find_line_end(input: &str) -> usize {
    input.find(['\n', '\r']).unwrap_or(input.len())
}

/// The first line, and what follows its line end.
pub(super) fn split_after_line_end(input: &str) -> (&str, &str) {
    let (line, rest) = split_at_line_end(input);
    let line_end_length = match rest.as_bytes() {
        [] => 0,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    (line, &rest[line_end_length..])
}

/// `str::strip_prefix` by a plain loop, which on texts this short beats a call to `memcmp`.
#[inline(always)]
pub(super) fn strip_prefix<'a>(input: &'a str, text: &str) -> Option<&'a str> {
    let is_match = match (input.as_bytes().get(..text.len())?, text.as_bytes()) {
        ([found], [wanted]) => found == wanted,
        (found, wanted) => found.iter().zip(wanted).all(|(found, wanted)| found == wanted),
    };
    if is_match { input.get(text.len()..) } else { None }
}

/// What a rule has read of `input`, if it leaves `rest`.
#[inline(always)]
pub(super) fn consumed<'a>(input: &'a str, rest: &str) -> &'a str {
    &input[..input.len() - rest.len()]
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_line_ends_at_the_first_line_end_wherever_that_is() {
        let stops = ["\n", "\r", "\t\n", "\0", "é\n", " \n", ""];
        for (length, stop, after) in itertools::iproduct!(0..80, stops, 0..40) {
            let text = ["x".repeat(length), stop.into(), "y\n".repeat(40)[..after].into()].concat();
            assert_eq!(split_at_line_end(&text), text.split_at(find_line_end(&text)));
        }
    }

    #[test]
    fn the_fast_paths_agree_with_trimming_on_every_short_text() {
        let texts = (0..=5).flat_map(|length| {
            (0..length).map(|_| " \t\n\r\u{a0}a\0é".chars()).multi_cartesian_product()
        });
        for text in texts.map(String::from_iter) {
            assert_eq!(skip_blanks(&text), text.trim_start_matches(is_blank));
            assert_eq!(trim_end_blanks(&text), text.trim_end_matches(is_blank));
            assert_eq!(skip_blanks_and_line_ends(&text), text.trim_start());
        }
    }
}
