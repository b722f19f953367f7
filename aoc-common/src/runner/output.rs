//! What a run prints: answers on standard output, as text or as JSON, and notes beside them.

use std::io::{self, BufWriter, Write};
use std::mem;
use std::time::Duration;

use super::options::Options;
use crate::answer::drawn_letters;
use crate::report::{Outcome, PartReport, Report};
use crate::{Table, diagnostic};

/// Text is printed as it comes, so that a slow part 2 does not hold back part 1.
pub(super) struct Output {
    pub options: Options,
    pub report: Report,
    pub has_failed: bool,
    /// The tables of the parts that have answered the present input, side by side.
    working: Option<Table>,
}

impl Output {
    pub fn new(options: Options, day: Option<u8>, title: &str) -> Self {
        let (title, source) = (title.to_owned(), "example".to_owned());
        let report = Report { day, title, source, is_example: true, ..Report::default() };
        Self { options, report, has_failed: false, working: None }
    }

    /// Prints a note for a person to read. xtask gets none.
    pub fn note(&self, message: &str) {
        if !self.options.xtask {
            diagnostic::note(message);
        }
    }

    pub fn add_parse_time(&mut self, time: Duration) {
        self.report.parse_time += time;
        if self.options.time {
            self.note(&format!("Parsing took {time:.1?}."));
        }
    }

    /// Adds a part to the report, and prints its answer if it has one.
    pub fn add_part(&mut self, report: PartReport) -> io::Result<()> {
        match &report.outcome {
            Outcome::Solved(answer) => self.print_answer(answer, &report)?,
            Outcome::Failed(_) => self.has_failed = true,
            Outcome::NotWritten | Outcome::Absent => {}
        }
        self.report.parts.push(report);
        Ok(())
    }

    fn print_answer(&mut self, answer: &str, report: &PartReport) -> io::Result<()> {
        let PartReport { part, time, .. } = report;
        let wrong_answer = report.wrong_answer_message();
        self.has_failed |= wrong_answer.is_some();
        if !self.options.json {
            let mut stdout = io::stdout();
            match drawn_letters(answer) {
                Some(letters) => writeln!(stdout, "Part {part}: {letters}\n{answer}")?,
                None if answer.contains('\n') => writeln!(stdout, "Part {part}:\n{answer}")?,
                None => writeln!(stdout, "Part {part}: {answer}")?,
            }
        }
        if let Some(message) = wrong_answer {
            diagnostic::error(&message);
        } else if report.published.is_some() {
            self.note(&format!("Part {part} gives the published answer."));
        }
        if self.options.time {
            self.note(&format!("Part {part} took {time:.1?}."));
        }
        Ok(())
    }

    /// Adds the working of the part that was added last. `--json` keeps each part's table apart. A
    /// person gets them as one table, and so does xtask.
    pub fn add_working(&mut self, table: Table) {
        match self.report.parts.last_mut() {
            Some(part) if self.options.json && !self.options.xtask => part.working = Some(table),
            _ => self.working = Some(self.working.take().unwrap_or_default().merge(table)),
        }
    }

    /// Prints the working of the input that has just been answered. xtask gets it in the report.
    pub fn print_working(&mut self) -> io::Result<()> {
        let Some(table) = self.working.take() else { return Ok(()) };
        if self.options.xtask {
            self.report.table = Some(table.to_string());
            return Ok(());
        }
        let mut stdout = BufWriter::new(io::stdout().lock());
        write!(stdout, "\n{table}").and_then(|()| stdout.flush())
    }

    /// Prints the whole report, if JSON is asked for.
    pub fn print_json(&self) -> io::Result<()> {
        if !self.options.json {
            return Ok(());
        }
        // The lock is never given back, so that no thread of the day's prints after the report.
        mem::forget(io::stdout().lock());
        let mut stdout = BufWriter::new(io::stdout());
        // The first line end closes any line that the day's own prints left open.
        writeln!(stdout)?;
        serde_json::to_writer(&mut stdout, &self.report)?;
        writeln!(stdout).and_then(|()| stdout.flush())
    }
}
