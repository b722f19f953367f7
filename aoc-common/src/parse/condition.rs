//! Conditions on what a rule has read.

use super::blanks::{is_line_over, skip_blanks};
use super::error::Expected;
use super::error::trail::{self, start_address};
use super::rule::{IResult, Rule, inlined};

/// What `rule` reads, if it is `allowed`. If not, the parse ends there, expecting `what`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let die = || check("a throw from 1 to 6", number, |throw: &u8| (1..=6).contains(throw));
/// assert_eq!(parse::all("6", line(die()))?, 6);
///
/// let error = parse::all("7", line(die())).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: expected a throw from 1 to 6");
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn check<'a, O>(
    what: &'static str,
    mut rule: impl Rule<'a, O>,
    mut allowed: impl FnMut(&O) -> bool,
) -> impl Rule<'a, O> {
    inlined(
        #[inline(always)]
        move |input| {
            let (rest, value) = rule.parse_complete(input)?;
            if allowed(&value) {
                return Ok((rest, value));
            }
            Err(Expected::Allowed(what).failure(skip_blanks(input)))
        },
    )
}

/// A `list` of exactly `N` items, as an array.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let [x, y, dx, dy] = parse::all("p=0,4 v=3,-3", line(exactly(integers::<i64>)))?;
/// assert_eq!((x + dx, y + dy), (3, 1));
///
/// let error = parse::all("1 2 3", line(exactly::<u8, 2>(numbers))).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: expected 2 items, not 3");
/// # anyhow::Ok(())
/// ```
pub fn exactly<'a, T, const N: usize>(mut list: impl Rule<'a, Vec<T>>) -> impl Rule<'a, [T; N]> {
    move |input: &'a str| -> IResult<&'a str, [T; N]> {
        let (rest, items) = list.parse_complete(input)?;
        let found = items.len();
        if let Ok(array) = items.try_into() {
            return Ok((rest, array));
        }
        // If a bad item has ended the list early, the error is that item's, and not the count.
        let after_list = skip_blanks(rest);
        if found < N
            && !is_line_over(after_list)
            && let Some(expected) = trail::choices_at(start_address(after_list)).first()
        {
            return Err(expected.error(after_list));
        }
        Err(Expected::Count { wanted: N, found }.error(skip_blanks(input)))
    }
}
