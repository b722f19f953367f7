//! Printing. A failure to print is reported only at the end, so that a verdict is still recorded.

use std::fmt::Arguments;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::OnceLock;

use anyhow::{Result, bail};
use aoc_common::internal::visible;

/// Prints a line of the result.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => { $crate::output::print(format_args!($($format)*)) };
}

/// Prints a line that is no part of the result.
#[macro_export]
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

static FAILURE: OnceLock<io::Error> = OnceLock::new();

pub fn print(line: Arguments<'_>) {
    if let Err(error) = writeln!(io::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        FAILURE.get_or_init(|| error);
    }
}

/// Fails if some of the result could not be printed. A closed pipe, as from `head`, is no failure.
pub fn check_printed() -> Result<()> {
    let Some(error) = FAILURE.get() else { return Ok(()) };
    bail!("cannot print the result: {error}")
}

/// A line of progress on a terminal, which is wiped when this is dropped.
pub struct Progress;

impl Progress {
    pub fn show(line: &str) -> Self {
        overwrite_line(line);
        Self
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        overwrite_line("");
    }
}

fn overwrite_line(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{line:60.60}\r");
    }
}

/// Another program's text as one short line, with its control characters shown and not obeyed.
pub fn excerpt(text: &str) -> String {
    let shown = visible(text.trim_end()).replace('\n', "\\n").replace('\t', "\\t");
    match shown.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &shown[..end]),
        None => shown,
    }
}

/// A count with its noun, as in `1 line` or `2 lines`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
