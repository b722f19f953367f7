//! The command line and the example tests that every day shares.

mod attempt;
mod check;
mod day;
mod options;
mod output;
mod run;
mod stack;

pub use attempt::not_written;
pub use day::{Day, as_part};
