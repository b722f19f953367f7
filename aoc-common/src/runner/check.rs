//! A day's examples as a test.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::attempt::NotWritten;
use super::day::{Day, EMPTY_EXAMPLE, Task};
use crate::fault::ParseError;
use crate::report::{Outcome, bare};
use crate::{Part, diagnostic};

impl<P> Day<P> {
    /// Panics unless `part` has a published [`answer`](Self::answer), and gives every one that it
    /// has. It then returns `as published`, and the working if the day shows any, for a snapshot.
    /// As the answers are compared first, updating that snapshot cannot hide a wrong one.
    #[track_caller]
    pub fn check(&self, part: Part) -> String {
        format!("as published{}", self.checked_examples(part).1)
    }

    /// The folder, the name and the text of the snapshot that [`main!`](crate::main) tests.
    ///
    /// The answers have been checked by now, so the snapshot is recorded here, with no step to
    /// accept it. If the file has a working for these answers already, it stays for insta to compare.
    #[doc(hidden)]
    #[track_caller]
    pub fn snapshot(&self, part: Part) -> (PathBuf, String, String) {
        let (answers, working) = self.checked_examples(part);
        let answers =
            answers.iter().map(|answer| bare(answer).escape_debug().to_string()).join(", ");
        let heading = format!("Part {part}: {answers}");
        // Cargo runs a test in its crate's folder.
        let folder = env::current_dir().expect("the day's folder exists").join("snapshots");
        let name = format!("part{part}");
        let path = folder.join(&name).with_extension("snap");
        let old = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        let new = format!("---\nexpression: examples\n---\n{heading}{}\n", working.trim_end());
        let is_recorded = old.contains(&format!("\n{heading}\n\n"));
        if is_recorded && !old.trim_end().ends_with(working.trim_end()) {
            eprintln!("The working has changed. To accept that, test with INSTA_UPDATE=always.");
        } else if !is_recorded && old != new {
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, new));
            written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
        }
        (folder, name, heading + &working)
    }

    /// The published answers to `part`, which the day must give, and the working behind them.
    #[track_caller]
    fn checked_examples(&self, part: Part) -> (Vec<&'static str>, String) {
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
            answers.push(published);
        }
        assert!(!answers.is_empty(), "no example states its published answer to part {part}");
        (answers, workings)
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
