//! What `all` prints: a table for each year, which grows as the days run.

use std::time::Duration;

use aoc_common::Part;
use aoc_common::internal::{is_unread_picture, meaning, visible};
use itertools::Itertools;

use super::check::{Check, Status};
use crate::output::excerpt;
use crate::puzzle::Puzzle;

pub struct Row {
    pub puzzle: Puzzle,
    pub title: Option<String>,
    /// `None` if the day did not run at all.
    pub part: Option<Part>,
    pub answer: String,
    pub time: Option<Duration>,
    pub check: Check,
}

impl Row {
    pub fn new(puzzle: Puzzle, check: Check) -> Self {
        Self { puzzle, title: None, part: None, answer: String::new(), time: None, check }
    }

    fn time(&self) -> String {
        self.time.map(|time| format!("{time:.1?}")).unwrap_or_default()
    }
}

pub struct Table {
    is_markdown: bool,
    has_several_years: bool,
    rows: Vec<Row>,
}

impl Table {
    pub fn new(puzzles: &[Puzzle], is_markdown: bool) -> Self {
        let has_several_years = !puzzles.iter().map(|puzzle| puzzle.year).all_equal();
        Self { is_markdown, has_several_years, rows: Vec::new() }
    }

    pub fn add(&mut self, row: Row) {
        let year = row.puzzle.year;
        match self.rows.last() {
            Some(last) if last.puzzle.year == year => {}
            Some(_) => {
                self.end_year();
                say!("");
                self.start_year(year);
            }
            None => self.start_year(year),
        }
        if !self.is_markdown {
            print_text_row(&row);
        }
        self.rows.push(row);
    }

    /// Markdown has one line for both parts, so that comes only now.
    pub fn end_day(&self) {
        let last_day = self.rows.chunk_by(|a, b| a.puzzle == b.puzzle).next_back();
        if self.is_markdown
            && let Some(rows) = last_day
        {
            print_markdown_day(rows);
        }
    }

    pub fn finish(&self) {
        self.end_year();
        if !self.has_several_years {
            return;
        }
        say!("");
        if self.rows.iter().any(|row| row.time.is_some()) {
            say!("Total time of all years: {:.1?}", total_time(&self.rows));
        }
        if !self.is_markdown {
            let count = |status| self.rows.iter().filter(|row| row.check.status == status).count();
            let [agree, differ, failed] =
                [Status::Agrees, Status::Differs, Status::Failed].map(count);
            say!("Answers: {agree} agree, {differ} differ, {failed} failed");
        }
    }

    pub fn has_time_for(&self, puzzle: Puzzle) -> bool {
        self.rows.iter().any(|row| row.puzzle == puzzle && row.time.is_some())
    }

    pub fn is_all_well(&self) -> bool {
        !self.rows.iter().any(|row| row.check.is_bad())
    }

    fn start_year(&self, year: i16) {
        if self.has_several_years {
            say!("{}{year}\n", if self.is_markdown { "## " } else { "" });
        }
        if self.is_markdown {
            say!("| Day | Title | Part 1 | Part 2 |\n|--:|---|--:|--:|");
        } else {
            print_columns(["day", "part", "answer", "time", "check"]);
        }
    }

    fn end_year(&self) {
        let last_year = self.rows.chunk_by(|a, b| a.puzzle.year == b.puzzle.year).next_back();
        if let Some(rows) = last_year
            && rows.iter().any(|row| row.time.is_some())
        {
            say!("\nTotal time: {:.1?}", total_time(rows));
        }
    }
}

fn total_time(rows: &[Row]) -> Duration {
    rows.iter().filter_map(|row| row.time).sum()
}

fn print_text_row(row: &Row) {
    let part = row.part.map(|part| part.to_string()).unwrap_or_default();
    let answer = meaning(&row.answer);
    let answer = if is_unread_picture(&answer) { "(below)".to_owned() } else { excerpt(&answer) };
    print_columns([&row.puzzle.name(), &part, &answer, &row.time(), &row.check.text]);
    let is_picture = row.answer.trim().contains('\n');
    if is_picture {
        say!("\n{}\n", visible(&row.answer));
    }
}

/// The widths are fixed, as a row is printed before the later ones are known.
fn print_columns([day, part, answer, time, check]: [&str; 5]) {
    say!("{day:5}  {part:4}  {answer:18}  {time:>7}  {check}");
}

/// The reason for a failure may give an answer away, so it goes to standard error.
fn print_markdown_day(rows: &[Row]) {
    let Row { puzzle, part, check, .. } = &rows[0];
    if part.is_none() {
        note!("{puzzle} is left out: {}", check.text);
        return;
    }
    let title = rows.iter().find_map(|row| row.title.as_deref()).unwrap_or_default();
    let cell = |part| match rows.iter().find(|row| row.part == Some(part)) {
        Some(row) if row.check.is_bad() => {
            note!("{puzzle} part {part}: {}", row.check.text);
            "failed".to_owned()
        }
        Some(row) => row.time(),
        None => String::new(),
    };
    let [one, two] = Part::BOTH.map(cell);
    say!("| {} | {} | {one} | {two} |", puzzle.day, escape_markdown(title));
}

/// The title on one line, escaped so that none of it is taken for Markdown or HTML.
fn escape_markdown(title: &str) -> String {
    let escape = |c: char| if r"\`*_[]<>|&~$".contains(c) { "\\" } else { "" };
    excerpt(title).chars().map(|c| format!("{}{c}", escape(c))).join("")
}
