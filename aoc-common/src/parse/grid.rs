//! Rows of characters, read into a [`Grid`].

use std::borrow::Cow;

use itertools::Itertools;

use super::blanks::{has_unusual_byte, is_blank, is_line_over, is_no_break_space};
use super::blanks::{split_after_line_end, trim_end_blanks};
use super::drawing::skip_to_first_row;
use super::error::{ANOTHER_LINE, Expected, Mismatch};
use super::rule::{IResult, Rule};
use crate::Grid;

/// A padded grid may have as many cells as the largest input has bytes.
const MOST_CELLS: usize = 1 << 30;

const EQUAL_ROWS: Expected = Expected::Allowed("a row as long as the first");
const NO_TAB: Expected = Expected::Allowed("spaces in place of this tab, whose width is unknown");

/// Rows of equal length, up to the next blank line. `cell` converts each character, or refuses
/// one that is not `what`.
///
/// Columns of blanks on either side are no part of the grid, unless some row has a blank between
/// its other characters. Within the grid, a no-break space is a space, and a tab is an error.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let heights = || grid("a height: 0 to 9", |c| c.to_digit(10));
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
        let (rest, mut rows) = split_rows(input)?;
        cut_margins(&mut rows);
        let mut cells = Vec::new();
        let width = read_row(rows[0], None, what, &mut cell, &mut cells)?;
        for row in &rows[1..] {
            read_row(row, Some(width), what, &mut cell, &mut cells)?;
        }
        Ok((rest, Grid::from_cells(width, cells)))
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
        let (rest, rows) = split_rows(input)?;
        let (mut cells, mut widths) = (Vec::new(), Vec::new());
        for row in rows {
            widths.push(read_row(row, None, what, &mut cell, &mut cells)?);
        }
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

/// The rows up to the next blank line. There is at least one.
fn split_rows(input: &str) -> IResult<&str, Vec<&str>> {
    let (mut input, mut rows) = (skip_to_first_row(input), Vec::new());
    while !is_line_over(input) {
        let (row, rest) = split_after_line_end(input);
        rows.push(row);
        input = rest;
    }
    if rows.is_empty() {
        return Err(Expected::Thing(ANOTHER_LINE).error(input));
    }
    Ok((input, rows))
}

/// Cuts off the blank columns on both sides, as an editor or a paste may have added them.
fn cut_margins(rows: &mut [&str]) {
    let has_margin = |row: &&str| row.starts_with(is_blank) || row.ends_with(is_blank);
    if !rows.iter().any(has_margin) {
        return;
    }
    // Where blanks are cells too, those at the edges may be the puzzle's own, and so are kept.
    let has_inner_blank = |row: &&str| row.trim_matches(is_blank).contains(is_blank);
    if rows.iter().any(has_inner_blank) {
        return;
    }
    let indentation = |row: &&str| row.chars().take_while(|&c| is_blank(c)).count();
    let left = rows.iter().map(indentation).min().unwrap_or(0);
    let right = rows.iter().map(|row| trim_end_blanks(row).chars().count()).max().unwrap_or(0);
    for row in rows {
        *row = &row[offset_of_column(row, left)..offset_of_column(row, right)];
    }
}

/// Adds the cells of one `row` to `cells`, and gives their count. That must equal `wanted_width`, if
/// one is given.
#[inline(always)]
fn read_row<T>(
    row: &str,
    wanted_width: Option<usize>,
    what: &'static str,
    cell: &mut impl FnMut(char) -> Option<T>,
    cells: &mut Vec<T>,
) -> Result<usize, nom::Err<Mismatch>> {
    let cells_above = cells.len();
    cells.reserve(row.len());
    cells.extend(with_plain_spaces(row)?.chars().map_while(cell));
    let width = cells.len() - cells_above;

    let wanted_width = wanted_width.unwrap_or(width);
    if width > wanted_width {
        return Err(EQUAL_ROWS.error(&row[offset_of_column(row, wanted_width)..]));
    }
    // This is empty, unless `cell` has refused a character. Refusing trailing blanks is no fault.
    let unread = &row[offset_of_column(row, width)..];
    if !is_line_over(unread) {
        return Err(Expected::Thing(what).error(unread));
    }
    if width < wanted_width {
        return Err(EQUAL_ROWS.error(unread));
    }
    Ok(width)
}

/// The `row` with a space for each no-break space, which a browser may have put there. A tab from an
/// editor stands for an unknown number of spaces, and so is an error.
fn with_plain_spaces(row: &str) -> Result<Cow<'_, str>, nom::Err<Mismatch>> {
    if !has_unusual_byte(row.as_bytes()) {
        return Ok(row.into());
    }
    match row.find('\t') {
        Some(tab) => Err(NO_TAB.error(&row[tab..])),
        None => Ok(row.replace(is_no_break_space, " ").into()),
    }
}

/// The byte at which a `column` starts in `row`, or the row's length if it has no such column.
fn offset_of_column(row: &str, column: usize) -> usize {
    // A column at or beyond the row's length in bytes is past its end, so there is no need to count.
    if column >= row.len() {
        return row.len();
    }
    row.char_indices().nth(column).map_or(row.len(), |(offset, _)| offset)
}
