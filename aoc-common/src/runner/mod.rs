//! The command line that every day shares.

mod day;
pub(crate) mod diagnostic;
mod options;
mod outcome;
mod report;
mod run;

pub use day::{Day, Part};
pub use outcome::not_written;
