use aoc_common::{Part, day};
use dayNN::{parse, part1, part2};

aoc_common::main! {
    day!("TITLE", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "")
        .answer(Part::Two, "")
}
