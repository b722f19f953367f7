//! What every Advent of Code day needs and none should repeat.
//!
//! Data goes one way: [`load`] turns bytes into text, a day's grammar turns text into its own types
//! with the helpers in [`parse`], its parts turn those into answers, and the runner that [`day!`]
//! builds prints them. A day starts with `use aoc_common::prelude::*`.

#![warn(missing_docs)]

mod answer;
mod diagnostic;
mod grid;
mod input;
mod letters;
mod number_set;
pub mod parse;
mod parse_error;
mod part;
mod point;
#[expect(missing_docs, reason = "only xtask sees it")]
mod report;
mod runner;
mod table;
#[cfg(feature = "testing")]
pub mod testing;

pub use grid::Grid;
pub use input::load;
pub use number_set::NumberSet;
pub use part::Part;
pub use point::Point;
pub use runner::{Day, not_written};
pub use table::Table;

/// What a day's `lib.rs` needs, from this crate, `std`, anyhow, itertools and nom.
pub mod prelude {
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};

    pub use anyhow::{Context, Result, anyhow, bail, ensure};
    pub use itertools::Itertools;
    pub use nom::bytes::complete::{is_not, tag};
    pub use nom::character::complete::{alpha1, anychar, digit1, line_ending, multispace0, one_of};
    pub use nom::combinator::{opt, peek, rest, value};
    pub use nom::multi::{many0, many1};
    pub use nom::sequence::{delimited, preceded, separated_pair, terminated};
    pub use nom::{Parser, branch::alt, error::context};

    pub use crate::parse::{self, *};
    pub use crate::{Grid, NumberSet, Part, Point, Table, not_written};
}

/// What xtask and the macros share with this crate. It is no part of a day's interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::answer::{as_typed, is_unread_picture, meaning};
    pub use crate::diagnostic::{note_if_slow, visible};
    pub use crate::input::{Text, check_links, decode, input_path, is_there, read_text};
    pub use crate::report::{Outcome, PartReport, Report};
    pub use crate::runner::{PartResult, on_large_stack};
}

/// Every Rust snippet in the manual is a test.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../docs/new-day.md")]
    mod new_day {}
    #[doc = include_str!("../../docs/parsing.md")]
    mod parsing {}
}
