//! Rows of numbers read straight into a set, fastest when they stand in two-digit columns.

use super::blanks::skip_blanks;
use super::expected::Expected;
use super::number::next_number;
use super::rule::IResult;
use crate::NumberSet;

/// Like [`numbers`](super::numbers), but as a set. It is several times faster on right-aligned
/// columns of two digits.
///
/// ```
/// use aoc_common::parse::{self, number_set};
///
/// let drawn = parse::all("83 86  6 31 6 1000", number_set)?;
/// assert!(drawn.contains(6) && drawn.contains(1000) && !drawn.contains(3));
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn number_set(input: &str) -> IResult<&str, NumberSet> {
    let Some((rest, bits)) = columns(input) else { return any_numbers(input, true) };
    let (rest, others) = match rest.as_bytes() {
        // Nothing between `9` and the end of ASCII starts a number or is a blank.
        [] | [b' ', b':'..=b'\x7f', ..] => {
            Expected::NUMBER.at(skip_blanks(rest));
            (rest, NumberSet::default())
        }
        [b'!'..=u8::MAX, ..] => return any_numbers(input, true),
        _ => any_numbers(rest, rest.len() == input.len())?,
    };
    Ok((rest, others.with_bits(bits)))
}

#[cold]
fn any_numbers(mut input: &str, mut is_first: bool) -> IResult<&str, NumberSet> {
    let mut set = NumberSet::default();
    while let Some((rest, number)) = next_number(input, is_first)? {
        set.insert(number);
        (input, is_first) = (rest, false);
    }
    Ok((input, set))
}

/// The bits of columns such as ` 83 86  6 31 17`. They are read five at a time, without looking for
/// where each number ends, and checked all at once.
#[inline(always)]
fn columns(input: &str) -> Option<(&str, [u64; 2])> {
    let (mut rest, mut bits) = (input.as_bytes(), [0; 2]);
    while let Some((five, after)) = rest.split_first_chunk::<15>()
        && five.iter().step_by(3).all(|&gap| gap == b' ')
    {
        for [_, digits @ ..] in five.as_chunks::<3>().0 {
            let Bits(bit) = BITS[usize::from(VALUES[usize::from(u16::from_le_bytes(*digits))])];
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

/// Looking a bit up is quicker than shifting it. Any byte is an index, so none needs a check.
const BITS: &[Bits; 256] = &{
    let mut bits = [Bits([0; 2]); 256];
    let mut value = 0;
    while value < 128 {
        bits[value].0[value / 64] = 1 << (value % 64);
        value += 1;
    }
    bits
};
