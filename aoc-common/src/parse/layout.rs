//! How a text divides into blocks and lines.

use nom::{Finish, Parser};

use super::blanks::{first_line, is_line_over, read, skip_blank_lines, skip_space};
use super::blanks::{split_line, trim_end_blanks, trim_line_ends};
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
        let shown = trim_line_ends(skip_blank_lines(text));
        let result = Piece::Input.read(shown, &mut rule).map(|value| ((), value));
        result.finish().map(|((), value)| value).map_err(|mismatch| mismatch.locate(text))
    };
    Ok(trail::apart(|| drawing::in_line(text, parse))?)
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
        let input = expect(ANOTHER_LINE, skip_space(input))?;
        let (line_end, value) = one_line(input, trim_end_blanks, &mut record)?;
        Ok((split_line(line_end).1, value))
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
    repeat(ANOTHER_LINE, skip_space, move |input| one_line(input, trim_end_blanks, &mut record))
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
        one_line(input, |row| row, &mut record)
    });
    move |input| rows.parse_complete(drawing::first_row(input))
}

/// Reads up to the first line end. The rule is shown what `trim` leaves of the line.
#[inline(always)]
fn one_line<'a, O>(
    input: &'a str,
    trim: impl Fn(&'a str) -> &'a str,
    record: &mut impl Rule<'a, O>,
) -> IResult<&'a str, O> {
    let (line, line_end) = first_line(input);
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
    repeat(ANOTHER_LINE, skip_space, move |input| {
        let (rest, value) = record.parse_complete(input)?;
        let has_read_line_end = trim_end_blanks(read(input, rest)).ends_with(['\n', '\r']);
        Ok((if has_read_line_end { rest } else { end_of_line(rest)?.0 }, value))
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
        let start = expect(ANOTHER_BLOCK, skip_blank_lines(input))?;
        let mut rest = start;
        while !is_line_over(rest) {
            rest = split_line(rest).1;
        }
        Ok((rest, Piece::Block.read(trim_line_ends(read(start, rest)), &mut rule)?))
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

/// Reads one `record` after another, with a `skip` before each, to the end of the text.
#[inline(always)]
fn repeat<'a, O>(
    what: &'static str,
    skip: impl Fn(&'a str) -> &'a str,
    mut record: impl FnMut(&'a str) -> IResult<&'a str, O>,
) -> impl Rule<'a, Vec<O>> {
    move |input: &'a str| -> IResult<&'a str, Vec<O>> {
        let (mut input, mut records) = (expect(what, skip(input))?, Vec::new());
        while !input.is_empty() {
            let (rest, value) = record(input)?;
            records.push(value);
            input = skip(rest);
        }
        Ok((input, records))
    }
}

/// The `input`, unless it has run out where `what` should come.
fn expect<'a>(what: &'static str, input: &'a str) -> Result<&'a str, nom::Err<Mismatch>> {
    if input.is_empty() { Err(Expected::Thing(what).error(input)) } else { Ok(input) }
}
