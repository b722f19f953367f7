//! Rows of characters, read into a [`Grid`].

use itertools::Itertools;

use super::blanks::{is_line_over, skip_blank_lines, split_line};
use super::expected::Expected;
use super::rerun::want_more;
use super::rule::{IResult, Rule};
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
        let (rest, (cells, widths)) = rows(input, what, &mut cell, false)?;
        Ok((rest, Grid::from_cells(widths[0], cells)))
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
        let (rest, (cells, widths)) = rows(input, what, &mut cell, true)?;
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

/// The cells of at least one row, up to the next blank line, and the width of each row.
fn rows<'a, T>(
    input: &'a str,
    what: &'static str,
    cell: &mut impl FnMut(char) -> Option<T>,
    may_be_ragged: bool,
) -> IResult<&'a str, (Vec<T>, Vec<usize>)> {
    let (mut input, mut cells, mut widths) = (skip_blank_lines(input), Vec::new(), Vec::new());
    while !is_line_over(input) {
        let ((line, rest), cells_above) = (split_line(input), cells.len());
        cells.reserve(line.len());
        cells.extend(line.chars().map_while(&mut *cell));
        let width = cells.len() - cells_above;
        let wanted = if may_be_ragged { width } else { *widths.first().unwrap_or(&width) };
        if width != line.len() || width != wanted {
            let column = line.char_indices().nth(width.min(wanted));
            let stop = &input[column.map_or(line.len(), |(offset, _)| offset)..];
            if width <= wanted && !is_line_over(stop) {
                return Err(Expected::Thing(what).error(stop));
            } else if width != wanted {
                return Err(Expected::Allowed("a row as long as the first").error(stop));
            }
        }
        widths.push(width);
        input = rest;
    }
    want_more(input);
    if cells.is_empty() {
        return Err(Expected::Thing(what).error(input));
    }
    Ok((input, (cells, widths)))
}
