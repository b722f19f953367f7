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
    working: Option<Table>,
}

impl Output {
    pub fn new(options: Options, day: Option<u8>, title: &str) -> Self {
        let (title, source) = (title.to_owned(), "example".to_owned());
        let report = Report { day, title, source, is_example: true, ..Report::default() };
        Self { options, report, has_failed: false, working: None }
    }

    pub fn note(&self, message: &str) {
        if !self.options.xtask {
            diagnostic::note(message);
        }
    }

    pub fn parsed(&mut self, time: Duration) {
        self.report.parse_time += time;
        if self.options.time {
            self.note(&format!("Parsing took {time:.1?}."));
        }
    }

    pub fn part(&mut self, report: PartReport) -> io::Result<()> {
        let PartReport { part, time, .. } = report;
        self.has_failed |= matches!(report.outcome, Outcome::Failed(_));
        if let Outcome::Solved(answer) = &report.outcome {
            let mismatch = report.wrong_answer_message();
            self.has_failed |= mismatch.is_some();
            if !self.options.json {
                let gap = if answer.contains('\n') { '\n' } else { ' ' };
                let letters = drawn_letters(answer).map(|it| format!(" {it}")).unwrap_or_default();
                writeln!(io::stdout(), "Part {part}:{letters}{gap}{answer}")?;
            }
            if let Some(mismatch) = mismatch {
                diagnostic::error(&mismatch);
            } else if report.published.is_some() {
                self.note(&format!("Part {part} gives the published answer."));
            }
            if self.options.time {
                self.note(&format!("Part {part} took {time:.1?}."));
            }
        }
        self.report.parts.push(report);
        Ok(())
    }

    /// Takes the working of the part last reported.
    pub fn working(&mut self, table: Table) {
        match self.report.parts.last_mut() {
            Some(part) if self.options.json && !self.options.xtask => part.working = Some(table),
            _ => self.working = Some(self.working.take().unwrap_or_default().merge(table)),
        }
    }

    /// Prints the working of the input that has just been answered.
    pub fn end_input(&mut self) -> io::Result<()> {
        let Some(table) = self.working.take() else { return Ok(()) };
        if self.options.xtask {
            self.report.table = Some(table.to_string());
            return Ok(());
        }
        let mut stdout = BufWriter::new(io::stdout().lock());
        write!(stdout, "\n{table}").and_then(|()| stdout.flush())
    }

    pub fn finish(&self) -> io::Result<()> {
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
