//! Calling a day's own code.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, fmt};

use anyhow::{Result, anyhow};

use crate::diagnostic;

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

thread_local!(static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) });

/// Times a `step`, and turns its panic into an error, so that the steps after it still run.
pub(super) fn attempt<T>(step: impl FnOnce() -> Result<T>) -> (Result<T>, Duration) {
    IS_ATTEMPTING.set(true);
    let start = Instant::now();
    let result = panic::catch_unwind(AssertUnwindSafe(step)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Err(anyhow!("{message}").context(PANICKED))
    });
    IS_ATTEMPTING.set(false);
    (result, start.elapsed())
}

/// A panic's message is in the error that [`attempt`] makes of it, so the panic itself need only
/// say where it happened. With a backtrace, Rust's own report is better.
pub(super) fn shorten_panics() {
    let in_full = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if IS_ATTEMPTING.get() && cfg!(panic = "unwind") && !wants_backtrace() => {
            diagnostic::note(&format!("The day panicked at {place}."));
        }
        _ => in_full(panic),
    }));
}

fn wants_backtrace() -> bool {
    env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted != "0")
}

/// What is still to be said of an `error`, as Rust may have printed a panic's message already.
pub(super) fn unsaid(error: &anyhow::Error) -> String {
    let is_said = wants_backtrace() && error.downcast_ref() == Some(&PANICKED);
    if is_said { PANICKED.to_owned() } else { format!("{error:#}") }
}
