//! nom parsers for the shapes that puzzle inputs take.
//!
//! A day writes one small function per rule and hands the top one to [`all`]:
//!
//! ```
//! use aoc_common::prelude::*;
//!
//! fn stock(input: &str) -> IResult<&str, (&str, i32)> {
//!     pattern("{} = {}", (name, number)).parse(input)
//! }
//!
//! assert_eq!(parse::all("figs = 3\nnuts=-2\n", lines(stock))?, [("figs", 3), ("nuts", -2)]);
//!
//! let error = parse::all("figs = 3\nnuts = two\n", lines(stock)).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 8: expected a number");
//! # anyhow::Ok(())
//! ```
//!
//! A token ([`number`], [`word`], [`name`], …) skips the blanks before it: spaces, tabs and
//! no-break spaces. It never skips a line end or the blanks after it, so nom's own parsers can
//! follow it. To say what a rule expects in the puzzle's words, wrap it in [`nom::error::context`].

mod blanks;
mod character;
mod condition;
mod expected;
mod fixed;
mod grid;
mod holes;
mod layout;
mod list;
mod mismatch;
mod number;
mod number_set;
mod pattern;
mod rerun;
mod rule;
mod space;
mod text;
mod trail;
mod word;

pub use crate::parse_error::ParseError;
pub use character::{Alphabet, character, characters, symbols};
pub use condition::{check, exactly};
pub use grid::{grid, padded_grid};
pub use layout::{all, block, blocks, line, lines, raw_lines, records};
pub use list::{among_noise, fold_separated, separated, separated0};
pub use mismatch::Mismatch;
pub use number::{Integer, integers, label, number, number_array, numbers};
pub use number_set::number_set;
pub use pattern::{after, pattern};
pub use rule::{IResult, Rule};
pub use space::{end_of_line, gap, token};
pub use text::{mark, name, recognize, rest_of_line, up_to};
pub use word::{keyword, word};
