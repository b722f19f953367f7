//! Calling a day's own code.

use std::any::Any;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

/// The error that [`not_written`] gives.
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

/// The context of an error that was a panic.
const PANICKED: &str = "panicked";

/// Times a `step`, and turns its panic into an error, so that the steps after it still run.
pub(super) fn attempt<T>(step: impl FnOnce() -> Result<T>) -> (Result<T>, Duration) {
    let start = Instant::now();
    let result = match panic::catch_unwind(AssertUnwindSafe(step)) {
        Ok(result) => result,
        Err(payload) => Err(anyhow!("{}", panic_message(&*payload)).context(PANICKED)),
    };
    (result, start.elapsed())
}

fn panic_message(payload: &dyn Any) -> &str {
    if let Some(formatted) = payload.downcast_ref::<String>() {
        return formatted;
    }
    payload.downcast_ref::<&str>().unwrap_or(&"no message")
}

/// The text of an `error`. For a panic that is only "panicked", as Rust has printed its message.
pub(super) fn without_panic_message(error: &anyhow::Error) -> String {
    if error.downcast_ref() == Some(&PANICKED) { PANICKED.to_owned() } else { format!("{error:#}") }
}
