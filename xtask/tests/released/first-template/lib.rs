//! # TITLE

use anyhow::Result;

pub fn parse(input: &str) -> Result<Vec<&str>> {
    Ok(input.lines().collect())
}

pub fn part1(_lines: &[&str]) -> Result<i64> {
    aoc_common::not_written()
}

pub fn part2(_lines: &[&str]) -> Result<i64> {
    aoc_common::not_written()
}

#[test]
#[ignore = "needs example.txt, and its answer in place of the `?`"]
fn part1_example() {
    let example = parse(include_str!("../example.txt")).unwrap();
    insta::assert_snapshot!(part1(&example).unwrap(), @"?");
}

#[test]
#[ignore = "needs example.txt, and its answer in place of the `?`"]
fn part2_example() {
    let example = parse(include_str!("../example.txt")).unwrap();
    insta::assert_snapshot!(part2(&example).unwrap(), @"?");
}
