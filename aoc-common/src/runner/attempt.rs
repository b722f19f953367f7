//! Calling a day's own code.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Result, anyhow};

use crate::diagnostic;

#[derive(Debug)]
pub(crate) struct NotWritten;

impl fmt::Display for NotWritten {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not written yet")
    }
}

impl std::error::Error for NotWritten {}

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
    Err(NotWritten.into())
}

thread_local!(static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) });

/// Times a `step`, and turns its panic into an error, so that the steps after it still run.
pub(super) fn attempt<T>(step: impl FnOnce() -> Result<T>) -> (Result<T>, Duration) {
    IS_ATTEMPTING.set(true);
    let start = Instant::now();
    let result = panic::catch_unwind(AssertUnwindSafe(step)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Err(anyhow!("panicked: {message}"))
    });
    IS_ATTEMPTING.set(false);
    (result, start.elapsed())
}

/// A panic's message is in the error that [`attempt`] makes of it, so the panic itself need only
/// say where it happened.
pub(super) fn shorten_panics() {
    let in_full = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if IS_ATTEMPTING.get() && cfg!(panic = "unwind") => {
            diagnostic::note(&format!("The day panicked at {place}."));
            let backtrace = Backtrace::capture();
            if backtrace.status() == BacktraceStatus::Captured {
                diagnostic::note(&backtrace.to_string());
            }
        }
        _ => in_full(panic),
    }));
}

/// In a dev build, suggests `--release` once, unless the result is dropped within two seconds.
pub(super) fn hint_if_slow() -> Sender<()> {
    static HINT: Once = Once::new();
    let (running, end) = mpsc::channel();
    let wait = move || {
        if end.recv_timeout(Duration::from_secs(2)) == Err(RecvTimeoutError::Timeout) {
            let hint = "Note: `cargo run --release` is faster, above all in crates that you add.";
            HINT.call_once(|| diagnostic::note(hint));
        }
    };
    if cfg!(debug_assertions) {
        // The day can do without the hint, if there is no room for a thread.
        let _ = thread::Builder::new().stack_size(256 << 10).spawn(wait);
    }
    running
}
