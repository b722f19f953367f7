//! A puzzle's two parts.

use std::fmt;
use std::str::FromStr;

/// One of a puzzle's two parts. It displays as its number, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Its place in an array that has something for each part: 0 or 1.
    pub const fn index(self) -> usize {
        self as usize - 1
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(number: &str) -> Result<Self, Self::Err> {
        match number {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            _ => Err("expected 1 or 2"),
        }
    }
}
