//! A day's examples as a test.

use anyhow::{Context, Result, bail, ensure};

use super::attempt::NotWritten;
use super::day::{Day, EMPTY_EXAMPLE, Task};
use crate::Part;
use crate::fault::ParseError;
use crate::report::Outcome;

impl<P> Day<P> {
    /// Panics unless `part` has a published [`answer`](Self::answer), and gives every one that it
    /// has. So no snapshot of the result can bless a wrong answer: that result is `as published`,
    /// and the working if the day shows any.
    #[track_caller]
    pub fn check(&self, part: Part) -> String {
        let mut examples =
            self.examples_of(part).filter(|(_, it)| it.published.is_some()).peekable();
        assert!(examples.peek().is_some(), "no example states its published answer to part {part}");
        let mut snapshot = "as published".to_owned();
        for (place, task) in examples {
            let text = self.examples[place].text;
            match self.working(text, &task) {
                Ok(working) => snapshot += &working,
                Err(error) => {
                    let error = ParseError::find(&error, text).map_or(error, Into::into);
                    panic!("{}: {error:#}", self.example_name(place));
                }
            }
        }
        snapshot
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
