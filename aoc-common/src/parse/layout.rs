//! How a text divides into blocks and lines.

use nom::Parser;

use super::blanks::{is_line_over, read, skip_blank_lines, skip_space};
use super::blanks::{split_line, trim_end_blanks};
use super::expected::Expected;
use super::mismatch::Mismatch;
use super::rerun::{confined, want_more};
use super::rule::{IResult, Rule};
use super::space::end_of_record;
use super::trail;
use crate::parse_error::ParseError;

/// Reads the whole of `input` with `rule`. Only blank space may be left over.
///
/// The error is a [`ParseError`], at the furthest place that any rule reached.
///
/// ```
/// use aoc_common::parse::{self, number};
///
/// assert_eq!(parse::all("42\r\n\r\n", number::<u8>)?, 42);
///
/// let error = parse::all("42 43", number::<u8>).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 4: expected the end of the input");
/// # anyhow::Ok(())
/// ```
pub fn all<'a, O>(input: &'a str, mut rule: impl Rule<'a, O>) -> anyhow::Result<O> {
    let text = input.strip_prefix('\u{feff}').unwrap_or(input);
    let result = trail::apart(|| {
        whole(text, &mut rule, "the end of the input").map_err(|error| match error {
            nom::Err::Error(mismatch) | nom::Err::Failure(mismatch) => mismatch.locate(text),
            nom::Err::Incomplete(_) => ParseError::at(text, text.len(), "more input".to_owned()),
        })
    });
    Ok(result?)
}

fn whole<'a, O>(
    text: &'a str,
    rule: &mut impl Rule<'a, O>,
    end: &'static str,
) -> Result<O, nom::Err<Mismatch>> {
    let (rest, value) = rule.parse(skip_blank_lines(text))?;
    match skip_space(rest) {
        "" => Ok(value),
        left_over => Err(Expected::Thing(end).error(left_over)),
    }
}

/// The next line that is not blank, as one `record`.
///
/// The rule sees that line alone, without its indentation and trailing blanks, so a greedy one
/// stops there. A record of several lines belongs in a [`block`] or in [`records`].
///
/// ```
/// use aoc_common::parse::{self, line, name, number};
///
/// assert_eq!(parse::all("  start\n7\n", (line(name), line(number::<u8>)))?, ("start", 7));
/// # anyhow::Ok(())
/// ```
pub fn line<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| -> IResult<&'a str, O> {
        let input = skip_space(input);
        match confined(input, trim_end_blanks, &mut record) {
            result if input.is_empty() => Err(missing("another line", input, result.err())),
            result => result.map(|(line_end, value)| {
                // If this was the last line that an enclosing `lines` has shown, ask it for another.
                want_more(line_end);
                (split_line(line_end).1, value)
            }),
        }
    }
}

/// One `record` per [`line()`], and at least one, to the end of the input or of the enclosing
/// [`block`]. Blank lines, indentation and trailing blanks are ignored.
///
/// ```
/// use aoc_common::parse::{self, lines, number};
///
/// assert_eq!(parse::all("1\r\n\n  2 \n3", lines(number::<u8>))?, [1, 2, 3]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn lines<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    repeat(skip_space, move |input| confined(input, trim_end_blanks, &mut record))
}

/// Like [`lines`], but each line keeps its indentation and trailing blanks, as a drawing needs.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("    [Q] \n[Z] [M]\n", raw_lines(rest))?, ["    [Q] ", "[Z] [M]"]);
/// # anyhow::Ok(())
/// ```
pub fn raw_lines<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    repeat(skip_blank_lines, move |input| confined(input, |line| line, &mut record))
}

/// One `record` after another, each of any number of lines, and at least one. The rule runs once
/// for each, on all the text that is left, and must stop at the end of a line.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let entry = separated_pair(name, tag("\n"), number::<u8>);
/// assert_eq!(parse::all("a\n1\nb\n2\n", records(entry))?, [("a", 1), ("b", 2)]);
/// # anyhow::Ok(())
/// ```
pub fn records<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    repeat(skip_space, move |input| {
        let (rest, value) = record.parse(input)?;
        Ok((end_of_record(input, read(input, rest))?.0, value))
    })
}

/// Reads one `record` after another, with a `skip` before each, to the end of the text.
#[inline(always)]
fn repeat<'a, O>(
    skip: impl Fn(&'a str) -> &'a str,
    mut record: impl FnMut(&'a str) -> IResult<&'a str, O>,
) -> impl Rule<'a, Vec<O>> {
    move |input: &'a str| -> IResult<&'a str, Vec<O>> {
        let (mut input, mut records) = (skip(input), Vec::new());
        loop {
            let (rest, value) = match record(input) {
                result if input.is_empty() => {
                    return Err(missing("another line", input, result.err()));
                }
                result => result?,
            };
            records.push(value);
            input = skip(rest);
            if input.is_empty() {
                want_more(input);
                return Ok((input, records));
            }
        }
    }
}

/// The error for a text that has run out. The rule's own `failure` says best what is missing. If
/// the rule accepts an empty text and so has none, the error says that `what` is missing.
#[cold]
fn missing(
    what: &'static str,
    end: &str,
    failure: Option<nom::Err<Mismatch>>,
) -> nom::Err<Mismatch> {
    want_more(end);
    match failure {
        Some(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => nom::Err::Error(mismatch),
        _ => Expected::Allowed(what).error(end),
    }
}

/// The lines up to the next blank one, which `rule` must read in full.
///
/// ```
/// use aoc_common::parse::{self, block, lines, name, number};
///
/// let sections = (block(lines(name)), block(lines(number::<i8>)));
/// assert_eq!(parse::all("a\nb\n\n-1\n2\n", sections)?, (vec!["a", "b"], vec![-1, 2]));
/// # anyhow::Ok(())
/// ```
pub fn block<'a, O>(mut rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| -> IResult<&'a str, O> {
        let start = skip_blank_lines(input);
        if start.is_empty() {
            return Err(missing("another block", start, rule.parse(start).err()));
        }
        let mut rest = start;
        while !is_line_over(rest) {
            rest = split_line(rest).1;
        }
        let value = whole(read(start, rest), &mut rule, "a blank line");
        want_more(rest);
        Ok((rest, value?))
    }
}

/// One [`block`] after another, and at least one, to the end of the input.
///
/// ```
/// use aoc_common::parse::{self, blocks, lines, number};
///
/// assert_eq!(parse::all("1\n2\n\n3\n", blocks(lines(number::<u8>)))?, [vec![1, 2], vec![3]]);
/// # anyhow::Ok(())
/// ```
pub fn blocks<'a, O>(rule: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    let mut block = block(rule);
    repeat(skip_blank_lines, move |input| block.parse(input))
}
