//! Whole words, in either letter case.

use std::hint::select_unpredictable;

use crate::parse::blanks::{read, skip_blanks, strip};
use crate::parse::error::Expected;
use crate::parse::rule::{Rule, inlined};

/// This word or phrase, in either letter case. A space in it stands for any run of blanks.
/// It does not match if a letter follows, though a digit may, as in `x10`.
///
/// ```
/// use aoc_common::parse::{self, name, word};
///
/// assert_eq!(parse::all("Turn  ON lamp", (word("turn on"), name))?.1, "lamp");
/// assert!(parse::all("turn onion", (word("turn on"), name)).is_err());
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn word<'a>(text: &'static str) -> impl Rule<'a, ()> + Copy {
    let is_plain = is_plain(text);
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_blanks(input);
            let rest = match strip(input, text) {
                Some(rest) if is_plain && rest.starts_with(' ') => Some(rest),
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

/// One of several whole [`word`]s or marks, which gives its value. Anything else is not `what`.
///
/// Of `<` and `<=` the longer wins, and of `b` and `B` the exact one. Of a word and a phrase that
/// starts with it, such as `go` and `go up`, the first in the list wins.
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
) -> impl Rule<'a, T> + Copy {
    let mut packed = [None; N];
    for (packed, (text, _)) in packed.iter_mut().zip(&words) {
        *packed = pack(text);
    }
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_blanks(input);
            if let Some((length, value)) = short_keyword(input.as_bytes(), &words, &packed) {
                return Ok((&input[length..], value));
            }
            // Handing over a copy lets the compiler keep `words` as constants on the fast path.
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
    let matches =
        words.iter().filter_map(|&(text, value)| Some((strip_word(input, text)?, text, value)));
    let (mut rest, first, _) = matches.clone().next()?;
    // If the first match is a mark, or a mark follows it, it may be the start of a longer entry.
    let is_whole_word = first.trim_end().ends_with(char::is_alphabetic)
        && !rest.starts_with(|c: char| c.is_ascii_punctuation());
    if !is_whole_word {
        rest = matches.clone().map(|(rest, ..)| rest).min_by_key(|rest| rest.len())?;
    }
    let is_exact = |text: &str| text.split_whitespace().eq(read(input, rest).split_whitespace());
    let twins = matches.filter(|(other, ..)| other.len() == rest.len());
    twins.min_by_key(|&(_, text, _)| !is_exact(text)).map(|(rest, _, value)| (rest, value))
}

/// The bytes of a plain word of up to seven letters, as one number.
#[inline(always)]
fn pack(text: &str) -> Option<u64> {
    let bytes = (is_plain(text) && text.len() < 8).then(|| text.bytes())?;
    Some(bytes.rfold(0, |packed, byte| packed << 8 | u64::from(byte)))
}

/// Compares eight bytes with every word and picks the match without a branch, as a processor
/// cannot predict which word comes next.
#[inline(always)]
fn short_keyword<T: Copy, const N: usize>(
    bytes: &[u8],
    words: &[(&str, T); N],
    packed: &[Option<u64>; N],
) -> Option<(usize, T)> {
    let next = match bytes.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        // Near the end of the text, four pairs of bytes are read instead, which may overlap.
        None => [0, 2, 4, 6].into_iter().try_fold(0, |next, start: usize| {
            let start = start.min(bytes.len().checked_sub(2)?);
            let pair = u16::from_le_bytes(*bytes[start..].first_chunk()?);
            Some(next | u64::from(pair) << (8 * start))
        })?,
    };
    let (mut length, mut found) = (0, words.first()?.1);
    for (&(text, value), &packed) in words.iter().zip(packed).rev() {
        let matches = packed? == next & ((1 << (8 * text.len())) - 1);
        length = select_unpredictable(matches, text.len(), length);
        found = select_unpredictable(matches, value, found);
    }
    (length > 0 && bytes.get(length).is_none_or(|&byte| byte < b'A')).then_some((length, found))
}
