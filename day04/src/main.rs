use aoc_common::{Day, Part, day};
use day04::{explain, parse, part1, part2};

/// The worked example and its answers are by Eric Wastl (Advent of Code 2023).
fn day() -> Day<impl Sized> {
    day!("Scratchcards", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "13")
        .answer(Part::Two, "30")
        .explain(explain)
}

fn main() -> std::process::ExitCode {
    day().run()
}

#[test]
fn part1_examples() {
    insta::assert_snapshot!(day().check(Part::One), @"
    as published

     card  matches  points
        1        4       8
        2        2       2
        3        2       2
        4        1       1
        5        0       0
        6        0       0
    total               13
    ");
}

#[test]
fn part2_examples() {
    insta::assert_snapshot!(day().check(Part::Two), @"
    as published

     card  matches  copies
        1        4       1
        2        2       2
        3        2       4
        4        1       8
        5        0      14
        6        0       1
    total               30
    ");
}
