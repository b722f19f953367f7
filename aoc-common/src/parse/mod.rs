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
//! follow it. Inside [`among_noise`] it skips nothing.
//!
//! To say what a rule expects in the puzzle's words, wrap it in [`nom::error::context`].

mod blanks;
mod condition;
mod drawing;
mod error;
mod grid;
mod layout;
mod list;
mod noise;
mod pattern;
mod piece;
mod rule;
mod runs;
mod tokens;

pub use crate::parse_error::ParseError;
pub use condition::{check, exactly};
pub use error::Mismatch;
pub use grid::{grid, padded_grid};
pub use layout::{all, block, blocks, line, lines, raw_lines, records};
pub use list::{fold_separated, separated, separated0};
pub use noise::among_noise;
pub use pattern::{after, pattern};
pub use rule::{IResult, Rule};
pub use runs::{alpha0, alphanumeric0, bin_digit0, digit0, hex_digit0, oct_digit0};
pub use tokens::character::{Alphabet, character, characters, symbols};
pub use tokens::number::{Integer, integers, label, number, number_array, numbers, point};
pub use tokens::number_set::number_set;
pub use tokens::space::{end_of_line, gap, token};
pub use tokens::text::{mark, name, non_blank, recognize, rest_of_line, up_to};
pub use tokens::word::{keyword, word};
