//! Words, marks, names and symbols.

use std::hint::select_unpredictable;

use super::blanks::{gap, skip_blanks};
use super::mismatch::Expected;
use super::rule::{IResult, Rule, inlined};

/// Exactly this text, such as `,` or `->`. Letter case counts.
///
/// ```
/// use aoc_common::parse::{self, mark, name};
/// use nom::sequence::separated_pair;
///
/// assert_eq!(parse::all("a ->b", separated_pair(name, mark("->"), name))?, ("a", "b"));
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn mark<'a>(text: &'static str) -> impl Rule<'a, ()> {
    inlined(
        #[inline(always)]
        move |input| {
            if let Some(rest) = input.strip_prefix(text) {
                return Ok((rest, ()));
            }
            let input = skip_blanks(input);
            Ok((input.strip_prefix(text).ok_or(Expected::Literal(text).error(input))?, ()))
        },
    )
}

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
                Some(rest) if rest.starts_with(' ') => Some(rest),
                _ => strip_word(input, text),
            };
            Ok((rest.ok_or(Expected::Literal(text).error(input))?, ()))
        },
    )
}

fn strip_word<'a>(mut input: &'a str, text: &str) -> Option<&'a str> {
    for (index, part) in text.split_whitespace().enumerate() {
        if index > 0 {
            (input, ()) = gap(input).ok()?;
        }
        let (start, rest) = input.split_at_checked(part.len())?;
        input = start.eq_ignore_ascii_case(part).then_some(rest)?;
    }
    let runs_on = text.ends_with(char::is_alphabetic) && input.starts_with(char::is_alphabetic);
    (!runs_on).then_some(input)
}

/// The first of several whole [`word`]s to match, which gives its value. Anything else is not `what`.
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
            let found =
                words.into_iter().find_map(|(text, value)| Some((strip_word(input, text)?, value)));
            found.ok_or(Expected::Thing(what).error(input))
        },
    )
}

/// Compares eight bytes with every word and picks the match without a branch, as a processor
/// cannot predict which word comes next.
#[inline(always)]
fn short_keyword<T: Copy, const N: usize>(
    bytes: &[u8],
    words: [(&str, T); N],
) -> Option<(usize, T)> {
    let next = u64::from_le_bytes(*bytes.first_chunk()?);
    let (mut length, mut found) = (0, words.first()?.1);
    for &(text, value) in words.iter().rev() {
        let mut padded = [0; 8];
        padded[..7].get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let mask = (1 << (8 * text.len())) - 1;
        let matches = next & mask == u64::from_le_bytes(padded);
        length = select_unpredictable(matches, text.len(), length);
        found = select_unpredictable(matches, value, found);
    }
    (length > 0 && bytes[length] < b'A').then_some((length, found))
}

/// A run of letters, digits and `_`, as it is written.
///
/// ```
/// use aoc_common::parse::{self, name};
///
/// assert_eq!(parse::all("AAA 11z", (name, name))?, ("AAA", "11z"));
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn name(input: &str) -> IResult<&str, &str> {
    let input = skip_blanks(input);
    let length = input.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count();
    match input.split_at(length) {
        ("", _) => Err(Expected::Thing("a name").error(input)),
        (name, rest) => Ok((rest, name)),
    }
}

/// A run of one or more characters, such as `LLR` or `<^^>`, up to a blank. `convert` gives each
/// one's value, or refuses one that is not `what`. A refused letter is an error, and any other
/// refused character ends the run.
///
/// ```
/// use aoc_common::parse::{self, characters};
///
/// let turns = || characters("a turn: L or R", |c| "LR".find(c));
/// assert_eq!(parse::all("LLR", turns())?, [0, 0, 1]);
///
/// let error = parse::all("LLXR", turns()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: expected a turn: L or R");
/// # anyhow::Ok(())
/// ```
pub fn characters<'a, T>(
    what: &'static str,
    mut convert: impl FnMut(char) -> Option<T>,
) -> impl Rule<'a, Vec<T>> {
    move |input: &'a str| -> IResult<&'a str, Vec<T>> {
        let (mut rest, mut values) = (skip_blanks(input), Vec::new());
        while let Some(c) = rest.chars().next().filter(|c| !c.is_whitespace())
            && let Some(value) = convert(c)
        {
            values.push(value);
            rest = &rest[c.len_utf8()..];
        }
        if values.is_empty() || rest.starts_with(char::is_alphabetic) {
            return Err(Expected::Thing(what).error(rest));
        }
        Ok((rest, values))
    }
}

/// The characters that [`symbols`] reads, each standing for its place in the list, from 0.
#[derive(Clone, Debug)]
pub struct Alphabet([u8; 256]);

impl Alphabet {
    const ABSENT: u8 = u8::MAX;

    /// An alphabet of these ASCII characters, in either letter case unless both are listed.
    /// Make it a `static`, so that it is built, and checked, by the compiler.
    pub const fn new(characters: &str) -> Self {
        assert!(characters.is_ascii() && characters.len() <= 128, "an alphabet is ASCII");
        let mut places = [Self::ABSENT; 256];
        let mut place = 0;
        while place < characters.len() {
            let byte = characters.as_bytes()[place];
            let other_case = if byte.is_ascii_alphabetic() { byte ^ 0x20 } else { byte };
            if places[other_case as usize] == Self::ABSENT {
                places[other_case as usize] = place as u8;
            }
            places[byte as usize] = place as u8;
            place += 1;
        }
        Self(places)
    }
}

/// `N` characters in a row, as their places in an [`Alphabet`]. Any other character is not `what`.
///
/// ```
/// use aoc_common::parse::{self, Alphabet, symbols};
///
/// static BASES: Alphabet = Alphabet::new("ACGT");
/// assert_eq!(parse::all("GaT", symbols("a base: A, C, G or T", &BASES))?, [2, 0, 3]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn symbols<'a, const N: usize>(
    what: &'static str,
    alphabet: &Alphabet,
) -> impl Rule<'a, [u8; N]> {
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_blanks(input);
            let place = |byte: u8| alphabet.0[usize::from(byte)];
            if let Some(places) = input.as_bytes().first_chunk().map(|bytes| bytes.map(place))
                && places.iter().fold(0, |all, place| all | place) != Alphabet::ABSENT
            {
                return Ok((&input[N..], places));
            }
            let good = input.bytes().take_while(|&byte| place(byte) != Alphabet::ABSENT).count();
            Err(Expected::Thing(what).error(&input[good..]))
        },
    )
}
