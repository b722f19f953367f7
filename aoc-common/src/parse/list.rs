//! Lists of items between separators.

use nom::combinator::opt;
use nom::{Err, Parser};

use super::blanks::{is_line_over, read, skip_space};
use super::error::Mismatch;
use super::rule::{Rule, inlined};

/// One or more items with a `separator` between them.
///
/// nom's `separated_list1` backs out of a bad item and leaves it for the next rule to trip over.
/// Here an item must follow every separator that is not blank, so the error is the item's own.
/// After blanks alone, or an optional separator that is not there, the list may end.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let list = || line(separated(mark(","), number::<i8>));
/// assert_eq!(parse::all("3, -4,5", list())?, [3, -4, 5]);
///
/// let error = parse::all("3, x", list()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 4: expected a number");
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn separated<'a, S, O>(
    separator: impl Rule<'a, S>,
    item: impl Rule<'a, O>,
) -> impl Rule<'a, Vec<O>> {
    fold_separated(separator, item, Vec::new, |mut items, item| {
        items.push(item);
        items
    })
}

/// Like [`separated`], but the list may be empty.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let list = pattern("[{}]", (separated0(mark(","), number::<u8>),));
/// assert_eq!(parse::all("[1,2]\n[]", lines(list))?, [vec![1, 2], vec![]]);
/// # anyhow::Ok(())
/// ```
pub fn separated0<'a, S, O>(
    separator: impl Rule<'a, S>,
    item: impl Rule<'a, O>,
) -> impl Rule<'a, Vec<O>> {
    opt(separated(separator, item)).map(Option::unwrap_or_default)
}

/// Like [`separated`], but folds the items as they come, which saves a `Vec` per list.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let largest = fold_separated(mark(";"), number, || 0, u32::max);
/// assert_eq!(parse::all("3; 9; 4", line(largest))?, 9);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn fold_separated<'a, S, O, T>(
    mut separator: impl Rule<'a, S>,
    mut item: impl Rule<'a, O>,
    mut start: impl FnMut() -> T,
    mut fold: impl FnMut(T, O) -> T,
) -> impl Rule<'a, T> {
    inlined(
        #[inline(always)]
        move |input| {
            // An item may start at `next`. `rest` is what remained before its separator.
            let (mut next, mut rest, mut folded) = (input, input, start());
            loop {
                let (after, value) = match item.parse_complete(next) {
                    Ok(item) if item.0.len() < next.len() || is_item(input, rest, next) => item,
                    Ok(_) => return Ok((rest, folded)),
                    Err(failure) => {
                        return Ok((after_last_item(input, rest, next, failure)?, folded));
                    }
                };
                (rest, folded) = (after, fold(folded, value));
                next = match separator.parse_complete(rest) {
                    // A round that read nothing would repeat for ever.
                    Ok((after, _)) if after.len() < next.len() => after,
                    Ok(_) | Err(Err::Error(_)) => return Ok((rest, folded)),
                    Err(failure) => return Err(failure),
                };
            }
        },
    )
}

/// Whether an item that matched no text, just before `next`, belongs to the list. It does if it is
/// the first, or follows a separator. Space at the end of a line or of the text is no separator.
#[cold]
fn is_item(list: &str, rest: &str, next: &str) -> bool {
    let separator = read(rest, next);
    let is_trailing =
        skip_space(next).is_empty() || is_line_over(next) && !separator.contains('\n');
    next.len() == list.len()
        || !skip_space(separator).is_empty()
        || !separator.is_empty() && !is_trailing
}

/// Decides what the `failure` of an item at `next` means. After a separator that is not blank it is
/// an error. After blanks or no separator the list is over, and this gives the text after it.
#[cold]
fn after_last_item<'a>(
    list: &str,
    rest: &'a str,
    next: &str,
    failure: Err<Mismatch>,
) -> Result<&'a str, Err<Mismatch>> {
    match failure {
        Err::Error(_) if next.len() == list.len() => Err(failure),
        Err::Error(_) if skip_space(read(rest, next)).is_empty() => Ok(rest),
        Err::Error(mismatch) => Err(Err::Failure(mismatch)),
        _ => Err(failure),
    }
}
