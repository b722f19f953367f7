//! What `compare` shows.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use aoc_common::Table;
use itertools::Itertools;

use super::contest::{Difference, Failure};
use crate::output::{counted, excerpt};

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong(parts) if parts.len() == 1 => write!(f, "part {} differs", parts[0]),
            Self::Wrong(_) => f.write_str("both parts differ"),
            Self::NoAnswer => f.write_str("your solver's output holds no answer"),
            Self::Stopped(ending, _) => write!(f, "your solver {ending}"),
        }
    }
}

pub fn finding(lines_before: usize, shrunk: &str, saved: &Path, difference: &Difference) {
    let Difference { failure, answers, run } = difference;
    let (before, after) = (counted(lines_before, "line"), shrunk.lines().count());
    say!("\nShrunk from {before} to {after}, and saved as {}:\n\n{shrunk}", saved.display());
    let theirs = answers.iter().map(|(.., theirs)| excerpt(theirs.as_deref().unwrap_or("none")));
    let table = Table::new()
        .column("part", answers.iter().map(|(part, ..)| part))
        .column("ours", answers.iter().map(|(_, ours, _)| ours))
        .column("yours", theirs);
    say!("{}", table.to_string().trim_end());
    match failure {
        Failure::Wrong(_) => return,
        Failure::NoAnswer => say!(
            "\nThe last two lines must each end with an answer; with --part, the last line alone."
        ),
        Failure::Stopped(..) => {}
    }
    if run.stdout.trim().is_empty() && run.stderr.trim().is_empty() {
        say!("\nYour solver printed nothing.");
    }
    for (stream, text) in [("output", &run.stdout), ("error", &run.stderr)] {
        let last_lines = text.trim_end().lines().rev().take(10).map(excerpt).collect_vec();
        if !last_lines.is_empty() {
            say!("\nIts standard {stream} ends:\n\n    {}", last_lines.iter().rev().join("\n    "));
        }
    }
}

/// A line on the terminal that is rewritten as the search goes on, and wiped when it is dropped.
#[derive(Default)]
pub struct Progress {
    tries: usize,
}

impl Progress {
    pub fn show(&mut self, lines: usize) {
        self.tries += 1;
        rewrite(&format!("Shrinking: {} left, try {}", counted(lines, "line"), self.tries));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        rewrite("");
    }
}

fn rewrite(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{line:50}\r");
    }
}
