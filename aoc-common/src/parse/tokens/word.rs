//! Whole words, in either letter case.

use std::hint::select_unpredictable;

use crate::parse::blanks::{consumed, is_blank, skip_blanks, strip_prefix};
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
    let has_fast_path = is_ascii_word(text);
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_to_token(input);
            let rest = match strip_prefix(input, text) {
                Some(rest) if has_fast_path && rest.starts_with(' ') => Some(rest),
                _ => strip_word(input, text),
            };
            Ok((rest.ok_or_else(|| Expected::Literal(text).error(input))?, ()))
        },
    )
}

/// Whether `text` is one word of ASCII letters. The fast paths are for those alone.
#[inline(always)]
fn is_ascii_word(text: &str) -> bool {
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
        *packed = pack_short_word(text);
    }
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_to_token(input);
            if let Some((length, value)) = short_keyword(input.as_bytes(), &words, &packed) {
                return Ok((&input[length..], value));
            }
            // Handing over a copy lets the compiler keep `words` as constants on the fast path.
            general_keyword(input, words.map(|word| word))
                .ok_or_else(|| Expected::Thing(what).error(input))
        },
    )
}

/// The general path: the text after the entry of `words` that wins, and that entry's value.
#[cold]
fn general_keyword<'a, T: Copy, const N: usize>(
    input: &'a str,
    words: [(&str, T); N],
) -> Option<(&'a str, T)> {
    let matches =
        words.iter().filter_map(|&(text, value)| Some((strip_word(input, text)?, text, value)));

    // First settle how much to read. The first match decides that if it is a whole word. If it is a
    // mark, or a mark follows it, it may be the start of a longer entry, so the longest match decides.
    let (mut rest, first_text, _) = matches.clone().next()?;
    let is_whole_word = first_text.trim_end().ends_with(char::is_alphabetic)
        && !rest.starts_with(|c: char| c.is_ascii_punctuation());
    if !is_whole_word {
        rest = matches.clone().map(|(rest, ..)| rest).min_by_key(|rest| rest.len())?;
    }

    // Entries that read the same text differ only in letter case. The exact one wins, else the first.
    let found = consumed(input, rest);
    let mut same_length = matches.filter(|(other_rest, ..)| other_rest.len() == rest.len());
    let is_exact = |text: &str| text.split_whitespace().eq(found.split_whitespace());
    let (_, _, value) = match same_length.clone().find(|&(_, text, _)| is_exact(text)) {
        Some(exact) => exact,
        None => same_length.next()?,
    };
    Some((rest, value))
}

/// The bytes of a word as one number, if it has only ASCII letters and at most seven of them.
#[inline(always)]
fn pack_short_word(text: &str) -> Option<u64> {
    if !is_ascii_word(text) || text.len() > 7 {
        return None;
    }
    Some(text.bytes().rfold(0, |packed, byte| packed << 8 | u64::from(byte)))
}

/// The fast path: the length and value of the word at the start of `bytes`, if it is in its exact
/// case and all the `words` could be `packed`. It picks the match without a branch, as a processor
/// cannot predict which word comes next.
#[inline(always)]
fn short_keyword<T: Copy, const N: usize>(
    bytes: &[u8],
    words: &[(&str, T); N],
    packed: &[Option<u64>; N],
) -> Option<(usize, T)> {
    let next_bytes = first_eight_bytes(bytes)?;
    let (mut length, mut found) = (0, words.first()?.1);
    // Going backwards lets the first match in the list overwrite any later one.
    for (&(text, value), &packed) in words.iter().zip(packed).rev() {
        let matches = packed? == next_bytes & ((1 << (8 * text.len())) - 1);
        length = select_unpredictable(matches, text.len(), length);
        found = select_unpredictable(matches, value, found);
    }
    // No byte below `A` is a letter, or part of one.
    let is_word_over = bytes.get(length).is_none_or(|&byte| byte < b'A');
    if length > 0 && is_word_over { Some((length, found)) } else { None }
}

/// The first eight `bytes` as one number, with zeros for any that are missing. It needs at least two.
#[inline(always)]
fn first_eight_bytes(bytes: &[u8]) -> Option<u64> {
    if let Some(&eight) = bytes.first_chunk() {
        return Some(u64::from_le_bytes(eight));
    }
    // Four pairs of bytes, which may overlap, cover a text of any shorter length without a branch.
    let last_pair = bytes.len().checked_sub(2)?;
    let mut number = 0;
    for start in [0, 2, 4, 6] {
        let start = last_pair.min(start);
        let pair = u16::from_le_bytes(*bytes[start..].first_chunk()?);
        number |= u64::from(pair) << (8 * start);
    }
    Some(number)
}
