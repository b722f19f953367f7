//! Whole words, in either letter case.

use std::hint::select_unpredictable;

use crate::parse::blanks::{is_blank, read, skip_blanks, strip};
use crate::parse::error::Expected;
use crate::parse::noise::{is_among_noise, skip_to_token};
use crate::parse::rule::{Rule, inlined};

/// This word or phrase, in either letter case. A space in it stands for any run of blanks.
/// It does not match if a letter follows, though a digit may, as in `x10`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("Turn  ON lamp", line((word("turn on"), name)))?.1, "lamp");
/// assert!(parse::all("turn onion", line((word("turn on"), name))).is_err());
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn word<'a>(text: &'static str) -> impl Rule<'a, ()> + Copy {
    let is_plain = is_plain(text);
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_to_token(input);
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

/// What follows the word or `phrase` at the start of `input`, if it is there. It is the general path.
#[cold]
fn strip_word<'a>(input: &'a str, phrase: &str) -> Option<&'a str> {
    let mut rest = if phrase.starts_with(is_blank) { skip_blanks(input) } else { input };
    for (index, word) in phrase.split_whitespace().enumerate() {
        if index > 0 {
            rest = skip_blanks(rest.strip_prefix(is_blank)?);
        }
        let (found, after) = rest.split_at_checked(word.len())?;
        if !found.eq_ignore_ascii_case(word) {
            return None;
        }
        rest = after;
    }
    if phrase.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic) {
        return None;
    }
    // Blanks after a phrase are left for the next token to skip, but among noise it would not.
    if phrase.ends_with(is_blank) && is_among_noise() {
        return Some(skip_blanks(rest));
    }
    Some(rest)
}

/// One of several whole [`word`]s or marks, which gives its value. Anything else is not `what`.
///
/// Of `<` and `<=` the longer wins, and of `b` and `B` the exact one. Of a word and a phrase that
/// starts with it, such as `go` and `go up`, the first in the list wins.
///
/// ```
/// use aoc_common::prelude::*;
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
            let input = skip_to_token(input);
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
