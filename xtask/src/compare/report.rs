//! What `compare` shows.

use std::fmt;
use std::path::Path;

use aoc_common::Table;
use itertools::Itertools;

use super::contest::{Difference, Failure};
use crate::output::{counted, excerpt};
use crate::process::Ending;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong(part) => write!(f, "part {part} differs"),
            Self::NoAnswer => f.write_str("your solver's output holds no answer"),
            Self::Stopped(ending @ Ending::TimedOut(_), _) => {
                write!(
                    f,
                    "your solver {ending} (if it is only slow, press Ctrl-C and raise --timeout)"
                )
            }
            Self::Stopped(ending, _) => write!(f, "your solver {ending}"),
        }
    }
}

pub fn finding(lines_before: usize, shrunk: &str, saved: &Path, difference: &Difference) {
    let Difference { failure, answers, run } = difference;
    let (before, after) = (counted(lines_before, "line"), shrunk.lines().count());
    say!("\nShrunk from {before} to {after}, and saved as {}:\n\n{shrunk}", saved.display());
    let theirs = answers.iter().map(|answer| excerpt(answer.theirs.as_deref().unwrap_or("none")));
    let table = Table::new()
        .column("part", answers.iter().map(|answer| answer.part))
        .column("ours", answers.iter().map(|answer| &answer.ours))
        .column("yours", theirs);
    say!("{}", table.to_string().trim_end());
    match failure {
        // The solver may print both answers, where --part takes only its last line.
        Failure::Wrong(_) if answers.len() == 1 && run.stdout.trim().contains('\n') => {
            say!("\nYour answer was taken from the last line.");
        }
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
