//! A day's examples as a test.

use anyhow::{Result, bail, ensure};

use super::any_day::{AnyDay, EMPTY_EXAMPLE, Parsed, Task};
use super::attempt::NotWritten;
use crate::answer::without_margins;
use crate::input::Text;
use crate::parse_error::ParseError;
use crate::report::Outcome;
use crate::{Part, diagnostic};

/// An example for which a part has given the published answer.
pub(super) struct CheckedExample {
    /// Its place among all the day's examples, from 1.
    pub number: usize,
    pub text: &'static Text,
    /// The published answer on one line, with `\n` between the rows of a picture.
    pub answer: String,
    /// The table of its working, if the day shows one.
    pub working: Option<String>,
}

impl AnyDay {
    /// Checks a part against each example that states an answer to it. This is a test, so it panics
    /// if an answer differs, or if there is no such example.
    #[track_caller]
    pub fn check_examples(&self, part: Part) -> Vec<CheckedExample> {
        let mut checked = Vec::new();
        for (index, task) in self.examples_of(part) {
            let Some(published) = task.published else { continue };
            let (name, text) = (self.example_name(index), self.examples[index].text);
            let working = match self.check_and_explain(text, &task) {
                Ok(working) => working,
                Err(error) => match ParseError::find(&error, text.with_lines_above()) {
                    Some(fault) => {
                        panic!("{name}: {fault}\n{}", diagnostic::plain_excerpt(&name, &fault))
                    }
                    None => panic!("{name}: {error:#}"),
                },
            };
            let answer = without_margins(published).escape_debug().to_string();
            checked.push(CheckedExample { number: index + 1, text, answer, working });
        }
        assert!(!checked.is_empty(), "no example states its published answer to part {part}");
        checked
    }

    /// Fails unless `text` gives the published answer, and otherwise gives the working behind it.
    fn check_and_explain(&self, text: &'static Text, task: &Task<'_>) -> Result<Option<String>> {
        ensure!(!text.for_day().trim().is_empty(), EMPTY_EXAMPLE);
        let parsed = (self.parse)(text.for_day())?;
        let report = task.report(Outcome::Solved(self.solve(task, parsed)?));
        if let Some(message) = report.wrong_answer_message() {
            bail!(message);
        }
        self.working(task, parsed)
    }

    fn working(&self, task: &Task<'_>, parsed: Parsed) -> Result<Option<String>> {
        let Some(explainer) = &self.explainer else { return Ok(None) };
        if task.own_solver.is_some() {
            // The day's `explain` knows only the real input's parameters.
            return Ok(None);
        }
        match explainer(parsed, task.part) {
            Ok(table) => Ok(Some(table.to_string())),
            Err(error) if error.is::<NotWritten>() => Ok(None),
            Err(error) => Err(error),
        }
    }
}
