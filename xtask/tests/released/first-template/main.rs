use dayNN::{parse, part1, part2};

fn main() -> std::process::ExitCode {
    let day = aoc_common::day!("TITLE", parse, part1, part2);
    day.example(include_str!("../example.txt")).run()
}
