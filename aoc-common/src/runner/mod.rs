//! The command line and the example tests that every day shares.

mod attempt;
mod check;
mod day;
mod day_macro;
mod options;
mod output;
mod run;
mod stack;

pub use attempt::not_written;
pub use day::Day;
pub use day_macro::as_part;
