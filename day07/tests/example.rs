//! The worked example, by Eric Wastl (Advent of Code 2023), through the day's program.

use std::process::Command;

use aoc_common::testing::transcript;

#[test]
fn answers_types_and_ranks() {
    let mut day = Command::new(env!("CARGO_BIN_EXE_day07"));
    insta::assert_snapshot!(transcript(day.args(["--example", "--explain"])), @"
    Part 1: 6440
    Part 2: 5905

    hand   bid  type             rank  winnings  joker type      joker rank  joker winnings
    32T3K  765  one pair            1       765  one pair                 1             765
    T55J5  684  three of a kind     4      2736  four of a kind           3            2052
    KK677   28  two pair            3        84  two pair                 2              56
    KTJJT  220  two pair            2       440  four of a kind           5            1100
    QQQJA  483  three of a kind     5      2415  four of a kind           4            1932
    total                                  6440                                        5905
    --- stderr
    Input: the worked example
    --- exit 0
    ");
}
