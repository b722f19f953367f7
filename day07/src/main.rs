use day07::{explain, parse, part1, part2};

fn main() -> std::process::ExitCode {
    let day = aoc_common::day!("Camel Cards", parse, part1, part2);
    day.example(include_str!("../example.txt")).explain(explain).run()
}
