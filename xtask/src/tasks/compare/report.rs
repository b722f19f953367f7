//! What `compare` shows.

use std::fmt;
use std::path::Path;

use aoc_common::{Part, Table};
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
                let advice = "if it is only slow, press Ctrl-C and raise --timeout";
                write!(f, "your solver {ending} ({advice})")
            }
            Self::Stopped(ending, _) => write!(f, "your solver {ending}"),
        }
    }
}

pub fn finding(lines_before: usize, shrunk: &str, saved: &Path, difference: &Difference) {
    let (before, after) = (counted(lines_before, "line"), shrunk.lines().count());
    say!("\nShrunk from {before} to {after}, and saved as {}:\n\n{shrunk}", saved.display());
    details(difference);
}

/// Reports a solver that does the same on every input, so that no line is to blame.
pub fn input_is_ignored(difference: &Difference, opens: Option<&Path>) {
    match difference.failure {
        Failure::Wrong(_) => say!("Your solver's answers do not depend on its input."),
        _ => say!("Whatever the input, {}.", difference.failure),
    }
    match opens.map(Path::display) {
        Some(path) => say!("It does not seem to open {path} from its working folder.\n"),
        None => say!("If it opens a file itself, name that file: `--as input.txt`.\n"),
    }
    details(difference);
}

fn details(Difference { failure, answers, has_labels, run }: &Difference) {
    let theirs = answers.iter().map(|answer| excerpt(answer.theirs.as_deref().unwrap_or("none")));
    let table = Table::new()
        .column("part", answers.iter().map(|answer| answer.part))
        .column("ours", answers.iter().map(|answer| &answer.ours))
        .column("yours", theirs);
    say!("{}", table.to_string().trim_end());
    match failure {
        Failure::Wrong(_) if *has_labels => return,
        // The solver may print both answers, where --part takes only its last line.
        Failure::Wrong(_) if answers.len() == 1 && run.stdout.trim().contains('\n') => {
            say!("\nYour answer was taken from the last line.");
        }
        Failure::Wrong(Part::One) if answers.len() == 2 => say!(
            "\nWith no `Part 1` label, that answer was taken from the last line but one. If that is \
            a debug line, or the solver answers one part only, use --part."
        ),
        Failure::Wrong(_) => return,
        Failure::NoAnswer => say!(
            "\nLabel the answers `Part 1` and `Part 2`, or end the last two lines with them; with \
            --part, the last line alone."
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
