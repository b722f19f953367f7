//! Whole numbers, alone and in rows.

use std::fmt::Display;
use std::hint::select_unpredictable;
use std::str::FromStr;

use nom::{Parser, combinator::cut, sequence::delimited};

use super::space::gap;
use super::text::mark;
use super::word::word;
use crate::Point;
use crate::parse::blanks::{is_blank, is_line_over, skip_blanks};
use crate::parse::error::{Expected, Mismatch};
use crate::parse::noise::{is_among_noise, skip_to_token};
use crate::parse::rule::{IResult, Rule, inlined};

/// The types that [`number`] reads: all of Rust's signed and unsigned integers.
pub trait Integer: Display + FromStr + TryFrom<u32> {
    /// The least value.
    const MIN: Self;
    /// The greatest value.
    const MAX: Self;
    /// Whether a value may have a sign.
    const SIGNED: bool;
}

macro_rules! impl_integer {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const MIN: Self = <$type>::MIN;
            const MAX: Self = <$type>::MAX;
            const SIGNED: bool = <$type>::MIN != 0;
        }
    )*};
}

impl_integer!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// A decimal number. It may start with `-` or `+` if `T` is signed, and it must fit in `T`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("255 -7", line((number::<u8>, number::<i64>)))?, (255, -7));
///
/// let error = parse::all("256", line(number::<u8>)).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: expected a number in the range 0 to 255");
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn number<T: Integer>(input: &str) -> IResult<&str, T> {
    let start = input.strip_prefix(' ').unwrap_or(input);
    let has_skipped_space = start.len() < input.len();
    if has_skipped_space && is_among_noise() {
        return general_number(input);
    }
    if let Some((length, value)) = short_number(start.as_bytes())
        && let Some(rest) = start.get(length..)
    {
        return Ok((rest, value));
    }
    general_number(input)
}

/// The fast path: the length and value of a number of up to three digits that fits in `T`. Any more
/// code here would keep the compiler from inlining [`number`].
#[inline(always)]
fn short_number<T: Integer>(bytes: &[u8]) -> Option<(usize, T)> {
    let [a, b, c] = match *bytes {
        [a, b, c, ..] => [a, b, c],
        [a, b] => [a, b, 0],
        _ => return None,
    };
    // For a byte that is no digit, this gives more than 9.
    let digit = |byte: u8| u32::from(byte).wrapping_sub(b'0'.into());
    let append = |high: u32, digit: u32| high.wrapping_mul(10).wrapping_add(digit);
    let (a, b, c) = (digit(a), digit(b), digit(c));
    if a > 9 {
        return None;
    }
    let has_three_digits = b.max(c) <= 9;
    let (length, value) = if has_three_digits {
        if bytes.get(3).is_some_and(u8::is_ascii_digit) {
            return None;
        }
        (3, append(append(a, b), c))
    } else {
        // A processor cannot predict whether one digit comes or two, so this does not branch.
        (1 + usize::from(b <= 9), select_unpredictable(b <= 9, append(a, b), a))
    };
    Some((length, T::try_from(value).ok()?))
}

/// The general path, which also words the errors.
#[cold]
fn general_number<T: Integer>(input: &str) -> IResult<&str, T> {
    let input = skip_to_token(input);
    let sign_length = usize::from(T::SIGNED && input.starts_with(['-', '+']));
    let digits = input.bytes().skip(sign_length).take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        let expected = match input.as_bytes() {
            [b'-', b'0'..=b'9', ..] => Expected::NotNegative,
            _ => Expected::NUMBER,
        };
        return Err(expected.error(input));
    }
    let (text, rest) = input.split_at(sign_length + digits);
    let range = || format!("a number in the range {} to {}", T::MIN, T::MAX);
    Ok((rest, text.parse().map_err(|_| Expected::InRange(range).failure(input))?))
}

/// Any count of [`number`]s, with blanks between them.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("10  3 -2", line(numbers::<i64>))?, [10, 3, -2]);
/// # anyhow::Ok(())
/// ```
pub fn numbers<T: Integer>(input: &str) -> IResult<&str, Vec<T>> {
    let (mut rest, mut numbers) = (input, Vec::new());
    while let Some((after, value)) = next_number(rest, numbers.is_empty())? {
        numbers.push(value);
        rest = after;
    }
    Ok((rest, numbers))
}

/// The next number of a row, if there is one. Only the first may come with no blank before it.
pub(super) fn next_number<T: Integer>(
    input: &str,
    is_first: bool,
) -> Result<Option<(&str, T)>, nom::Err<Mismatch>> {
    let start = if is_first { input } else { skip_blanks(input) };
    // At the end of a line no blank is missing. `number` fails there, and notes that one could come.
    let is_blank_missing = !is_first && start.len() == input.len() && !is_line_over(input);
    if is_blank_missing {
        // The row ends here, and the next rule will probably fail. A letter, as in `8E`, is likely
        // a mistyped digit, so that rule's error should say that a number could have come too.
        if input.starts_with(char::is_alphabetic) {
            Expected::NUMBER.note_as_choice(input);
        }
        return Ok(None);
    }
    match number(start) {
        Ok(found) => Ok(Some(found)),
        Err(nom::Err::Error(_)) => Ok(None),
        // A number that is too large ends the parse, and not just the row.
        Err(failure) => Err(failure),
    }
}

/// `N` [`number`]s, with a `separator` between them: a mark, or `" "` for blanks.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let cubes = |input| -> Result<Vec<[i64; 3]>> { parse::all(input, lines(number_array(","))) };
/// assert_eq!(cubes("1,-2, 3")?, [[1, -2, 3]]);
/// assert!(cubes("1,2").is_err() && cubes("1,2,3,4").is_err());
/// # anyhow::Ok(())
/// ```
pub fn number_array<'a, T: Integer, const N: usize>(
    separator: &'static str,
) -> impl Rule<'a, [T; N]> + Copy {
    let mut separator = array_separator(separator);
    move |mut input: &'a str| -> IResult<&'a str, [T; N]> {
        let mut row = [const { T::MIN }; N];
        for (place, value) in row.iter_mut().enumerate() {
            if place > 0 {
                (input, ()) = separator.parse_complete(input)?;
            }
            (input, *value) = number(input)?;
        }
        Ok((input, row))
    }
}

/// The rule for what stands between the numbers of a [`number_array`].
fn array_separator<'a>(text: &'static str) -> impl Rule<'a, ()> + Copy {
    let trimmed = text.trim();
    // Among noise no token skips a blank, so this rule skips those that the `text` names.
    let (has_blank_before, has_blank_after) =
        (text.starts_with(is_blank), text.ends_with(is_blank));
    inlined(
        #[inline(always)]
        move |input| {
            if trimmed.is_empty() {
                return gap(input);
            }
            let start = if has_blank_before { skip_blanks(input) } else { input };
            let (rest, ()) = mark(trimmed).parse_complete(start)?;
            Ok((if has_blank_after { skip_blanks(rest) } else { rest }, ()))
        },
    )
}

/// A [`Point`] written as `x,y`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let path = parse::all("498,4 -> -2, 6", line(separated(mark("->"), point)))?;
/// assert_eq!(path, [Point::new(498, 4), Point::new(-2, 6)]);
/// assert!(parse::all("498 4", line(point)).is_err());
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn point(input: &str) -> IResult<&str, Point> {
    number_array(",").map(|[x, y]| Point::new(x, y)).parse(input)
}

/// Every integer on the rest of the line, whatever stands between. Any dash straight after a number
/// is a separator, so `2-4` is 2 and 4. Elsewhere `-` is a sign, and a typographic minus is an error.
/// So is a number that does not fit in `T`.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("p=0,4 v=3,-3", line(integers::<i64>))?, [0, 4, 3, -3]);
/// assert_eq!(parse::all("2-4,6-8", line(integers::<u8>))?, [2, 4, 6, 8]);
/// assert!(parse::all("x=-3", line(integers::<u8>)).is_err());
/// # anyhow::Ok(())
/// ```
pub fn integers<T: Integer>(input: &str) -> IResult<&str, Vec<T>> {
    // Room for most lines, so that the list is allocated once.
    let (mut rest, mut integers) = (input.as_bytes(), Vec::with_capacity(8));
    let as_text = |rest: &[u8]| &input[input.len() - rest.len()..];
    loop {
        match rest {
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                let (after, value) = match short_number(rest) {
                    Some((length, value)) => (&rest[length..], value),
                    None => {
                        // `cut` makes a number that does not fit end the parse.
                        let (after, value) = cut(general_number).parse(as_text(rest))?;
                        (after.as_bytes(), value)
                    }
                };
                integers.push(value);
                // The byte after a number cannot be a sign, so skip it, unless it is a line end.
                rest = match after {
                    [] | [b'\n' | b'\r', ..] => after,
                    [_, after @ ..] => after,
                };
            }
            [] | [b'\n' | b'\r', ..] => return Ok((as_text(rest), integers)),
            // Such a byte starts a character beyond ASCII.
            [0xc0..=0xff, ..] if starts_with_typographic_minus(as_text(rest)) => {
                return Err(Expected::Allowed("a plain `-` before a number").failure(as_text(rest)));
            }
            [_, after @ ..] => rest = after,
        }
    }
}

/// Whether a number follows one of the characters that word processors and web pages put for a minus.
/// Those may be dashes too, so neither reading is safe.
#[cold]
fn starts_with_typographic_minus(text: &str) -> bool {
    let is_dash = |c| matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}');
    text.strip_prefix(is_dash).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// A heading such as `Game 12:`, which gives its number.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("Monkey   3:", line(label::<u8>("Monkey")))?, 3);
/// # anyhow::Ok(())
/// ```
pub fn label<'a, T: Integer>(title: &'static str) -> impl Rule<'a, T> + Copy {
    let title = word(title);
    move |input: &'a str| delimited((title, gap), number, mark(":")).parse(input)
}
