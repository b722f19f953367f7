//! Blanks and line ends.

/// A blank is a space, a tab or a no-break space.
pub(super) fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t') || is_no_break_space(c)
}

#[inline(always)]
pub(super) fn is_no_break_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// A blank or a line end.
#[inline]
pub(super) fn is_space(c: char) -> bool {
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

/// Skips blanks and line ends.
#[inline(always)]
pub(super) fn skip_space(input: &str) -> &str {
    match input.as_bytes() {
        [b'\n', b'!'..=b'\x7f', ..] => &input[1..],
        _ => input.trim_start_matches(is_space),
    }
}

/// Skips whole blank lines, and leaves the indentation of the first other line.
pub(super) fn skip_blank_lines(input: &str) -> &str {
    let rest = skip_space(input);
    if rest.is_empty() { rest } else { &input[trim_end_blanks(read(input, rest)).len()..] }
}

/// Drops the last line end and any blank lines after it, and leaves the last line's trailing blanks.
pub(super) fn trim_line_ends(text: &str) -> &str {
    read(text, skip_blanks(&text[text.trim_end_matches(is_space).len()..]))
}

/// Whether only blanks are left on the line.
#[inline(always)]
pub(super) fn is_line_over(input: &str) -> bool {
    matches!(skip_blanks(input).as_bytes(), [] | [b'\n' | b'\r', ..])
}

/// The text up to the first line end, and from it on.
#[inline(always)]
pub(super) fn first_line(input: &str) -> (&str, &str) {
    let end = find_control(input.as_bytes()).filter(|&end| input.as_bytes()[end] == b'\n');
    input.split_at(end.unwrap_or_else(|| find_line_end(input)))
}

/// Finds the first byte that is below a space or beyond ASCII, 32 bytes at a time, so it misses one
/// in the last few. On lines as short as a puzzle's, this is quicker than a call to `memchr`.
#[inline(always)]
fn find_control(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::MAX / 0xff;
    let (chunks, _) = bytes.as_chunks::<32>();
    let has_one =
        |chunk: &[u8; 32]| chunk.iter().fold(false, |has, &byte| has | (byte.cast_signed() < 0x20));
    let mut chunk = 0;
    while !has_one(chunks.get(chunk)?) {
        chunk += 1;
    }
    let words = chunks[chunk].as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight));
    let marks = words.map(|word| word.wrapping_sub(ONES * u64::from(b' ')) & (ONES * 0x80));
    let (word, marks) = marks.enumerate().find(|&(_, marks)| marks != 0)?;
    Some(32 * chunk + 8 * word + marks.trailing_zeros() as usize / 8)
}

#[cold]
fn find_line_end(input: &str) -> usize {
    input.find(['\n', '\r']).unwrap_or(input.len())
}

/// The first line, and what follows its line end.
pub(super) fn split_line(input: &str) -> (&str, &str) {
    let (line, rest) = first_line(input);
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// `str::strip_prefix` by a plain loop, which on texts this short beats a call to `memcmp`.
#[inline(always)]
pub(super) fn strip<'a>(input: &'a str, text: &str) -> Option<&'a str> {
    let is_match = match (input.as_bytes().get(..text.len())?, text.as_bytes()) {
        ([found], [wanted]) => found == wanted,
        (found, wanted) => found.iter().zip(wanted).all(|(found, wanted)| found == wanted),
    };
    if is_match { input.get(text.len()..) } else { None }
}

/// What a rule has read of `input`, if it leaves `rest`.
#[inline(always)]
pub(super) fn read<'a>(input: &'a str, rest: &str) -> &'a str {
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
            assert_eq!(first_line(&text), text.split_at(find_line_end(&text)));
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
            assert_eq!(skip_space(&text), text.trim_start());
        }
    }
}
