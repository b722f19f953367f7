//! Rows of characters, read into a [`Grid`].

use super::blanks::{is_line_over, skip_blank_lines, split_line};
use super::expected::Expected;
use super::rule::{IResult, Rule};
use super::trail::want_more;
use crate::Grid;

/// As many as the largest input has bytes.
const MOST_CELLS: usize = 1 << 30;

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
    move |input: &'a str| -> IResult<&'a str, Grid<T>> {
        let (rest, rows) = rows(input, what, &mut cell, false)?;
        Ok((rest, Grid::from_cells(rows[0].len(), rows.into_iter().flatten().collect())))
    }
}

/// Like [`grid`], but a row that is shorter than the longest is filled up with `padding`. It is for
/// a ragged drawing, or one that has lost its trailing spaces. The result may have 2^30 cells.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let board = parse::all("  .#\n#.\n", padded_grid("a tile", Some, ' '))?;
/// assert_eq!(board.to_string(), "  .#\n#.  ");
/// # anyhow::Ok(())
/// ```
pub fn padded_grid<'a, T: Clone>(
    what: &'static str,
    mut cell: impl FnMut(char) -> Option<T>,
    padding: T,
) -> impl Rule<'a, Grid<T>> {
    move |input: &'a str| -> IResult<&'a str, Grid<T>> {
        let (rest, mut rows) = rows(input, what, &mut cell, true)?;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width.saturating_mul(rows.len()) > MOST_CELLS {
            return Err(Expected::Allowed("a grid of at most 2^30 cells").failure(input));
        }
        rows.iter_mut().for_each(|row| row.resize(width, padding.clone()));
        Ok((rest, Grid::from_cells(width, rows.into_iter().flatten().collect())))
    }
}

/// At least one row, up to the next blank line.
fn rows<'a, T>(
    input: &'a str,
    what: &'static str,
    cell: &mut impl FnMut(char) -> Option<T>,
    may_be_ragged: bool,
) -> IResult<&'a str, Vec<Vec<T>>> {
    let ragged = Expected::Allowed("a row as long as the first");
    let (mut input, mut rows) = (skip_blank_lines(input), Vec::new());
    while !is_line_over(input) {
        let width = rows.first().map(Vec::len).filter(|_| !may_be_ragged);
        let ((mut line, rest), mut row) = (split_line(input), Vec::new());
        let length = line.len();
        while let Some(c) = line.chars().next() {
            match cell(c) {
                Some(_) if width == Some(row.len()) => return Err(ragged.error(line)),
                Some(value) => row.push(value),
                None if is_line_over(line) => break,
                None => return Err(Expected::Thing(what).error(line)),
            }
            line = &line[c.len_utf8()..];
        }
        if width.is_some_and(|width| width != row.len()) {
            return Err(ragged.error(&input[length - line.len()..]));
        }
        rows.push(row);
        input = rest;
    }
    want_more(input);
    if rows.is_empty() { Err(Expected::Thing(what).error(input)) } else { Ok((input, rows)) }
}
