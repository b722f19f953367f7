//! Days of the shapes that the runner provides for, chosen by the `DAY` variable.
//! `tests/runner.rs` runs them.

use std::process::ExitCode;

use anyhow::{Result, bail};
use aoc_common::parse::{self, lines, name, number};
use aoc_common::{Part, day, not_written};

fn names(input: &str) -> Result<Vec<&str>> {
    parse::all(input, lines(name))
}

fn first<'a>(names: &'a [&str]) -> Result<&'a str> {
    Ok(names[0])
}

fn banner(names: &[&str]) -> Result<impl std::fmt::Display> {
    Ok(names.join("\n") + "\n")
}

/// Parses piece by piece, rather than with one grammar.
fn depths(input: &str) -> Result<Vec<i64>> {
    input.lines().map(|line| parse::all(line, number)).collect()
}

fn after_steps(depths: &[i64], steps: i64) -> Result<i64> {
    Ok(depths.iter().sum::<i64>() * steps)
}

fn after_64(depths: &[i64]) -> Result<i64> {
    after_steps(depths, 64)
}

fn panics(depths: &[i64]) -> Result<i64> {
    Ok(depths[99])
}

fn fails(_: &[i64]) -> Result<i64> {
    print!("a debug print");
    bail!("no way down")
}

fn to_do(_: &[i64]) -> Result<i64> {
    not_written()
}

fn main() -> ExitCode {
    match std::env::var("DAY").as_deref() {
        Ok("text") => day!("Text", names, first, banner).example("ab\r\ncd\r\n").run(),
        Ok("examples") => day!("Examples", depths, after_64, after_64)
            .example("-1")
            .example_for(Part::Two, "2")
            .example_with(Part::Two, "3", |depths| after_steps(depths, 6))
            .run(),
        Ok("one example") => {
            day!("One", depths, after_64, after_64).example_for(Part::Two, "1").run()
        }
        Ok("panics") => day!("Panics", depths, panics, after_64).example("1").run(),
        Ok("fails") => day!("Fails", depths, after_64, fails).example("1").run(),
        Ok("half done") => day!("Half Done", depths, after_64, to_do).example("").run(),
        Ok("new") => day!("New", depths, to_do, to_do).example("").run(),
        _ => day!("Last", depths, after_64).example("1\n2\nx").run(),
    }
}
