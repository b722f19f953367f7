//! The command line and the example tests that every day shares.

mod any_day;
mod attempt;
mod day;
mod examples;
mod insta_settings;
mod macros;
mod options;
mod output;
mod private;
mod run;
mod snapshot;
mod stack;

#[cfg(feature = "testing")]
pub(crate) use attempt::NotWritten;
pub use attempt::not_written;
pub use day::{Day, PartResult};
pub use stack::on_large_stack;
