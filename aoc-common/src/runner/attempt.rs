//! Calling a day's own code.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

#[derive(Debug)]
pub(crate) struct NotWritten;

impl fmt::Display for NotWritten {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not written yet")
    }
}

/// The result of a part that is still to do. The runner says so, and counts it as no failure.
///
/// ```
/// fn part2(_lines: &[&str]) -> anyhow::Result<u64> {
///     aoc_common::not_written()
/// }
///
/// assert_eq!(part2(&[]).unwrap_err().to_string(), "not written yet");
/// ```
pub fn not_written<T>() -> Result<T> {
    Err(anyhow!(NotWritten))
}

const PANICKED: &str = "panicked";

/// Times a `step`, and turns its panic into an error, so that the steps after it still run.
pub(super) fn attempt<T>(step: impl FnOnce() -> Result<T>) -> (Result<T>, Duration) {
    let start = Instant::now();
    let result = panic::catch_unwind(AssertUnwindSafe(step)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Err(anyhow!("{message}").context(PANICKED))
    });
    (result, start.elapsed())
}

/// What is still to be said of an `error`, as Rust has printed a panic's message already.
pub(super) fn unsaid(error: &anyhow::Error) -> String {
    if error.downcast_ref() == Some(&PANICKED) { PANICKED.to_owned() } else { format!("{error:#}") }
}
