//! Whole words, in either letter case.

use std::hint::select_unpredictable;
use std::iter;

use super::blanks::{read, skip_blanks};
use super::expected::Expected;
use super::rule::{Rule, inlined};

/// This word or phrase, in either letter case. A space in it stands for any run of blanks.
/// It does not match the start of a longer word.
///
/// ```
/// use aoc_common::parse::{self, name, word};
///
/// assert_eq!(parse::all("Turn  ON lamp", (word("turn on"), name))?.1, "lamp");
/// assert!(parse::all("turn onion", (word("turn on"), name)).is_err());
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn word<'a>(text: &'static str) -> impl Rule<'a, ()> {
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_blanks(input);
            let rest = match input.strip_prefix(text) {
                Some(rest) if is_plain(text) && rest.starts_with(' ') => Some(rest),
                _ => strip_word(input, text),
            };
            Ok((rest.ok_or_else(|| Expected::Literal(text).error(input))?, ()))
        },
    )
}

/// Whether `text` is one word of ASCII letters. The fast paths are for those alone.
#[inline(always)]
fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

#[cold]
fn strip_word<'a>(mut input: &'a str, text: &str) -> Option<&'a str> {
    for (index, part) in text.split_whitespace().enumerate() {
        let after_gap = skip_blanks(input);
        if index > 0 && after_gap.len() == input.len() {
            return None;
        }
        let (start, rest) = after_gap.split_at_checked(part.len())?;
        input = start.eq_ignore_ascii_case(part).then_some(rest)?;
    }
    let runs_on = text.ends_with(char::is_alphabetic) && input.starts_with(char::is_alphabetic);
    (!runs_on).then_some(input)
}

/// The first of several whole [`word`]s to match, which gives its value. Of words that differ
/// only in letter case, the exact one wins. Anything else is not `what`.
///
/// ```
/// use aoc_common::parse::{self, keyword, lines};
///
/// let step = keyword("a direction: up or down", [("up", -1), ("down", 1)]);
/// assert_eq!(parse::all("down\nUP\n", lines(step))?, [1, -1]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn keyword<'a, T: Copy, const N: usize>(
    what: &'static str,
    words: [(&'static str, T); N],
) -> impl Rule<'a, T> {
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_blanks(input);
            if let Some((length, value)) = short_keyword(input.as_bytes(), words) {
                return Ok((&input[length..], value));
            }
            any_keyword(input, words.map(|word| word))
                .ok_or_else(|| Expected::Thing(what).error(input))
        },
    )
}

#[cold]
fn any_keyword<'a, T: Copy, const N: usize>(
    input: &'a str,
    words: [(&str, T); N],
) -> Option<(&'a str, T)> {
    let mut matches =
        words.iter().filter_map(|&(text, value)| Some((strip_word(input, text)?, text, value)));
    let first @ (rest, ..) = matches.next()?;
    let is_exact = |&(_, text, _): &(&str, &str, T)| {
        text.split_whitespace().eq(read(input, rest).split_whitespace())
    };
    let (_, _, value) = iter::once(first).chain(matches).find(is_exact).unwrap_or(first);
    Some((rest, value))
}

/// Compares eight bytes with every word and picks the match without a branch, as a processor
/// cannot predict which word comes next.
#[inline(always)]
fn short_keyword<T: Copy, const N: usize>(
    bytes: &[u8],
    words: [(&str, T); N],
) -> Option<(usize, T)> {
    let next = match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        // Pairs that overlap cover any length with no branch.
        None => [0, 2, 4, 6].into_iter().try_fold(0, |next, start: usize| {
            let start = start.min(bytes.len().checked_sub(2)?);
            let pair = u16::from_le_bytes(*bytes[start..].first_chunk()?);
            Some(next | u64::from(pair) << (8 * start))
        })?,
    };
    let (mut length, mut found) = (0, words.first()?.1);
    for &(text, value) in words.iter().rev() {
        let mut padded = [0; 8];
        padded[..7]
            .get_mut(..text.len())
            .filter(|_| is_plain(text))?
            .copy_from_slice(text.as_bytes());
        let matches = next & ((1 << (8 * text.len())) - 1) == u64::from_le_bytes(padded);
        length = select_unpredictable(matches, text.len(), length);
        found = select_unpredictable(matches, value, found);
    }
    (length > 0 && bytes.get(length).is_none_or(|&byte| byte < b'A')).then_some((length, found))
}
