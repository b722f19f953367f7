//! How a text divides into blocks and lines.

use nom::{Err, Parser};

use super::blanks::{
    consumed, is_line_over, skip_blank_lines, skip_blanks_and_line_ends, split_at_line_end,
};
use super::blanks::{split_after_line_end, trim_end_blanks, trim_last_line_end};
use super::drawing;
use super::error::{ANOTHER_LINE, Expected, Mismatch, trail};
use super::noise::NoiseScope;
use super::piece::Piece;
use super::rule::{IResult, Rule};
use super::tokens::space::end_of_line;

const ANOTHER_BLOCK: &str = "another block";

/// Reads the whole of `input` with `rule`. Only blank space may be left over. The rule is not shown
/// the last line end, so it makes no difference whether the input has one.
///
/// The `rule` starts with the layout of the text: one [`line()`], [`lines`], [`blocks`] and so on.
/// The error is a [`ParseError`](super::ParseError), at the furthest place that any rule reached.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("42\r\n\r\n", line(number::<u8>))?, 42);
///
/// let error = parse::all("42 43", line(number::<u8>)).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 4: expected the end of the line");
/// # anyhow::Ok(())
/// ```
pub fn all<'a, O>(input: &'a str, mut rule: impl Rule<'a, O>) -> anyhow::Result<O> {
    let text = input.strip_prefix('\u{feff}').unwrap_or(input);
    // A rule may start a parse of its own, which is not among noise even if that rule is.
    let _scope = NoiseScope::enter(false);
    let parse = || {
        let shown = trim_last_line_end(skip_blank_lines(text));
        Piece::Input.read(shown, &mut rule).map_err(|error| match error {
            Err::Error(mismatch) | Err::Failure(mismatch) => mismatch.into_parse_error(text),
            Err::Incomplete(_) => unreachable!("`Piece::read` turns this into a failure"),
        })
    };
    Ok(trail::with_new_trail(|| drawing::refuse_lost_indentation(text, parse))?)
}

/// The next line that is not blank, as one `record`.
///
/// The rule runs once, and sees that line alone, without its indentation, its trailing blanks and
/// its line end. A record of several lines belongs in a [`block`] or in [`records`].
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("  start\n7\n", (line(name), line(number::<u8>)))?, ("start", 7));
/// # anyhow::Ok(())
/// ```
pub fn line<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| -> IResult<&'a str, O> {
        let input = require_text(ANOTHER_LINE, skip_blanks_and_line_ends(input))?;
        let (line_end, value) = read_line(input, trim_end_blanks, &mut record)?;
        Ok((split_after_line_end(line_end).1, value))
    }
}

/// One `record` per [`line()`], and at least one, to the end of the input or of the enclosing
/// [`block`]. Blank lines, indentation and trailing blanks are ignored.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("1\r\n\n  2 \n3", lines(number::<u8>))?, [1, 2, 3]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn lines<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    repeat(ANOTHER_LINE, skip_blanks_and_line_ends, move |input| {
        read_line(input, trim_end_blanks, &mut record)
    })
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
    let mut rows = repeat(ANOTHER_LINE, skip_blank_lines, move |input| {
        read_line(input, |row| row, &mut record)
    });
    move |input| rows.parse_complete(drawing::skip_to_first_row(input))
}

/// Reads the first line as one `record`, and stops before its line end. The rule is shown what
/// `trim` leaves of the line.
#[inline(always)]
fn read_line<'a, O>(
    input: &'a str,
    trim: impl Fn(&'a str) -> &'a str,
    record: &mut impl Rule<'a, O>,
) -> IResult<&'a str, O> {
    let (line, line_end) = split_at_line_end(input);
    Ok((line_end, Piece::Line.read(trim(line), record)?))
}

/// One `record` after another, each of any number of lines, and at least one. The rule runs once
/// for each, on all the text that is left, and must stop at the end of a line.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let entry = pattern("{}\n{}", (name, number::<u8>));
/// assert_eq!(parse::all("a\n1\nb\n2\n", records(entry))?, [("a", 1), ("b", 2)]);
/// # anyhow::Ok(())
/// ```
pub fn records<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    repeat(ANOTHER_LINE, skip_blanks_and_line_ends, move |input| {
        let (rest, value) = record.parse_complete(input)?;
        let has_read_line_end = trim_end_blanks(consumed(input, rest)).ends_with(['\n', '\r']);
        if has_read_line_end {
            return Ok((rest, value));
        }
        let (line_end, ()) = end_of_line(rest)?;
        Ok((line_end, value))
    })
}

/// The lines up to the next blank one, which `rule` must read in full. It is not shown the last
/// line end.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let sections = (block(lines(name)), block(lines(number::<i8>)));
/// assert_eq!(parse::all("a\nb\n\n-1\n2\n", sections)?, (vec!["a", "b"], vec![-1, 2]));
/// # anyhow::Ok(())
/// ```
pub fn block<'a, O>(mut rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| -> IResult<&'a str, O> {
        let start = require_text(ANOTHER_BLOCK, skip_blank_lines(input))?;
        let mut rest = start;
        while !is_line_over(rest) {
            rest = split_after_line_end(rest).1;
        }
        Ok((rest, Piece::Block.read(trim_last_line_end(consumed(start, rest)), &mut rule)?))
    }
}

/// One [`block`] after another, and at least one, to the end of the input.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("1\n2\n\n3\n", blocks(lines(number::<u8>)))?, [vec![1, 2], vec![3]]);
/// # anyhow::Ok(())
/// ```
pub fn blocks<'a, O>(rule: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    let mut block = block(rule);
    repeat(ANOTHER_BLOCK, skip_blank_lines, move |input| block.parse_complete(input))
}

/// Reads one `record` after another to the end of the text, and calls `skip` before each. If there
/// is none, the error expects `what`.
#[inline(always)]
fn repeat<'a, O>(
    what: &'static str,
    skip: impl Fn(&'a str) -> &'a str,
    mut record: impl FnMut(&'a str) -> IResult<&'a str, O>,
) -> impl Rule<'a, Vec<O>> {
    move |input: &'a str| -> IResult<&'a str, Vec<O>> {
        let (mut input, mut records) = (require_text(what, skip(input))?, Vec::new());
        while !input.is_empty() {
            let (rest, value) = record(input)?;
            records.push(value);
            input = skip(rest);
        }
        Ok((input, records))
    }
}

/// Gives the `input` back, or if it is empty, an error that expects `what`.
fn require_text<'a>(what: &'static str, input: &'a str) -> Result<&'a str, Err<Mismatch>> {
    if input.is_empty() { Err(Expected::Thing(what).error(input)) } else { Ok(input) }
}
