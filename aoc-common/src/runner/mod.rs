//! The command line and the example tests that every day shares.

mod attempt;
mod check;
mod day;
mod macros;
mod options;
mod output;
mod run;
mod stack;

#[cfg(feature = "testing")]
pub(crate) use attempt::NotWritten;
pub use attempt::not_written;
pub use day::Day;
pub use stack::on_large_stack;
