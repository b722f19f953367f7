//! Rows of numbers read straight into a set, fastest when they stand in two-digit columns.

use super::number::next_number;
use crate::NumberSet;
use crate::parse::blanks::skip_blanks;
use crate::parse::error::Expected;
use crate::parse::noise::is_among_noise;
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
    let start = skip_blanks(input);
    let has_skipped_blanks = start.len() < input.len();
    if has_skipped_blanks && is_among_noise() {
        return general_number_set(input, None);
    }
    let Some((rest, bits)) = read_columns(start) else {
        return general_number_set(input, None);
    };
    match rest.as_bytes() {
        // The row is over, as the bytes from `:` to the end of ASCII are neither digits nor blanks.
        [] | [b' ', b':'..=b'\x7f', ..] => {
            Expected::NUMBER.note_as_choice(skip_blanks(rest));
            Ok((rest, NumberSet::from_bits(bits)))
        }
        // The last column may have been the start of a longer number, so the row is read anew.
        [b'!'..=u8::MAX, ..] => general_number_set(input, None),
        // More numbers may follow.
        _ => general_number_set(rest, Some(bits)),
    }
}

/// The general path. It reads a whole row, or goes on with one that starts with `bits_so_far`.
#[cold]
fn general_number_set(mut input: &str, bits_so_far: Option<[u64; 2]>) -> IResult<&str, NumberSet> {
    let mut set = NumberSet::from_bits(bits_so_far.unwrap_or_default());
    let mut is_first = bits_so_far.is_none();
    while let Some((rest, number)) = next_number(input, is_first)? {
        set.insert(number);
        (input, is_first) = (rest, false);
    }
    Ok((input, set))
}

/// The fast path: a bit for each number at the start of a row such as `83 86  6 31`. After the first
/// number, the columns are read three at a time, without looking for where each number ends.
#[inline(always)]
fn read_columns(input: &str) -> Option<(&str, [u64; 2])> {
    let bits_of = |digits| BITS[usize::from(VALUES[usize::from(u16::from_le_bytes(digits))])].0;
    let (mut bits, mut rest) = match input.as_bytes() {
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
    let has_bad_column = bits[1] >> (NO_NUMBER - 64) != 0;
    if has_bad_column {
        return None;
    }
    Some((&input[input.len() - rest.len()..], bits))
}

/// The value of a column that holds no number. It sets the top bit, so one check covers a whole row.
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

/// A set of 128 bits. It is aligned so that the processor can merge both halves in one step.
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
