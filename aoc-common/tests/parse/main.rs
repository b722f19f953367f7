//! The edges of the parsing helpers, and their fast paths against their plain meaning.

mod errors;
mod fast_paths;
mod layout;
mod tokens;

use aoc_common::prelude::*;

#[track_caller]
fn read<'a, O>(text: &'a str, rule: impl Rule<'a, O>) -> O {
    all(text, rule).unwrap()
}

#[track_caller]
fn fault<'a, O>(text: &'a str, rule: impl Rule<'a, O>) -> String {
    let error: ParseError = all(text, rule).err().expect("a fault").downcast().unwrap();
    format!("{}:{} {}", error.line, error.column, error.expected)
}
