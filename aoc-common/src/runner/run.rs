//! One run of a day's program: choose the input, parse it, answer each part.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use itertools::Itertools;

use super::day::{Day, Part, Solver};
use super::diagnostic::{self, note};
use super::options::Options;
use super::outcome::{NotWritten, Outcome, attempt};
use super::report::Report;
use crate::input::Source;
use crate::parse::ParseError;

pub(super) fn run<P>(day: &Day<P>) -> ExitCode {
    let options = Options::from_args(day.name, day.version, day.title);
    let mut run = Run { day, options: &options, report: Report::new(&options) };
    let asks_too_much = options.part.is_some_and(|part| day.solver(part).is_none());
    let printed = if asks_too_much { run.refuse_part_two() } else { run.answer() };
    let number = day.name.trim_start_matches("day").parse().ok();
    match printed.and_then(|()| run.report.finish(number, day.title)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            diagnostic::error(&format!("cannot print the answers: {error}"));
            ExitCode::FAILURE
        }
        _ if asks_too_much => ExitCode::from(2),
        _ => ExitCode::from(u8::from(run.report.has_failed)),
    }
}

struct Run<'a, P: 'static> {
    day: &'a Day<P>,
    options: &'a Options,
    report: Report<'a>,
}

/// A part to answer, and the solver that an example brings for it, if any.
type Task<'a, P> = (Part, Option<&'a Solver<P>>);

struct Input<'a> {
    name: &'a str,
    text: &'static str,
}

impl<'a, P> Run<'a, P> {
    fn refuse_part_two(&mut self) -> io::Result<()> {
        diagnostic::error("this day has no part 2");
        self.report.part(Part::Two, Outcome::Absent, Duration::ZERO)
    }

    fn answer(&mut self) -> io::Result<()> {
        if self.options.explain && self.day.explainer.is_none() {
            note("This day shows no working: its `main` does not call `explain`.");
        }
        if self.options.example {
            return self.answer_examples();
        }
        let own_input = format!("inputs/{}.txt", self.day.name);
        let named = self.options.file.as_deref().map(Source::named);
        let warn = |warning: &str| note(&format!("Note: {warning}."));
        match named.or_else(|| Source::find(Path::new(&own_input), warn)) {
            Some(source) => self.answer_source(&source),
            None => {
                note(&format!("For your own answers, save your puzzle input as {own_input}."));
                self.answer_examples()
            }
        }
    }

    fn answer_source(&mut self, source: &Source) -> io::Result<()> {
        let name = source.to_string();
        (self.report.source, self.report.is_example) = (name.clone(), false);
        let tasks = self.parts().map(|part| (part, None)).collect_vec();
        let text: &str = match source.read() {
            Ok(text) => text.leak(),
            Err(error) => return self.fail(&tasks, &diagnostic::load_error(&name, &error)),
        };
        let is_text = |other: &str| other.split_whitespace().eq(text.split_whitespace());
        let held = self.day.examples.iter().filter(|example| is_text(example.text)).collect_vec();
        self.report.is_example = !held.is_empty();
        let remark = if self.report.is_example { ", which holds the worked example" } else { "" };
        note(&format!("Input: {name}{remark}"));
        if held.iter().any(|example| example.solver.is_some()) {
            note("A file gets the real input's parameters. For the example's own, use --example.");
        }
        self.answer_input(&Input { name: &name, text }, &tasks)
    }

    fn answer_examples(&mut self) -> io::Result<()> {
        let day = self.day;
        let cases =
            self.parts().flat_map(|part| day.examples_of(part).map(move |case| (part, case)));
        for (number, cases) in &cases.chunk_by(|&(_, (number, _))| number) {
            let tasks =
                cases.map(|(part, (_, example))| (part, example.solver.as_ref())).collect_vec();
            let name = match day.examples.len() {
                1 => "the worked example".to_owned(),
                _ => format!("worked example {number}"),
            };
            note(&format!("Input: {name}"));
            self.answer_input(&Input { name: &name, text: day.examples[number - 1].text }, &tasks)?;
        }
        for part in self.parts().filter(|&part| day.examples_of(part).next().is_none()) {
            note(&format!("Part {part} has no example."));
            self.report.part(part, Outcome::Absent, Duration::ZERO)?;
        }
        Ok(())
    }

    fn answer_input(&mut self, input: &Input<'_>, tasks: &[Task<'a, P>]) -> io::Result<()> {
        let (parsed, time) = attempt(|| (self.day.parse)(input.text));
        self.report.parsed(time);
        let parsed: &P = match parsed {
            Ok(parsed) => Box::leak(Box::new(parsed)),
            Err(error) => return self.fail(tasks, &self.blame(input, "parsing", &error)),
        };
        for &(part, own_solver) in tasks {
            let Some(solver) = own_solver.or(self.day.solver(part)) else { continue };
            let (answer, time) = attempt(|| solver(parsed));
            let outcome = match answer {
                Err(error) if error.is::<NotWritten>() => {
                    note(&format!("Part {part} is not written yet."));
                    Outcome::NotWritten
                }
                Err(error) => Outcome::Failed(self.blame(input, &format!("part {part}"), &error)),
                Ok(_) if input.is_blank() => Outcome::Failed(diagnostic::error(EMPTY_EXAMPLE)),
                Ok(answer) => Outcome::Solved(answer),
            };
            let is_solved = matches!(outcome, Outcome::Solved(_));
            self.report.part(part, outcome, time)?;
            match own_solver {
                _ if !(is_solved && self.options.explain) => {}
                Some(_) => note("An example with parameters of its own shows no working."),
                None => self.explain(parsed, part),
            }
        }
        self.report.end_input()
    }

    fn explain(&mut self, parsed: &'static P, part: Part) {
        let Some(explainer) = &self.day.explainer else { return };
        match attempt(|| explainer(parsed, part)).0 {
            Ok(table) => self.report.working(table),
            Err(error) if error.is::<NotWritten>() => {}
            Err(error) => {
                diagnostic::error(&format!("cannot explain part {part}: {error:#}"));
                self.report.has_failed = true;
            }
        }
    }

    /// Prints the `error` of a `step`, and returns it as one line.
    fn blame(&self, input: &Input<'_>, step: &str, error: &anyhow::Error) -> String {
        if input.is_blank() {
            return diagnostic::error(EMPTY_EXAMPLE);
        }
        let Some(fault) =
            error.downcast_ref().and_then(|fault: &ParseError| fault.within(input.text))
        else {
            return diagnostic::error(&format!("{step} failed: {error:#}"));
        };
        let sample = self.day.examples.iter().find_map(|example| example.text.lines().next());
        let help =
            sample.filter(|_| fault.is_on_first_line && !self.report.is_example).map(|line| {
                format!(
                    "is this another day's input? A line of {} looks like this:\n{line}",
                    self.day.title
                )
            });
        diagnostic::parse_error(input.name, &fault, help)
    }

    fn fail(&mut self, tasks: &[Task<'a, P>], error: &str) -> io::Result<()> {
        tasks.iter().try_for_each(|&(part, _)| {
            self.report.part(part, Outcome::Failed(error.to_owned()), Duration::ZERO)
        })
    }

    fn parts(&self) -> impl Iterator<Item = Part> + use<P> {
        let wanted = self.options.part;
        let parts = [Part::One, Part::Two].into_iter().take(self.day.parts.len());
        parts.filter(move |&part| wanted.is_none_or(|wanted| wanted == part))
    }
}

const EMPTY_EXAMPLE: &str = "the example is empty: paste it into the day's example.txt";

impl Input<'_> {
    /// Only an example can be, as the loader refuses a blank file.
    fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}
