//! What every Advent of Code day needs and none should repeat.
//!
//! Data goes one way: [`load`] turns bytes into text, a day's grammar turns text into its own types
//! with the helpers in [`parse`], its parts turn those into answers, and the runner that [`day!`]
//! builds prints them.

#![warn(missing_docs)]

mod grid;
mod input;
mod number_set;
pub mod parse;
mod runner;
mod table;
#[cfg(feature = "testing")]
pub mod testing;

pub use grid::{Grid, Point};
pub use input::load;
pub use number_set::NumberSet;
pub use runner::{Day, Part, not_written};
pub use table::Table;
