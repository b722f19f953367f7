//! What `all` prints.

use std::time::Duration;

use aoc_common::internal::{meaning, visible};
use aoc_common::{Part, Table};
use itertools::Itertools;

use crate::output::excerpt;
use crate::puzzle::Puzzle;
use crate::store::record::Question;

/// What the last column says. An error makes the run a failure.
pub type Check = Result<String, String>;

pub struct Row {
    pub puzzle: Puzzle,
    pub title: Option<String>,
    /// `None` if the day did not run at all.
    pub part: Option<Part>,
    pub answer: String,
    /// If there is an answer to check: its question, and the input's year if that is another.
    pub question: Option<(Question, Option<i16>)>,
    /// The time of parsing, and that of the part.
    pub times: Option<(Duration, Duration)>,
    pub check: Check,
}

impl Row {
    pub fn new(puzzle: Puzzle, check: Check) -> Self {
        let answer = String::new();
        Self { puzzle, title: None, part: None, answer, question: None, times: None, check }
    }

    fn part(&self) -> String {
        self.part.map(|part| part.to_string()).unwrap_or_default()
    }

    fn time(&self) -> String {
        self.times.map(|(parsing, part)| format!("{:.1?}", parsing + part)).unwrap_or_default()
    }
}

/// Prints one table, or if there are several years, one under a heading for each.
pub fn print(rows: &[Row], as_markdown: bool) {
    let (table, mark): (fn(&[Row]), _) =
        if as_markdown { (print_markdown, "## ") } else { (print_text, "") };
    let years = rows.chunk_by(|a, b| a.puzzle.year == b.puzzle.year).collect_vec();
    // With no rows at all, there is still one empty table.
    for (place, rows) in years.iter().copied().pad_using(1, |_| rows).enumerate() {
        if years.len() > 1 {
            say!("{}{mark}{}\n", if place > 0 { "\n" } else { "" }, rows[0].puzzle.year);
        }
        table(rows);
        // Each part has parsed the input anew, where a run of the whole day parses it once.
        let timed = || rows.iter().filter_map(|row| Some((row.puzzle.day, row.times?)));
        let parsing = timed().unique_by(|&(day, _)| day).map(|(_, (parsing, _))| parsing);
        let total: Duration = timed().map(|(_, (_, part))| part).chain(parsing).sum();
        say!("\nTotal time: {total:.1?}");
    }
}

fn print_text(rows: &[Row]) {
    let answers = rows.iter().map(|row| meaning(&row.answer));
    let cell =
        |answer: String| if answer.contains('\n') { "(below)".into() } else { excerpt(&answer) };
    let table = Table::new()
        .column("day", rows.iter().map(|row| row.puzzle.name()))
        .column("part", rows.iter().map(Row::part))
        .column("answer", answers.map(cell))
        .column("time", rows.iter().map(Row::time))
        .column("check", rows.iter().map(|Row { check: Ok(text) | Err(text), .. }| text));
    say!("{}", table.to_string().trim_end());
    for row in rows.iter().filter(|row| row.answer.trim().contains('\n')) {
        say!("\n{} part {}:\n{}", row.puzzle.name(), row.part(), visible(&row.answer));
    }
}

/// The reason for a failure may give an answer away, so it goes to standard error.
fn print_markdown(rows: &[Row]) {
    say!("| Day | Title | Part 1 | Part 2 |\n|--:|---|--:|--:|");
    for rows in rows.chunk_by(|a, b| a.puzzle == b.puzzle) {
        if let [Row { puzzle, part: None, check: Ok(why) | Err(why), .. }] = rows {
            note!("{puzzle} is left out: {why}");
            continue;
        }
        let title = rows.iter().find_map(|row| row.title.as_deref()).unwrap_or_default();
        let cell = |part| match rows.iter().find(|row| row.part == Some(part)) {
            Some(Row { puzzle, check: Err(why), .. }) => {
                note!("{puzzle} part {part}: {why}");
                "failed".to_owned()
            }
            row => row.map(Row::time).unwrap_or_default(),
        };
        let [one, two] = Part::BOTH.map(cell);
        say!("| {} | {} | {one} | {two} |", rows[0].puzzle.day, as_text(title));
    }
}

/// The title on one line, escaped so that none of it is taken for Markdown or HTML.
fn as_text(title: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~$".contains(c) { "\\" } else { "" };
    excerpt(title).chars().map(|c| format!("{}{c}", escape(c))).join("")
}
