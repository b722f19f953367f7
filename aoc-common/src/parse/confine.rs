//! Keeping a rule to its line, unless it reads a line end on purpose.
//!
//! A rule is shown one line, so a greedy one stops there, and nearly every one runs just once.
//! What becomes of the others is up to [`Tries`].

use std::ops::ControlFlow::{Break, Continue};

use super::blanks::first_line;
use super::rule::{IResult, Rule};
use super::trail::{OPEN_END, REREAD, Rereading, WANTED_MORE, end};
use super::tries::Tries;

/// Reads the record at the start of `input`, up to its line end. The rule is shown what `trim`
/// leaves of the line.
#[inline(always)]
pub(super) fn confined<'a, O>(
    input: &'a str,
    trim: impl Fn(&'a str) -> &'a str,
    rule: &mut impl Rule<'a, O>,
) -> IResult<&'a str, O> {
    let (line, line_end) = first_line(input);
    let (mut shown, mut tries) = (trim(line), None);
    // With this one call of the rule, the compiler puts the rule in its place.
    loop {
        WANTED_MORE.set(usize::from(REREAD.get() != Rereading::No));
        let is_open = shown.len() < input.len() && tries.as_ref().is_none_or(Tries::is_open);
        let outer = OPEN_END.replace(if is_open { end(shown) } else { 0 });
        let result = rule.parse(shown);
        OPEN_END.set(outer);
        let (stop, value) = match result {
            Ok((rest, value)) if rest.as_ptr().addr() == end(shown) && WANTED_MORE.get() == 0 => {
                return Ok((line_end, value));
            }
            Ok((rest, value)) => (Ok(rest), Some(value)),
            Err(failure) => (Err(failure), None),
        };
        match tries.get_or_insert_with(|| Tries::new(input, shown)).after(stop) {
            Continue(more) => shown = more,
            Break(rest) => {
                return Ok((rest?, value.expect("a rule that leaves a rest has a value")));
            }
        }
    }
}
