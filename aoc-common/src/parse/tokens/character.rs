//! Characters that each stand for a value.

use crate::parse::error::Expected;
use crate::parse::noise::skip_to_token;
use crate::parse::rule::{IResult, Rule, inlined};

/// One character. `convert` gives its value, or refuses one that is not `what`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let stride = (character("a direction: U, R, D or L", Point::step), number);
/// assert_eq!(parse::all("R8", line(stride))?, (Point::RIGHT, 8));
/// # anyhow::Ok(())
/// ```
pub fn character<'a, T>(
    what: &'static str,
    mut convert: impl FnMut(char) -> Option<T>,
) -> impl Rule<'a, T> {
    move |input: &'a str| -> IResult<&'a str, T> {
        let input = skip_to_token(input);
        next_character(input, &mut convert).ok_or_else(|| Expected::Thing(what).error(input))
    }
}

/// The value of the first character, and the text after it. White space never has a value.
fn next_character<T>(input: &str, convert: impl FnOnce(char) -> Option<T>) -> Option<(&str, T)> {
    let mut rest = input.chars();
    let first = rest.next()?;
    if first.is_whitespace() {
        return None;
    }
    Some((rest.as_str(), convert(first)?))
}

/// A run of one or more characters, such as `LLR` or `<^^>`, up to a blank. `convert` gives each
/// one's value, or refuses one that is not `what`. A refused letter is an error, and any other
/// refused character ends the run.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let turns = || characters("a turn: L or R", |c| "LR".find(c));
/// assert_eq!(parse::all("LLR", line(turns()))?, [0, 0, 1]);
///
/// let error = parse::all("LLXR", line(turns())).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: expected a turn: L or R");
/// # anyhow::Ok(())
/// ```
pub fn characters<'a, T>(
    what: &'static str,
    mut convert: impl FnMut(char) -> Option<T>,
) -> impl Rule<'a, Vec<T>> {
    move |input: &'a str| -> IResult<&'a str, Vec<T>> {
        let (mut rest, mut values) = (skip_to_token(input), Vec::new());
        while let Some((after, value)) = next_character(rest, &mut convert) {
            values.push(value);
            rest = after;
        }
        if values.is_empty() || rest.starts_with(char::is_alphabetic) {
            return Err(Expected::Thing(what).error(rest));
        }
        Expected::Thing(what).note_as_choice(rest);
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

    /// The place of a `character`. It panics if that is not in the alphabet.
    pub const fn place(&self, character: char) -> u8 {
        let is_known = character.is_ascii() && self.0[character as usize] != Self::ABSENT;
        assert!(is_known, "the character is not in the alphabet");
        self.0[character as usize]
    }
}

/// `N` characters in a row, as their places in an [`Alphabet`]. Any other character is not `what`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// static BASES: Alphabet = Alphabet::new("ACGT");
/// assert_eq!(parse::all("GaT", line(symbols("a base: A, C, G or T", &BASES)))?, [2, 0, 3]);
/// assert_eq!(BASES.place('G'), 2);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn symbols<'a, const N: usize>(
    what: &'static str,
    alphabet: &Alphabet,
) -> impl Rule<'a, [u8; N]> + Copy {
    inlined(
        #[inline(always)]
        move |input| {
            let input = skip_to_token(input);
            let place = |byte: u8| alphabet.0[usize::from(byte)];
            // `ABSENT` has every bit set and a place has not, so one test covers all the characters.
            if let Some(places) = input.as_bytes().first_chunk().map(|bytes| bytes.map(place))
                && places.iter().fold(0, |all, place| all | place) != Alphabet::ABSENT
            {
                return Ok((&input[N..], places));
            }
            let known = input.bytes().take_while(|&byte| place(byte) != Alphabet::ABSENT).count();
            Err(Expected::Thing(what).error(&input[known..]))
        },
    )
}
