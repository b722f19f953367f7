//! Rows of characters, read into a [`Grid`].

use itertools::Itertools;

use super::blanks::{is_blank, is_line_over, skip_blanks, split_line, trim_end_blanks};
use super::drawing::first_row;
use super::error::{ANOTHER_LINE, Expected, Mismatch};
use super::rule::{IResult, Rule};
use crate::Grid;

/// As many as the largest input has bytes.
const MOST_CELLS: usize = 1 << 30;

/// Rows of equal length, up to the next blank line. `cell` converts each character, or refuses
/// one that is not `what`. Columns of blanks on either side are no part of the grid, unless
/// some row has a blank between its other characters.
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
        let (rest, mut rows) = rows(input)?;
        cut_margins(&mut rows);
        let (cells, widths) = cells(&rows, what, &mut cell, false)?;
        Ok((rest, Grid::from_cells(widths[0], cells)))
    }
}

/// Like [`grid`], but it keeps every column, and fills up a short row with `padding`. It is for a
/// ragged drawing, or one that has lost its trailing spaces. The result may have 2^30 cells.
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
        let (rest, rows) = rows(input)?;
        let (cells, widths) = cells(&rows, what, &mut cell, true)?;
        let width = widths.iter().copied().max().unwrap_or(0);
        if width.saturating_mul(widths.len()) > MOST_CELLS {
            return Err(Expected::Allowed("a grid of at most 2^30 cells").failure(input));
        }
        let (mut cells, mut padded) = (cells.into_iter(), Vec::new());
        for row_width in widths {
            padded.extend(cells.by_ref().take(row_width).pad_using(width, |_| padding.clone()));
        }
        Ok((rest, Grid::from_cells(width, padded)))
    }
}

/// At least one row, up to the next blank line.
fn rows(input: &str) -> IResult<&str, Vec<&str>> {
    let (mut input, mut rows) = (first_row(input), Vec::new());
    while !is_line_over(input) {
        let (row, rest) = split_line(input);
        rows.push(row);
        input = rest;
    }
    if rows.is_empty() {
        return Err(Expected::Thing(ANOTHER_LINE).error(input));
    }
    Ok((input, rows))
}

/// Cuts off the blank columns on both sides. A drawing that has blanks between its other characters
/// keeps them all, as its coordinates may be the answer.
fn cut_margins(rows: &mut [&str]) {
    let is_bare = |row: &&str| skip_blanks(trim_end_blanks(row)).len() == row.len();
    let has_gap = |row: &&str| skip_blanks(trim_end_blanks(row)).contains(is_blank);
    if rows.iter().all(is_bare) || rows.iter().any(has_gap) {
        return;
    }
    let left = rows.iter().filter_map(|row| row.chars().position(|c| !is_blank(c))).min();
    let right = rows.iter().map(|row| trim_end_blanks(row).chars().count()).max();
    for row in rows {
        *row = &row[offset(row, left.unwrap_or(0))..offset(row, right.unwrap_or(0))];
    }
}

/// Where a `column` starts in `row`, or else where the row ends.
fn offset(row: &str, column: usize) -> usize {
    row.char_indices().nth(column).map_or(row.len(), |(offset, _)| offset)
}

/// The cells of all the `rows`, and the width of each row.
fn cells<T>(
    rows: &[&str],
    what: &'static str,
    cell: &mut impl FnMut(char) -> Option<T>,
    may_be_ragged: bool,
) -> Result<(Vec<T>, Vec<usize>), nom::Err<Mismatch>> {
    let (mut cells, mut widths) = (Vec::new(), Vec::new());
    for row in rows {
        let cells_above = cells.len();
        cells.reserve(row.len());
        cells.extend(row.chars().map_while(&mut *cell));
        let width = cells.len() - cells_above;
        let wanted = if may_be_ragged { width } else { *widths.first().unwrap_or(&width) };
        if width != row.len() || width != wanted {
            let stop = &row[offset(row, width.min(wanted))..];
            if width <= wanted && !is_line_over(stop) {
                return Err(Expected::Thing(what).error(stop));
            } else if width != wanted {
                return Err(Expected::Allowed("a row as long as the first").error(stop));
            }
        }
        widths.push(width);
    }
    Ok((cells, widths))
}
