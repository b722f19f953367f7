//! A day's examples as a test.

use anyhow::{Context, Result, bail, ensure};

use super::attempt::NotWritten;
use super::day::{Day, EMPTY_EXAMPLE, Task};
use crate::answer::bare;
use crate::parse_error::ParseError;
use crate::report::Outcome;
use crate::{Part, diagnostic};

impl<P> Day<P> {
    /// The text of a part's snapshot: its published answers, and the working behind them. It panics
    /// unless there is such an answer, and the day gives each one.
    #[doc(hidden)]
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
    fn working(&self, text: &'static str, task: &Task<'_, P>) -> Result<String> {
        ensure!(!text.trim().is_empty(), EMPTY_EXAMPLE);
        let solve =
            task.own_solver.or(self.solver(task.part)).context("the day has no such part")?;
        let parsed = Box::leak(Box::new((self.parse)(text)?));
        let report = task.report(Outcome::Solved(solve(parsed)?));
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
