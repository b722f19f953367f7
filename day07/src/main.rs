use aoc_common::{Part, day};
use day07::{explain, parse, part1, part2};

// The worked example and its answers are by Eric Wastl (Advent of Code 2023).
aoc_common::main! {
    day!("Camel Cards", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, 6440)
        .answer(Part::Two, 5905)
        .explain(explain)
}
