use aoc_common::{Part, day};
use day02::{explain, parse, part1, part2};

// The worked example and its answers are by Eric Wastl (Advent of Code 2023).
aoc_common::main! {
    day!("Cube Conundrum", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, 8)
        .answer(Part::Two, 2286)
        .explain(explain)
}
