//! # TITLE

use aoc_common::prelude::*;

pub fn parse(input: &str) -> Result<Vec<&str>> {
    Ok(input.lines().collect())
}

pub fn part1(_lines: &[&str]) -> Result<i64> {
    not_written()
}
