//! A day's examples as a test.

use anyhow::{Result, bail, ensure};

use super::any_day::{AnyDay, EMPTY_EXAMPLE, Task};
use super::attempt::NotWritten;
use crate::answer::bare;
use crate::parse_error::ParseError;
use crate::report::Outcome;
use crate::{Part, diagnostic};

impl AnyDay {
    /// The text of a part's snapshot: its published answers, and the working behind them. It panics
    /// unless there is such an answer, and the day gives each one.
    #[track_caller]
    pub fn snapshot(&self, part: Part) -> String {
        let (mut answers, mut workings) = (Vec::new(), String::new());
        for (place, task) in self.examples_of(part) {
            let Some(published) = task.published else { continue };
            let (name, text) = (self.example_name(place), self.examples[place].text);
            match self.working(text, &task) {
                Ok(working) => workings += &working,
                Err(error) => match ParseError::find(&error, text) {
                    Some(fault) => panic!("{name}: {fault}\n{}", diagnostic::plain(&name, &fault)),
                    None => panic!("{name}: {error:#}"),
                },
            }
            answers.push(bare(published).escape_debug().to_string());
        }
        assert!(!answers.is_empty(), "no example states its published answer to part {part}");
        format!("Part {part}: {}{}", answers.join(", "), workings.trim_end())
    }

    /// The working of an example that gives its published answer.
    fn working(&self, text: &'static str, task: &Task<'_>) -> Result<String> {
        ensure!(!text.trim().is_empty(), EMPTY_EXAMPLE);
        let parsed = (self.parse)(text)?;
        let report = task.report(Outcome::Solved(self.solve(task, parsed)?));
        if let Some(mismatch) = report.mismatch() {
            bail!(mismatch);
        }
        let explain = self.explainer.as_ref().filter(|_| task.own_solver.is_none());
        match explain.map(|explain| explain(parsed, task.part)).transpose() {
            Err(error) if error.is::<NotWritten>() => Ok(String::new()),
            table => Ok(table?.map(|table| format!("\n\n{table}")).unwrap_or_default()),
        }
    }
}
