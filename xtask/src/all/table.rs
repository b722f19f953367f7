//! What `all` prints.

use std::time::Duration;

use aoc_common::{Part, Table};
use itertools::Itertools;

use crate::output::excerpt;
use crate::record::Fingerprint;
use crate::workspace::Day;

/// What the last column says. An error makes the run a failure.
pub type Check = Result<String, String>;

pub struct Row {
    pub day: Day,
    pub title: Option<String>,
    /// `None` if the day did not run at all.
    pub part: Option<Part>,
    pub answer: String,
    /// What the answer was made of. `None` if there is no answer to check.
    pub input: Option<Fingerprint>,
    pub time: Option<Duration>,
    pub check: Check,
}

impl Row {
    pub fn new(day: Day, check: Check) -> Self {
        Self { day, title: None, part: None, answer: String::new(), input: None, time: None, check }
    }

    fn part(&self) -> String {
        self.part.map(|part| part.to_string()).unwrap_or_default()
    }

    fn time(&self) -> String {
        self.time.map(|time| format!("{time:.1?}")).unwrap_or_default()
    }
}

pub fn print(rows: &[Row]) {
    let is_picture = |row: &Row| row.answer.contains('\n');
    let answers = rows.iter().map(|row| if is_picture(row) { "(below)" } else { &row.answer });
    let table = Table::new()
        .column("day", rows.iter().map(|row| row.day))
        .column("part", rows.iter().map(Row::part))
        .column("answer", answers.map(excerpt))
        .column("time", rows.iter().map(Row::time))
        .column("check", rows.iter().map(|Row { check: Ok(text) | Err(text), .. }| text));
    say!("{}", table.to_string().trim_end());
    for row in rows.iter().filter(|row| is_picture(row)) {
        say!("\n{} part {}:\n{}", row.day, row.part(), row.answer);
    }
    print_total(rows);
}

/// Why a part failed goes to standard error, as it may give an answer away.
pub fn print_markdown(rows: &[Row]) {
    say!("| Day | Title | Part 1 | Part 2 |\n|--:|---|--:|--:|");
    for rows in rows.chunk_by(|a, b| a.day == b.day) {
        if let [Row { day, part: None, check: Ok(why) | Err(why), .. }] = rows {
            note!("{day} is left out: {why}");
            continue;
        }
        let title = rows.iter().find_map(|row| row.title.as_deref()).unwrap_or_default();
        let cell = |part| match rows.iter().find(|row| row.part == Some(part)) {
            Some(Row { day, check: Err(why), .. }) => {
                note!("{day} part {part}: {why}");
                "failed".to_owned()
            }
            row => row.map(Row::time).unwrap_or_default(),
        };
        let [one, two] = [Part::One, Part::Two].map(cell);
        say!("| {} | {} | {one} | {two} |", rows[0].day.0, as_text(title));
    }
    print_total(rows);
}

fn print_total(rows: &[Row]) {
    say!("\nTotal time: {:.1?}", rows.iter().filter_map(|row| row.time).sum::<Duration>());
}

/// One line in which nothing is taken for Markdown or HTML.
fn as_text(title: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~$".contains(c) { "\\" } else { "" };
    excerpt(title).chars().map(|c| format!("{}{c}", escape(c))).join("")
}
