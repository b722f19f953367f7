//! One run of a day's program: choose the input, parse it, answer each part.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use itertools::Itertools;

use super::any_day::{AnyDay, EMPTY_EXAMPLE, Parsed, Task};
use super::attempt::{NotWritten, attempt, unsaid};
use super::options::Options;
use super::output::Output;
use crate::parse_error::ParseError;
use crate::report::{Outcome, PartReport};
use crate::{Part, diagnostic, input};

const PARSING: &str = "parsing";
const REAL_PARAMETERS: &str =
    "A file gets the real input's parameters. For the example's own, use --example.";

impl AnyDay {
    /// Does what the command line asks.
    pub fn run(self) -> ExitCode {
        let options = Options::from_args(self.name, self.version, self.title);
        let asks_too_much = options.part.is_some_and(|part| !self.has_part(part));
        let number = self.name.rsplit("day").next().and_then(|number| number.parse().ok());
        let mut run = Run { day: &self, out: Output::new(options, number, self.title) };
        let printed = if asks_too_much { run.refuse_part_two() } else { run.answer() };
        match printed.and_then(|()| run.out.finish()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                diagnostic::error(&format!("cannot print the answers: {error}"));
                ExitCode::FAILURE
            }
            _ if asks_too_much => ExitCode::from(2),
            _ => ExitCode::from(u8::from(run.out.has_failed)),
        }
    }
}

struct Run<'a> {
    day: &'a AnyDay,
    out: Output,
}

struct Input<'a> {
    name: &'a str,
    text: &'static str,
}

impl Input<'_> {
    /// Only an example can be blank, as the loader refuses a blank file.
    fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

impl Run<'_> {
    fn refuse_part_two(&mut self) -> io::Result<()> {
        diagnostic::error("this day has no part 2");
        self.out.part(PartReport::new(Part::Two, Outcome::Absent))
    }

    fn answer(&mut self) -> io::Result<()> {
        if self.out.options.explain && self.day.explainer.is_none() {
            self.out.note("This day shows no working: its `main` does not call `explain`.");
        }
        let file = self.input_path().map(|path| input::read(&path));
        let hint = format!(
            "Note: `cargo run --release -p {}` is faster, above all in added crates.",
            self.day.name
        );
        let wants_hint = cfg!(debug_assertions) && !self.out.options.xtask;
        let _running = wants_hint.then(|| diagnostic::note_if_slow(hint));
        match file {
            Some((name, text)) => self.answer_file(name, text),
            None => self.answer_examples(),
        }
    }

    /// Where the input is, or `None` for the examples.
    fn input_path(&self) -> Option<PathBuf> {
        let Options { file, example, .. } = &self.out.options;
        let note = |message: &str| self.out.note(message);
        if *example || file.is_some() {
            return file.clone();
        } else if input::is_input_on_stdin() {
            return Some("-".into());
        }
        let path = input::find_input(self.day.name, note);
        if !input::is_there(&path) {
            note(&format!("For your own answers, save your puzzle input as {}.", path.display()));
            return None;
        }
        Some(path)
    }

    fn answer_file(&mut self, name: String, text: anyhow::Result<String>) -> io::Result<()> {
        (self.out.report.source, self.out.report.is_example) = (name.clone(), false);
        let task = |part| Task { part, own_solver: None, published: None };
        let tasks = self.parts().map(task).collect_vec();
        let text: &str = match text {
            Ok(text) => text.leak(),
            Err(error) => return self.fail(&tasks, &diagnostic::load_error(&name, &error)),
        };
        let held = self
            .day
            .examples
            .iter()
            .filter(|example| input::is_same_text(example.text, text))
            .collect_vec();
        self.out.report.is_example = !held.is_empty();
        let remark = if held.is_empty() { "" } else { ", which holds the worked example" };
        self.out.note(&format!("Input: {name}{remark}"));
        if held.iter().any(|example| example.solver.is_some()) {
            self.out.note(REAL_PARAMETERS);
        }
        self.answer_input(&Input { name: &name, text }, &tasks)
    }

    fn answer_examples(&mut self) -> io::Result<()> {
        let (day, stated_only) = (self.day, self.out.options.stated);
        let cases = self.parts().flat_map(|part| day.examples_of(part));
        let cases = cases.filter(|(_, task)| task.published.is_some() || !stated_only);
        for (place, cases) in &cases.chunk_by(|&(place, _)| place) {
            let tasks = cases.map(|(_, task)| task).collect_vec();
            let name = day.example_name(place);
            self.out.note(&format!("Input: {name}"));
            self.answer_input(&Input { name: &name, text: day.examples[place].text }, &tasks)?;
        }
        for part in self.parts().filter(|&part| day.examples_of(part).is_empty()) {
            self.out.note(&format!("Part {part} has no example."));
            self.out.part(PartReport::new(part, Outcome::Absent))?;
        }
        Ok(())
    }

    fn answer_input(&mut self, input: &Input<'_>, tasks: &[Task<'_>]) -> io::Result<()> {
        if self.out.options.unsolved {
            return self.fail(tasks, "not tried");
        }
        let (parsed, time) = attempt(|| (self.day.parse)(input.text));
        self.out.parsed(time);
        let parsed = match parsed {
            Ok(parsed) => parsed,
            Err(error) => return self.fail(tasks, &self.blame(input, PARSING, &error)),
        };
        for task @ &Task { part, own_solver, .. } in tasks {
            let (answer, time) = attempt(|| self.day.solve(task, parsed));
            let outcome = match answer {
                Err(error) if error.is::<NotWritten>() => {
                    self.out.note(&format!("Part {part} is not written yet."));
                    Outcome::NotWritten
                }
                Err(error) => Outcome::Failed(self.blame(input, &format!("part {part}"), &error)),
                Ok(_) if input.is_blank() => Outcome::Failed(diagnostic::error(EMPTY_EXAMPLE)),
                Ok(answer) => Outcome::Solved(answer),
            };
            let is_solved = matches!(outcome, Outcome::Solved(_));
            self.out.part(PartReport { time, ..task.report(outcome) })?;
            match own_solver {
                _ if !(is_solved && self.out.options.explain) => {}
                Some(_) => self.out.note("An example with parameters of its own shows no working."),
                None => self.explain(parsed, part),
            }
        }
        self.out.end_input()
    }

    fn explain(&mut self, parsed: Parsed, part: Part) {
        let Some(explainer) = &self.day.explainer else { return };
        match attempt(|| explainer(parsed, part)).0 {
            Ok(table) => self.out.working(table),
            Err(error) if error.is::<NotWritten>() => {}
            Err(error) => {
                diagnostic::error(&format!("cannot explain part {part}: {}", unsaid(&error)));
                self.out.has_failed = true;
            }
        }
    }

    /// Prints the `error` of a `step`, and returns it as one line.
    fn blame(&self, input: &Input<'_>, step: &str, error: &anyhow::Error) -> String {
        if input.is_blank() {
            return diagnostic::error(EMPTY_EXAMPLE);
        }
        let Some(fault) = ParseError::find(error, input.text) else {
            diagnostic::error(&format!("{step} failed: {}", unsaid(error)));
            return format!("{step} failed: {error:#}");
        };
        let is_foreign = fault.is_on_first_line && !fault.is_refusal && !self.out.report.is_example;
        let help = (is_foreign && step == PARSING).then(|| self.another_days()).flatten();
        diagnostic::parse_error(input.name, &fault, help)
    }

    /// The guess that an input is another day's. If the day reads no example, its grammar is at fault.
    fn another_days(&self) -> Option<String> {
        let AnyDay { title, parse, examples, .. } = self.day;
        let mut read = examples.iter().filter(|example| attempt(|| parse(example.text)).0.is_ok());
        let line =
            read.find_map(|example| example.text.lines().find(|line| !line.trim().is_empty()))?;
        Some(format!("is this another day's input? A line of {title} looks like this:\n{line}"))
    }

    fn fail(&mut self, tasks: &[Task<'_>], error: &str) -> io::Result<()> {
        tasks.iter().try_for_each(|task| self.out.part(task.report(Outcome::Failed(error.into()))))
    }

    fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let wanted = self.out.options.part;
        let parts = Part::BOTH.into_iter().take(self.day.parts.len());
        parts.filter(move |&part| wanted.is_none_or(|wanted| wanted == part))
    }
}
