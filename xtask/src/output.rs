//! Printing that survives a closed pipe, so that a verdict is still recorded.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;

/// Prints a line of the result.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($format)*);
    }};
}

/// Prints a line that is no part of the result.
#[macro_export]
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

/// The exit status of a task that went well or not.
pub fn finish(went_well: Result<bool>) -> ExitCode {
    let went_well = went_well.unwrap_or_else(|error| {
        note!("error: {error:#}");
        false
    });
    ExitCode::from(u8::from(!went_well))
}

/// A passing line on a terminal, which is wiped when this is dropped.
pub struct Progress;

impl Progress {
    pub fn show(line: &str) -> Self {
        Self::overwrite(line);
        Self
    }

    fn overwrite(line: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{line:50}\r");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        Self::overwrite("");
    }
}

/// Another program's text as one short line, with its control characters shown and not obeyed.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for c in text.trim_end().chars() {
        if shown.len() >= 200 {
            return shown + "…";
        }
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// `1 line`, `2 lines`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
