//! One run of a day's program: choose the input, parse it, answer each part.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::Sender;

use itertools::Itertools;

use super::any_day::{AnyDay, EMPTY_EXAMPLE, Parsed, Task};
use super::attempt::{NotWritten, attempt, without_panic_message};
use super::options::Options;
use super::output::Output;
use crate::input::Text;
use crate::parse_error::ParseError;
use crate::report::{Outcome, PartReport};
use crate::{Part, diagnostic, input};

const REAL_PARAMETERS: &str =
    "A file gets the real input's parameters. For the example's own, use --example.";

impl AnyDay {
    /// Does what the command line asks.
    pub fn run(self) -> ExitCode {
        let options = Options::from_args(self.name, self.version, self.title);
        let asks_for_absent_part = options.part.is_some_and(|part| !self.has_part(part));
        let number = self.name.rsplit("day").next().and_then(|number| number.parse().ok());
        let mut run = Run { day: &self, out: Output::new(options, number, self.title) };
        let printed = if asks_for_absent_part { run.refuse_part_two() } else { run.answer() };
        match printed.and_then(|()| run.out.print_json()) {
            // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                diagnostic::error(&format!("cannot print the answers: {error}"));
                ExitCode::FAILURE
            }
            _ if asks_for_absent_part => ExitCode::from(2),
            _ if run.out.has_failed => ExitCode::FAILURE,
            _ => ExitCode::SUCCESS,
        }
    }
}

/// Its methods return an error only if they cannot print. The day's own failures go into `out`.
struct Run<'a> {
    day: &'a AnyDay,
    out: Output,
}

struct Input<'a> {
    name: &'a str,
    text: &'static Text,
}

impl Input<'_> {
    /// Only an example can be blank, as the loader refuses a blank file.
    fn is_blank_example(&self) -> bool {
        self.text.for_day().trim_start().is_empty()
    }
}

/// Which of the day's functions has failed.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Parse,
    Solve(Part),
}

impl Run<'_> {
    fn refuse_part_two(&mut self) -> io::Result<()> {
        diagnostic::error("this day has no part 2");
        self.out.add_part(PartReport::new(Part::Two, Outcome::Absent))
    }

    fn answer(&mut self) -> io::Result<()> {
        if self.out.options.explain && self.day.explainer.is_none() {
            self.out.note("This day shows no working: its `main` does not call `explain`.");
        }
        // The file is read first, so that waiting for a pipe does not bring the hint about `--release`.
        let file = self.choose_file().map(|path| self.read(&path));
        let _running = self.suggest_release_if_slow();
        match file {
            Some((name, text)) => self.answer_file(name, text),
            None => self.answer_examples(),
        }
    }

    /// The file to answer, which is `-` for standard input, or `None` to answer the examples.
    fn choose_file(&self) -> Option<PathBuf> {
        if self.out.options.example {
            return None;
        }
        if let Some(file) = &self.out.options.file {
            return Some(file.clone());
        }
        if input::is_input_on_stdin() {
            return Some("-".into());
        }
        let path = input::find_input(self.day.name, |message| self.out.note(message));
        if input::is_there(&path) {
            return Some(path);
        }
        let path = path.display();
        self.out.note(&format!("For your own answers, save your puzzle input as {path}."));
        None
    }

    /// The name of the input at `path`, and its text.
    fn read(&self, path: &Path) -> (String, anyhow::Result<Text>) {
        let name = path.display().to_string();
        if name == "-" {
            ("<stdin>".to_owned(), input::read_stdin())
        } else if self.out.options.xtask {
            // xtask hands over the very text that it has checked, as the file may have changed since.
            (name, input::read_stdin())
        } else {
            (name, input::read_text(path))
        }
    }

    /// In a dev build, suggests `--release` unless the result is dropped soon.
    fn suggest_release_if_slow(&self) -> Option<Sender<()>> {
        if !cfg!(debug_assertions) || self.out.options.xtask {
            return None;
        }
        let name = self.day.name;
        Some(diagnostic::note_if_slow(format!(
            "Note: `cargo run --release -p {name}` is faster, above all in added crates."
        )))
    }

    fn answer_file(&mut self, name: String, text: anyhow::Result<Text>) -> io::Result<()> {
        self.out.report.source = name.clone();
        self.out.report.is_example = false;
        let task = |part| Task { part, own_solver: None, published: None };
        let tasks = self.wanted_parts().map(task).collect_vec();
        let text: &Text = match text {
            Ok(text) => Box::leak(Box::new(text)),
            Err(error) => return self.fail_all(&tasks, &diagnostic::load_error(&name, &error)),
        };
        let examples = self.day.examples.iter();
        let same_examples = examples.filter(|it| it.text.resembles(text)).collect_vec();
        if same_examples.is_empty() {
            self.out.note(&format!("Input: {name}"));
        } else {
            self.out.report.is_example = true;
            self.out.note(&format!("Input: {name}, which holds the worked example"));
        }
        if same_examples.iter().any(|example| example.solver.is_some()) {
            self.out.note(REAL_PARAMETERS);
        }
        self.answer_input(&Input { name: &name, text }, &tasks)
    }

    fn answer_examples(&mut self) -> io::Result<()> {
        let day = self.day;
        let mut cases = self.wanted_parts().flat_map(|part| day.examples_of(part)).collect_vec();
        if self.out.options.stated {
            cases.retain(|(_, task)| task.published.is_some());
        }
        // An example that serves both parts in a row is parsed only once.
        for (index, cases) in &cases.into_iter().chunk_by(|&(index, _)| index) {
            let tasks = cases.map(|(_, task)| task).collect_vec();
            let name = day.example_name(index);
            self.out.note(&format!("Input: {name}"));
            self.answer_input(&Input { name: &name, text: day.examples[index].text }, &tasks)?;
        }
        for part in self.wanted_parts().filter(|&part| day.examples_of(part).is_empty()) {
            self.out.note(&format!("Part {part} has no example."));
            self.out.add_part(PartReport::new(part, Outcome::Absent))?;
        }
        Ok(())
    }

    fn answer_input(&mut self, input: &Input<'_>, tasks: &[Task<'_>]) -> io::Result<()> {
        if self.out.options.unsolved {
            return self.fail_all(tasks, "not tried");
        }
        let (parsed, time) = attempt(|| (self.day.parse)(input.text.for_day()));
        self.out.add_parse_time(time);
        let parsed = match parsed {
            Ok(parsed) => parsed,
            Err(error) => {
                return self.fail_all(tasks, &self.print_error(input, Step::Parse, &error));
            }
        };
        for task in tasks {
            let report = self.solve(input, task, parsed);
            let is_solved = matches!(report.outcome, Outcome::Solved(_));
            self.out.add_part(report)?;
            if is_solved && self.out.options.explain {
                self.explain(task, parsed);
            }
        }
        self.out.print_working()
    }

    fn solve(&self, input: &Input<'_>, task: &Task<'_>, parsed: Parsed) -> PartReport {
        let (answer, time) = attempt(|| self.day.solve(task, parsed));
        let outcome = match answer {
            Err(error) if error.is::<NotWritten>() => {
                self.out.note(&format!("Part {} is not written yet.", task.part));
                Outcome::NotWritten
            }
            Err(error) => Outcome::Failed(self.print_error(input, Step::Solve(task.part), &error)),
            Ok(_) if input.is_blank_example() => Outcome::Failed(diagnostic::error(EMPTY_EXAMPLE)),
            Ok(answer) => Outcome::Solved(answer),
        };
        PartReport { time, ..task.report(outcome) }
    }

    fn explain(&mut self, task: &Task<'_>, parsed: Parsed) {
        if task.own_solver.is_some() {
            self.out.note("An example with parameters of its own shows no working.");
            return;
        }
        let Some(explainer) = &self.day.explainer else { return };
        let (table, _time) = attempt(|| explainer(parsed, task.part));
        match table {
            Ok(table) => self.out.add_working(table),
            Err(error) if error.is::<NotWritten>() => {}
            Err(error) => {
                let (part, cause) = (task.part, without_panic_message(&error));
                diagnostic::error(&format!("cannot explain part {part}: {cause}"));
                self.out.has_failed = true;
            }
        }
    }

    /// Prints the `error` of a `step`, and returns it as one line for the report.
    fn print_error(&self, input: &Input<'_>, step: Step, error: &anyhow::Error) -> String {
        if input.is_blank_example() {
            return diagnostic::error(EMPTY_EXAMPLE);
        }
        if let Some(fault) = ParseError::find(error, input.text.with_lines_above()) {
            let hint = self.hint_that_input_is_another_days(step, &fault);
            return diagnostic::parse_error(input.name, &fault, hint);
        }
        let failed = match step {
            Step::Parse => "parsing failed".to_owned(),
            Step::Solve(part) => format!("part {part} failed"),
        };
        diagnostic::error(&format!("{failed}: {}", without_panic_message(error)));
        format!("{failed}: {error:#}")
    }

    /// A file whose very first character is wrong for `parse` is likely another day's input. This
    /// says so, and shows a line of the right shape.
    fn hint_that_input_is_another_days(&self, step: Step, fault: &ParseError) -> Option<String> {
        let starts_in_another_shape = fault.is_at_start && !fault.is_refusal;
        if step != Step::Parse || !starts_in_another_shape || self.out.report.is_example {
            return None;
        }
        // If the day can parse none of its examples, its grammar is at fault, and not the input.
        let AnyDay { title, parse, examples, .. } = self.day;
        let texts = examples.iter().map(|example| example.text.for_day());
        let parsable = texts.filter(|text| attempt(|| parse(text)).0.is_ok());
        let line = parsable.flat_map(str::lines).find(|line| !line.trim().is_empty())?;
        Some(format!("is this another day's input? A line of {title} looks like this:\n{line}"))
    }

    fn fail_all(&mut self, tasks: &[Task<'_>], error: &str) -> io::Result<()> {
        for task in tasks {
            self.out.add_part(task.report(Outcome::Failed(error.to_owned())))?;
        }
        Ok(())
    }

    /// The parts that the day has, or only the one that `--part` names.
    fn wanted_parts(&self) -> impl Iterator<Item = Part> + use<> {
        let wanted = self.out.options.part;
        let parts = Part::BOTH.into_iter().take(self.day.parts.len());
        parts.filter(move |&part| wanted.is_none_or(|wanted| wanted == part))
    }
}
