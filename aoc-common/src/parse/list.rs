//! Lists of items between separators.

use nom::combinator::opt;
use nom::{Err, Parser};

use super::blanks::{consumed, is_line_over, skip_blanks_and_line_ends};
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
            let mut folded = start();
            // `rest` is the text after the last item, and `next` the text after its separator.
            let (mut rest, mut next) = (input, input);
            loop {
                let is_first = next.len() == input.len();
                let (after_item, value) = match item.parse_complete(next) {
                    Ok(found) => found,
                    // A separator that can be seen promises an item. After any other, the list ends.
                    Err(Err::Error(mismatch)) if !is_first => {
                        if is_visible(consumed(rest, next)) {
                            return Err(Err::Failure(mismatch));
                        }
                        return Ok((rest, folded));
                    }
                    Err(error) => return Err(error),
                };
                let is_empty = after_item.len() >= next.len();
                if is_empty && !is_first && !does_empty_item_count(consumed(rest, next), next) {
                    return Ok((rest, folded));
                }
                folded = fold(folded, value);
                rest = after_item;

                let after_separator = match separator.parse_complete(rest) {
                    Ok((after_separator, _)) => after_separator,
                    Err(Err::Error(_)) => return Ok((rest, folded)),
                    Err(failure) => return Err(failure),
                };
                // If neither the item nor the separator has read anything, they would loop for ever.
                if after_separator.len() >= next.len() {
                    return Ok((rest, folded));
                }
                next = after_separator;
            }
        },
    )
}

/// Whether the text of a `separator` has more than blanks and line ends.
#[cold]
fn is_visible(separator: &str) -> bool {
    !skip_blanks_and_line_ends(separator).is_empty()
}

/// Whether an item that matched no text belongs to the list, given the text of the `separator` before
/// it and the text `after` it. `a,` has two items, but stray blanks after `a` must not add one.
#[cold]
fn does_empty_item_count(separator: &str, after: &str) -> bool {
    if is_visible(separator) {
        return true;
    }
    if separator.is_empty() || skip_blanks_and_line_ends(after).is_empty() {
        return false;
    }
    // The separator is blank space, and more text follows. After a line end the item counts, as the
    // second of three does in `a\n\nb`. After blanks it counts unless they only end the line.
    separator.contains('\n') || !is_line_over(after)
}
