//! The worked example, by Eric Wastl (Advent of Code 2023), through the day's program.

use std::process::Command;

use aoc_common::testing::transcript;

#[test]
fn answers_matches_and_copies() {
    let mut day = Command::new(env!("CARGO_BIN_EXE_day04"));
    insta::assert_snapshot!(transcript(day.args(["--example", "--explain"])), @"
    Part 1: 13
    Part 2: 30

     card  matches  points  copies
        1        4       8       1
        2        2       2       2
        3        2       2       4
        4        1       1       8
        5        0       0      14
        6        0       0       1
    total               13      30
    --- stderr
    Input: the worked example
    --- exit 0
    ");
}
