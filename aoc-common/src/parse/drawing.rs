//! Keeping the columns of a drawing in line.
//!
//! A rule cannot look back, so it cannot tell that an earlier one has skipped the indentation of its
//! first row. Each drawing notes where it starts, and `all`, which has the whole text, looks for it.

use std::cell::RefCell;

use super::blanks::{skip_blank_lines, trim_end_blanks};
use super::error::trail::start;
use crate::parse_error::{ParseError, offset_in};

const WHOLE_ROW: &str = "the whole row, but an earlier rule has skipped its indentation";
const HELP: &str = "read a drawing's heading with `line`, and put drawings into `blocks`";

thread_local!(static STARTS: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) });

/// Skips to the first row of a drawing.
pub(super) fn first_row(input: &str) -> &str {
    let row = skip_blank_lines(input);
    STARTS.with_borrow_mut(|starts| starts.push(start(row)));
    row
}

/// The result of `parse`, unless a drawing in `text` has lost the start of its first row.
pub(super) fn in_line<T>(
    text: &str,
    parse: impl FnOnce() -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let outer = STARTS.take();
    let result = parse();
    let mut rows = STARTS.replace(outer).into_iter().filter_map(|row| offset_in(text, row));
    let is_cut = |&row: &usize| {
        let before = trim_end_blanks(&text[..row]);
        let is_after_blanks = before.len() < row && row < text.len();
        is_after_blanks && (before.is_empty() || before.ends_with(['\n', '\r']))
    };
    let Some(row) = rows.find(is_cut) else { return result };
    let mut error = ParseError::at(text, row, WHOLE_ROW.to_owned());
    (error.help, error.is_refusal) = (Some(HELP), true);
    Err(error)
}
