use aoc_common::{Day, Part, day};
use day02::{explain, parse, part1, part2};

/// The worked example and its answers are by Eric Wastl (Advent of Code 2023).
fn day() -> Day<impl Sized> {
    day!("Cube Conundrum", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "8")
        .answer(Part::Two, "2286")
        .explain(explain)
}

fn main() -> std::process::ExitCode {
    day().run()
}

#[test]
fn part1_examples() {
    insta::assert_snapshot!(day().check(Part::One), @"
    as published

     game  red  green  blue  possible                 ID counted
        1    4      2     6  yes                               1
        2    1      3     4  yes                               2
        3   20     13     6  no: red > 12                      0
        4   14      3    15  no: red > 12, blue > 14           0
        5    6      3     2  yes                               5
    total                                                      8
    ");
}

#[test]
fn part2_examples() {
    insta::assert_snapshot!(day().check(Part::Two), @"
    as published

     game  red  green  blue  power
        1    4      2     6     48
        2    1      3     4     12
        3   20     13     6   1560
        4   14      3    15    630
        5    6      3     2     36
    total                     2286
    ");
}
