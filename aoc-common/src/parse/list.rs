//! Lists that commit to an item after each separator.

use super::rule::{Rule, inlined};

/// One or more items with a `separator` between them.
///
/// nom's `separated_list1` backs out of a bad item and leaves it for the next rule to trip over.
/// Here an item must follow every separator, so the error is the item's own.
///
/// ```
/// use aoc_common::parse::{self, mark, number, separated};
///
/// assert_eq!(parse::all("3, -4,5", separated(mark(","), number::<i8>))?, [3, -4, 5]);
///
/// let error = parse::all("3, x", separated(mark(","), number::<i8>)).unwrap_err();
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

/// Like [`separated`], but folds the items as they come, which saves a `Vec` per list.
///
/// ```
/// use aoc_common::parse::{self, fold_separated, mark, number};
///
/// assert_eq!(parse::all("3; 9; 4", fold_separated(mark(";"), number, || 0, u32::max))?, 9);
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
            let (mut next, mut folded) = (input, start());
            loop {
                let (rest, value) = match item.parse(next) {
                    Err(nom::Err::Error(mismatch)) if next.len() < input.len() => {
                        return Err(nom::Err::Failure(mismatch));
                    }
                    other => other?,
                };
                folded = fold(folded, value);
                match separator.parse(rest) {
                    // A round that read nothing would repeat for ever.
                    Ok((after, _)) if after.len() < next.len() => next = after,
                    Ok(_) | Err(nom::Err::Error(_)) => return Ok((rest, folded)),
                    Err(failure) => return Err(failure),
                }
            }
        },
    )
}
