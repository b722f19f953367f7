//! # TITLE

use aoc_common::prelude::*;

/// What `parse` makes of the input. Change it here, and make any struct of your own `pub`.
pub type Parsed = Vec<String>;

/// `input` always ends in one newline, so read a single line as `input.trim_end()`.
pub fn parse(input: &str) -> Result<Parsed> {
    Ok(input.lines().map(String::from).collect())
}

pub fn part1(_parsed: &Parsed) -> Result<i64> {
    not_written()
}
