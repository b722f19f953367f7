//! Rules for the space between tokens.

use crate::parse::blanks::{is_line_over, skip_blanks};
use crate::parse::error::Expected;
use crate::parse::noise::skip_to_token;
use crate::parse::rule::{IResult, Rule};

/// Makes a token of any nom parser, by skipping the blanks before it.
///
/// ```
/// use aoc_common::prelude::*;
/// use nom::character::complete::hex_digit1;
///
/// assert_eq!(parse::all("#  70c710", line((mark("#"), token(hex_digit1))))?.1, "70c710");
/// # anyhow::Ok(())
/// ```
pub fn token<'a, O>(mut rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    move |input: &'a str| rule.parse_complete(skip_to_token(input))
}

/// One or more blanks, for two tokens that must not touch.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let amount = || separated_pair(number::<u32>, gap, name);
/// assert_eq!(parse::all("7 \t ORE", line(amount()))?, (7, "ORE"));
/// assert!(parse::all("7ORE", line(amount())).is_err());
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn gap(input: &str) -> IResult<&str, ()> {
    let rest = skip_blanks(input);
    // The end of a line counts as a gap, so that the error is about the missing token after it.
    let is_gap = rest.len() < input.len() || is_line_over(rest);
    if is_gap { Ok((rest, ())) } else { Err(Expected::SPACE.error(input)) }
}

/// Checks that only blanks are left on the line, and stops before the line end.
///
/// [`line`](crate::parse::line) and [`lines`](crate::parse::lines) check this themselves. A rule
/// does it to tell a short form from the start of a longer one:
///
/// ```
/// use aoc_common::prelude::*;
///
/// let job = alt((terminated(name, end_of_line), preceded(word("not"), name)));
/// assert_eq!(parse::all("not\nnot x\n", lines(job))?, ["not", "x"]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn end_of_line(input: &str) -> IResult<&str, ()> {
    let rest = skip_blanks(input);
    if is_line_over(rest) {
        return Ok((rest, ()));
    }
    Err(Expected::END_OF_LINE.error(rest))
}
