//! Records among other text. A blank is noise there too, so tokens must not skip it.
//!
//! nom hands a rule nothing but its text, so a token learns from a thread-local that it is among
//! noise. It asks only when it stands before a blank.

use std::cell::Cell;

use nom::Err;

use super::blanks::skip_blanks;
use super::rule::{IResult, Rule};

thread_local!(static IS_AMONG_NOISE: Cell<bool> = const { Cell::new(false) });

/// The `record`s in the rest of the input. The rule is tried at each place, so it should fail early.
/// Records do not overlap, as the search goes on after each. For ones that may, give it
/// `terminated(peek(record), anychar)`.
///
/// Here a blank is noise too, and no token skips one. A record holds a blank only where its rule
/// names one, as with [`gap`](super::gap) or a space in a [`pattern`](super::pattern()).
///
/// ```
/// use aoc_common::prelude::*;
///
/// let tags = among_noise(pattern("<{}>", number::<u32>));
/// assert_eq!(parse::all("x<<1>< 2>\n<3>!", tags)?, [1, 3]);
/// # anyhow::Ok(())
/// ```
pub fn among_noise<'a, O>(mut record: impl Rule<'a, O>) -> impl Rule<'a, Vec<O>> {
    move |mut input: &'a str| -> IResult<&'a str, Vec<O>> {
        let _scope = NoiseScope::enter(true);
        let mut records = Vec::new();
        while let Some(next) = input.chars().next() {
            input = match record.parse_complete(input) {
                Ok((rest, value)) if rest.len() < input.len() => {
                    records.push(value);
                    rest
                }
                Ok(_) | Err(Err::Error(_)) => &input[next.len_utf8()..],
                Err(failure) => return Err(failure),
            };
        }
        Ok((input, records))
    }
}

/// Where a token starts: after the blanks at the start of `input`, or among noise, at once.
#[inline(always)]
pub(super) fn skip_to_token(input: &str) -> &str {
    match input.as_bytes() {
        [] | [b'!'..=b'\x7f', ..] => input,
        _ if is_among_noise() => input,
        _ => skip_blanks(input),
    }
}

#[inline(always)]
pub(super) fn is_among_noise() -> bool {
    IS_AMONG_NOISE.get()
}

/// Sets whether tokens are among noise, until it is dropped. So a rule that fails or panics leaves
/// the setting as it was.
pub(super) struct NoiseScope {
    was_among_noise: bool,
}

impl NoiseScope {
    pub fn enter(is_among_noise: bool) -> Self {
        Self { was_among_noise: IS_AMONG_NOISE.replace(is_among_noise) }
    }
}

impl Drop for NoiseScope {
    fn drop(&mut self) {
        IS_AMONG_NOISE.set(self.was_among_noise);
    }
}
