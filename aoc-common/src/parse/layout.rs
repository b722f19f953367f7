//! How a text divides into blocks, lines and cells.

use nom::Parser;

use super::blanks::{end_of_line, skip_blank_lines, skip_blanks, skip_space, split_line};
use super::mismatch::Expected;
use super::{IResult, Mismatch, Rule};
use crate::Grid;

/// Reads the whole of `input` with `rule`. Only blank space may be left over.
///
/// The error is a [`ParseError`](super::ParseError).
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
    let mismatch: Mismatch = match whole(text, &mut rule, "the end of the input") {
        Ok(value) => return Ok(value),
        Err(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => mismatch,
        Err(nom::Err::Incomplete(_)) => Expected::Thing("more input").at(&text[text.len()..]),
    };
    Err(mismatch.locate(text).into())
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

/// The next line that is not blank, as one `record`. Indentation and trailing blanks are ignored.
///
/// ```
/// use aoc_common::parse::{self, line, name, number};
///
/// assert_eq!(parse::all("  start\n7\n", (line(name), line(number::<u8>)))?, ("start", 7));
/// # anyhow::Ok(())
/// ```
pub fn line<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| -> IResult<&'a str, O> {
        let (rest, value) = record.parse(skip_space(input))?;
        let (rest, ()) = end_of_line(rest)?;
        Ok((split_line(rest).1, value))
    }
}

/// One `record` per line, and at least one, to the end of the input or of the enclosing [`block`].
/// Blank lines, indentation and trailing blanks are ignored.
///
/// ```
/// use aoc_common::parse::{self, lines, number};
///
/// assert_eq!(parse::all("1\r\n\n  2 \n3", lines(number::<u8>))?, [1, 2, 3]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn lines<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    move |input: &'a str| -> IResult<&'a str, Vec<O>> {
        let mut records = Vec::new();
        let mut input = skip_space(input);
        loop {
            let (rest, value) = record.parse(input)?;
            records.push(value);
            input = skip_space(end_of_line(rest)?.0);
            if input.is_empty() {
                return Ok((input, records));
            }
        }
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
        let mut rest = start;
        while end_of_line(rest).is_err() {
            rest = split_line(rest).1;
        }
        let text = &start[..start.len() - rest.len()];
        Ok((rest, whole(text, &mut rule, "a blank line")?))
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
    move |mut input: &'a str| -> IResult<&'a str, Vec<O>> {
        let mut blocks = Vec::new();
        loop {
            let (rest, value) = block.parse(input)?;
            blocks.push(value);
            input = skip_blank_lines(rest);
            if input.is_empty() {
                return Ok((input, blocks));
            }
        }
    }
}

/// Rows of equal length, up to the next blank line. `cell` converts each character, or refuses
/// one that is not `what`. A space is a character like any other, but trailing blanks that `cell`
/// refuses are ignored.
///
/// ```
/// use aoc_common::{Point, parse};
///
/// let heights = || parse::grid("a height: 0 to 9", |c| c.to_digit(10));
/// assert_eq!(parse::all("12\n34\n", heights())?[Point::new(0, 1)], 3);
///
/// let error = parse::all("12\n3\n", heights()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: expected a row as long as the first");
/// # anyhow::Ok(())
/// ```
pub fn grid<'a, T>(
    what: &'static str,
    mut cell: impl FnMut(char) -> Option<T>,
) -> impl Rule<'a, Grid<T>> {
    let ragged = Expected::Allowed("a row as long as the first");
    move |input: &'a str| -> IResult<&'a str, Grid<T>> {
        let (mut cells, mut first_width) = (Vec::new(), None);
        let mut input = skip_blank_lines(input);
        while end_of_line(input).is_err() {
            let (mut row, rest) = split_line(input);
            let mut width = 0;
            while let Some(c) = row.chars().next() {
                match cell(c) {
                    Some(_) if first_width == Some(width) => return Err(ragged.error(row)),
                    Some(value) => cells.push(value),
                    None if skip_blanks(row).is_empty() => break,
                    None => return Err(Expected::Thing(what).error(row)),
                }
                (row, width) = (&row[c.len_utf8()..], width + 1);
            }
            if *first_width.get_or_insert(width) != width {
                return Err(ragged.error(row));
            }
            input = rest;
        }
        let width = first_width.ok_or(Expected::Thing(what).error(input))?;
        Ok((input, Grid::new(width, cells)))
    }
}
