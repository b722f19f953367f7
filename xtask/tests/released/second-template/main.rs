use aoc_common::{Day, Part, day};
use dayNN::{parse, part1, part2};

fn day() -> Day<impl Sized> {
    day!("TITLE", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "")
        .answer(Part::Two, "")
}

fn main() -> std::process::ExitCode {
    day().run()
}

#[test]
#[ignore = "needs the example's published answer to part 1, in `day` above"]
fn part1_examples() {
    insta::assert_snapshot!(day().check(Part::One), @"as published");
}

#[test]
#[ignore = "needs the example's published answer to part 2, in `day` above"]
fn part2_examples() {
    insta::assert_snapshot!(day().check(Part::Two), @"as published");
}
