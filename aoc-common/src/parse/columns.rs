//! Rows of numbers read straight into a set, fastest when they stand in two-digit columns.

use super::IResult;
use super::number::next_number;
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
    let (mut length, mut bits) = (0, 0);
    while let Some(more) = input.as_bytes().get(length..).and_then(five_columns) {
        (length, bits) = (length + 15, bits | more);
    }
    let rest = &input[length..];
    let (rest, others) = match rest.as_bytes() {
        // Nothing between `9` and the end of ASCII starts a number or is a blank.
        [b'\n', ..] | [b' ', b':'..=b'\x7f', ..] => (rest, NumberSet::default()),
        _ => any_numbers(rest, length == 0)?,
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

/// The bits of five columns such as ` 83 86  6 31 17`, which are read without looking for where
/// each number ends, and checked all at once.
#[inline(always)]
fn five_columns(bytes: &[u8]) -> Option<u128> {
    let (columns, &[next]) = bytes.first_chunk::<16>()?.as_chunks::<3>() else { return None };
    let mut bits = 0;
    for [gap, digits @ ..] in columns {
        if *gap != b' ' {
            return None;
        }
        let value = usize::from(VALUES[usize::from(u16::from_le_bytes(*digits))]);
        bits |= BITS[value];
    }
    (bits >> NO_NUMBER == 0 && next <= b' ').then_some(bits)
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

/// Looking a bit up is quicker than shifting a `u128`. Any byte is an index, so none needs a check.
const BITS: &[u128; 256] = &{
    let mut bits = [0; 256];
    let mut value = 0;
    while value < 128 {
        bits[value] = 1 << value;
        value += 1;
    }
    bits
};
