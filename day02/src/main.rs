use day02::{explain, parse, part1, part2};

fn main() -> std::process::ExitCode {
    let day = aoc_common::day!("Cube Conundrum", parse, part1, part2);
    day.example(include_str!("../example.txt")).explain(explain).run()
}
