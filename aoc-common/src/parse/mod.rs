//! nom parsers for the shapes that puzzle inputs take.
//!
//! A day writes one small function per rule and hands the top one to [`all`]:
//!
//! ```
//! use aoc_common::parse::{self, IResult, lines, mark, name, number};
//! use nom::{Parser, sequence::separated_pair};
//!
//! fn stock(input: &str) -> IResult<&str, (&str, i32)> {
//!     separated_pair(name, mark("="), number).parse(input)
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
mod columns;
mod layout;
mod list;
mod mismatch;
mod number;
mod rule;
mod text;

pub use crate::fault::ParseError;
pub use blanks::{end_of_line, gap, token};
pub use columns::number_set;
pub use layout::{all, block, blocks, grid, line, lines};
pub use list::{fold_separated, separated};
pub use mismatch::{Mismatch, check};
pub use number::{Integer, label, number, numbers};
pub use rule::{IResult, Rule};
pub use text::{Alphabet, characters, keyword, mark, name, symbols, word};
