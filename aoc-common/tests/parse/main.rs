//! The edges of the parsing helpers, and their fast paths against their plain meaning.

mod drawings;
mod errors;
mod fast_paths;
mod layout;
mod noise;
mod records;
mod tokens;

use aoc_common::prelude::*;

#[track_caller]
fn read<'a, O>(text: &'a str, rule: impl Rule<'a, O>) -> O {
    all(text, rule).unwrap()
}

/// What a test shows of the error, which has its help.
#[track_caller]
fn shown<O: 'static>(text: &'static str, parse: fn(&'static str) -> Result<O>) -> String {
    let day = aoc_common::Day::new("day01", "", "", parse).part(|_| Ok(0));
    let day = day.example(text).answer(Part::One, "0");
    let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| day.snapshot(Part::One)));
    *panic.unwrap_err().downcast().unwrap()
}

#[track_caller]
fn fault<'a, O>(text: &'a str, rule: impl Rule<'a, O>) -> String {
    let error: ParseError = all(text, rule).err().expect("a fault").downcast().unwrap();
    format!("{}:{} {}", error.line, error.column, error.expected)
}
