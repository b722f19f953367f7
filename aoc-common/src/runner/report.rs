//! Answers on standard output, as text or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::Part;
use super::diagnostic::note;
use super::options::Options;
use super::outcome::Outcome;
use crate::Table;

/// Text is printed as it comes, so that a slow part 2 does not hold back part 1.
pub(super) struct Report<'a> {
    options: &'a Options,
    pub source: String,
    pub is_example: bool,
    pub has_failed: bool,
    parse_time: Duration,
    parts: Vec<Value>,
    working: Option<Table>,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            source: "example".to_owned(),
            is_example: true,
            has_failed: false,
            parse_time: Duration::ZERO,
            parts: Vec::new(),
            working: None,
        }
    }

    pub fn parsed(&mut self, time: Duration) {
        self.parse_time += time;
        if self.options.time {
            note(&format!("Parsing took {time:.1?}."));
        }
    }

    pub fn part(&mut self, part: Part, outcome: Outcome, time: Duration) -> io::Result<()> {
        let (status, answer, error) = match &outcome {
            Outcome::Solved(answer) => ("solved", Some(answer.trim_end_matches('\n')), None),
            Outcome::Failed(error) => ("failed", None, Some(error)),
            Outcome::NotWritten => ("not written", None, None),
            Outcome::Absent => ("absent", None, None),
        };
        self.has_failed |= error.is_some();
        self.parts.push(json!({
            "part": part as u8,
            "status": status,
            "answer": answer,
            "error": error,
            "seconds": time.as_secs_f64(),
        }));
        let Some(answer) = answer else { return Ok(()) };
        if !self.options.json {
            let gap = if answer.contains('\n') { '\n' } else { ' ' };
            writeln!(io::stdout(), "Part {part}:{gap}{answer}")?;
        }
        if self.options.time {
            note(&format!("Part {part} took {time:.1?}."));
        }
        Ok(())
    }

    /// Takes the working of the part last reported.
    pub fn working(&mut self, table: Table) {
        match self.parts.last_mut() {
            Some(part) if self.options.json => part["working"] = table.to_json(),
            _ => self.working = Some(self.working.take().unwrap_or_default().merge(table)),
        }
    }

    /// Prints the working of the input that has just been answered.
    pub fn end_input(&mut self) -> io::Result<()> {
        match self.working.take() {
            Some(table) => io::stdout().write_all(format!("\n{table}").as_bytes()),
            None => Ok(()),
        }
    }

    pub fn finish(&self, day: Option<u8>, title: &str) -> io::Result<()> {
        if !self.options.json {
            return Ok(());
        }
        let report = json!({
            "day": day,
            "title": title,
            "source": self.source,
            "example": self.is_example,
            "parse_seconds": self.parse_time.as_secs_f64(),
            "parts": self.parts,
        });
        // The first line end closes any line that the day's own prints left open.
        io::stdout().write_all(format!("\n{report}\n").as_bytes())
    }
}
