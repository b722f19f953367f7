//! Rows of numbers read straight into a set, fastest when they stand in two-digit columns.

use super::number::next_number;
use crate::NumberSet;
use crate::parse::blanks::skip_blanks;
use crate::parse::error::Expected;
use crate::parse::noise::skip_to_token;
use crate::parse::rule::IResult;

/// Like [`numbers`](crate::parse::numbers), but as a set. It is several times faster on right-aligned
/// columns of two digits.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let drawn = parse::all("83 86  6 31 6 1000", line(number_set))?;
/// assert!(drawn.contains(6) && drawn.contains(1000) && !drawn.contains(3));
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn number_set(input: &str) -> IResult<&str, NumberSet> {
    let Some((rest, bits)) = columns(skip_to_token(input)) else { return any_numbers(input, None) };
    match rest.as_bytes() {
        // Nothing between `9` and the end of ASCII starts a number or is a blank.
        [] | [b' ', b':'..=b'\x7f', ..] => {
            // An error further on must know that another number could have come here.
            Expected::NUMBER.at(skip_blanks(rest));
            Ok((rest, NumberSet::from_bits(bits)))
        }
        [b'!'..=u8::MAX, ..] => any_numbers(input, None),
        _ => any_numbers(rest, Some(bits)),
    }
}

/// Reads a row, or goes on with one whose first numbers are the `bits`.
#[cold]
fn any_numbers(mut input: &str, bits: Option<[u64; 2]>) -> IResult<&str, NumberSet> {
    let (mut set, mut is_first) = (NumberSet::from_bits(bits.unwrap_or_default()), bits.is_none());
    while let Some((rest, number)) = next_number(input, is_first)? {
        set.insert(number);
        (input, is_first) = (rest, false);
    }
    Ok((input, set))
}

/// The bits of a row such as `83 86  6 31`. After the first number, the columns are read three at a
/// time, without looking for where each number ends, and checked all at once.
#[inline(always)]
fn columns(input: &str) -> Option<(&str, [u64; 2])> {
    let bits_of = |digits| BITS[usize::from(VALUES[usize::from(u16::from_le_bytes(digits))])].0;
    let (mut bits, mut rest) = match input.as_bytes() {
        [b' ', ..] => return None,
        [ones, rest @ ..] if rest.starts_with(b" ") => (bits_of([b' ', *ones]), rest),
        [tens, ones, rest @ ..] => (bits_of([*tens, *ones]), rest),
        _ => return None,
    };
    while let Some((three @ [b' ', _, _, b' ', _, _, b' ', _, _], after)) = rest.split_first_chunk()
    {
        for [_, digits @ ..] in three.as_chunks::<3>().0 {
            let bit = bits_of(*digits);
            bits = [bits[0] | bit[0], bits[1] | bit[1]];
        }
        rest = after;
    }
    (bits[1] >> (NO_NUMBER - 64) == 0).then(|| (&input[input.len() - rest.len()..], bits))
}

const NO_NUMBER: u8 = 127;

/// The value of each pair of bytes from ` 0` to `99`.
const VALUES: &[u8; 1 << 16] = &{
    let mut values = [NO_NUMBER; 1 << 16];
    let mut value = 0;
    while value < 100 {
        let tens = if value < 10 { b' ' } else { b'0' + value / 10 };
        values[u16::from_le_bytes([tens, b'0' + value % 10]) as usize] = value;
        value += 1;
    }
    values
};

/// Aligned, so that the processor adds both words at once.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Bits([u64; 2]);

/// The bit of each number, as looking it up is quicker than shifting. With 256 entries, an index of
/// one byte needs no bounds check.
const BITS: &[Bits; 256] = &{
    let mut bits = [Bits([0; 2]); 256];
    let mut value = 0;
    while value < 128 {
        bits[value].0[value / 64] = 1 << (value % 64);
        value += 1;
    }
    bits
};
