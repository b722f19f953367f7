//! Replacements for nom's `alpha0`, `digit0` and their like, which read a run that may be empty.
//!
//! In nom 8.0 these have a bug. When the run reaches the end of the text, the empty rest that they
//! return points at the run's start. nom's `recognize` and `consumed` go by that address, and so
//! drop the run from their result.

use nom::error::ParseError;

use super::error::trail::start_address;
use crate::parse_error::offset_in;

macro_rules! with_right_rest {
    ($($name:ident)*) => {$(
        #[doc = concat!("nom's `", stringify!($name), "`, without its bug at the end of a text.")]
        pub fn $name<'a, E: ParseError<&'a str>>(input: &'a str) -> nom::IResult<&'a str, &'a str, E> {
            let (_, run) = nom::character::complete::$name(input)?;
            Ok((&input[run.len()..], run))
        }
    )*};
}

with_right_rest!(alpha0 alphanumeric0 bin_digit0 digit0 hex_digit0 oct_digit0);

/// Detects that a day has used one of nom's own rules, and met the bug: the `rest` is empty, yet it
/// points at a run of letters or digits that ends `text`. This gives that run.
///
/// `space0` and `multispace0` have the same bug, but they lose only blanks.
pub(super) fn run_dropped_by_nom<'a>(text: &'a str, rest: &str) -> Option<&'a str> {
    if !rest.is_empty() {
        return None;
    }
    let run = &text[offset_in(text, start_address(rest))?..];
    let is_run = !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_run.then_some(run)
}
