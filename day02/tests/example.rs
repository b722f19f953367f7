//! The worked example, by Eric Wastl (Advent of Code 2023), through the day's program.

use std::process::Command;

use aoc_common::testing::transcript;

#[test]
fn answers_and_fewest_cubes() {
    let mut day = Command::new(env!("CARGO_BIN_EXE_day02"));
    insta::assert_snapshot!(transcript(day.args(["--example", "--explain"])), @"
    Part 1: 8
    Part 2: 2286

     game  red  green  blue  possible                 ID counted  power
        1    4      2     6  yes                               1     48
        2    1      3     4  yes                               2     12
        3   20     13     6  no: red > 12                      0   1560
        4   14      3    15  no: red > 12, blue > 14           0    630
        5    6      3     2  yes                               5     36
    total                                                      8   2286
    --- stderr
    Input: the worked example
    --- exit 0
    ");
}
