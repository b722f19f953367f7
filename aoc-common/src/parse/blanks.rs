//! Blanks and line ends.

use super::mismatch::Expected;
use super::{IResult, Rule};

/// A space, a tab, or one of Unicode's three no-break spaces.
fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

#[inline(always)]
pub(super) fn skip_blanks(input: &str) -> &str {
    // Nearly every token follows two spaces at most, and those need no loop.
    match input.as_bytes() {
        [b'!'..=b'\x7f', ..] => input,
        [b' ', b'!'..=b'\x7f', ..] => &input[1..],
        [b'\n', ..] => input,
        [b' ', b' ', b'!'..=b'\x7f', ..] => &input[2..],
        _ => skip_any_blanks(input),
    }
}

#[cold]
fn skip_any_blanks(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

/// Skips blanks and line ends.
#[inline(always)]
pub(super) fn skip_space(input: &str) -> &str {
    match input.as_bytes() {
        [b'\n', b'!'..=b'\x7f', ..] => &input[1..],
        _ => input.trim_start_matches(|c| is_blank(c) || matches!(c, '\n' | '\r')),
    }
}

/// Skips whole blank lines, and leaves the indentation of the first other line.
pub(super) fn skip_blank_lines(input: &str) -> &str {
    let rest = skip_space(input);
    let space = &input[..input.len() - rest.len()];
    if rest.is_empty() { rest } else { &input[space.trim_end_matches(is_blank).len()..] }
}

/// The first line, and what follows its line end.
pub(super) fn split_line(input: &str) -> (&str, &str) {
    let (line, rest) = input.split_at(input.find(['\n', '\r']).unwrap_or(input.len()));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// Makes a token of any nom parser, by skipping the blanks before it.
///
/// ```
/// use aoc_common::parse::{self, mark, token};
/// use nom::character::complete::hex_digit1;
///
/// assert_eq!(parse::all("#  70c710", (mark("#"), token(hex_digit1)))?.1, "70c710");
/// # anyhow::Ok(())
/// ```
pub fn token<'a, O>(mut rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| rule.parse(skip_blanks(input))
}

/// One or more blanks, for two tokens that must not touch.
///
/// ```
/// use aoc_common::parse::{self, gap, name, number};
/// use nom::sequence::separated_pair;
///
/// let amount = || separated_pair(number::<u32>, gap, name);
/// assert_eq!(parse::all("7 \t ORE", amount())?, (7, "ORE"));
/// assert!(parse::all("7ORE", amount()).is_err());
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn gap(input: &str) -> IResult<&str, ()> {
    if let [b' ', b'!'..=b'\x7f', ..] = input.as_bytes() {
        return Ok((&input[1..], ()));
    }
    let rest = skip_blanks(input);
    // At the end of a line the next token is what is missing, and it can say so best.
    if rest.len() < input.len() || end_of_line(rest).is_ok() {
        return Ok((rest, ()));
    }
    Err(Expected::Thing("a space").error(input))
}

/// Checks that only blanks are left on the line, and stops before the line end.
///
/// [`line`](super::line) and [`lines`](super::lines) check this themselves. A rule does it to say
/// what else could have come:
///
/// ```
/// use aoc_common::parse::{self, end_of_line, mark, name, separated};
/// use nom::error::context;
///
/// let names = (separated(mark(","), name), context("`,` or the end of the line", end_of_line));
/// let error = parse::all("ab, cd ef", names).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 8: expected `,` or the end of the line");
/// ```
#[inline(always)]
pub fn end_of_line(input: &str) -> IResult<&str, ()> {
    if input.starts_with('\n') {
        return Ok((input, ()));
    }
    let rest = skip_any_blanks(input);
    match rest.as_bytes() {
        [] | [b'\n' | b'\r', ..] => Ok((rest, ())),
        _ => Err(Expected::Thing("the end of the line").error(rest)),
    }
}
