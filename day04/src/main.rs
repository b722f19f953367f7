use day04::{explain, parse, part1, part2};

fn main() -> std::process::ExitCode {
    let day = aoc_common::day!("Scratchcards", parse, part1, part2);
    day.example(include_str!("../example.txt")).explain(explain).run()
}
