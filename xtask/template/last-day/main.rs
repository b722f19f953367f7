use aoc_common::{Part, day};
use dayNN::{parse, part1};

aoc_common::main! {
    day!("TITLE", parse, part1)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "")
}
