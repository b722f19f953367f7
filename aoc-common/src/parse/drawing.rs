//! Catching a drawing whose first row has lost its indentation.
//!
//! In `after("map:\n", padded_grid(…))`, the `\n` skips the indentation of the next line. The first
//! row would then stand too far left, and give a wrong answer. The drawing's rule cannot notice, as
//! it sees only the text that is left. So it notes where it starts, and `all`, which has the whole
//! text, checks those places when the parse is over.

use std::cell::RefCell;

use super::blanks::{skip_blank_lines, trim_end_blanks};
use super::error::trail::start_address;
use crate::parse_error::{ParseError, offset_in};

const WHOLE_ROW: &str = "the whole row, but an earlier rule has skipped its indentation";
const HELP: &str = "read a drawing's heading with `line`, and put drawings into `blocks`";

thread_local! {
    /// The address at which each drawing of the present parse starts.
    static DRAWING_STARTS: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

/// Skips the blank lines before a drawing, and notes where it starts.
pub(super) fn skip_to_first_row(input: &str) -> &str {
    let first_row = skip_blank_lines(input);
    DRAWING_STARTS.with_borrow_mut(|starts| starts.push(start_address(first_row)));
    first_row
}

/// Runs `parse`, which reads `text`. If a drawing has lost the indentation of its first row, this
/// gives an error at that row in place of the result.
pub(super) fn refuse_lost_indentation<T>(
    text: &str,
    parse: impl FnOnce() -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    // This parse may run inside a rule of another, whose notes are set aside meanwhile.
    let outer_starts = DRAWING_STARTS.take();
    let result = parse();
    let own_starts = DRAWING_STARTS.replace(outer_starts);

    for address in own_starts {
        if let Some(offset) = offset_in(text, address)
            && is_after_indentation(text, offset)
        {
            let mut error = ParseError::at(text, offset, WHOLE_ROW.to_owned());
            error.help = Some(HELP);
            error.is_refusal = true;
            return Err(error);
        }
    }
    result
}

/// Whether there is a row at `offset` that has blanks, and nothing else, before it on its line.
fn is_after_indentation(text: &str, offset: usize) -> bool {
    let (before, row) = text.split_at(offset);
    let before_blanks = trim_end_blanks(before);
    let is_after_blanks = before_blanks.len() < before.len();
    let do_blanks_start_line = before_blanks.is_empty() || before_blanks.ends_with(['\n', '\r']);
    is_after_blanks && do_blanks_start_line && !row.is_empty()
}
