//! A day as the runner sees it, without the day's own types.
//!
//! Code that is generic over what `parse` returns is compiled again in every day. So only
//! [`Day`](super::Day) knows that type, and the rest of the runner is compiled once, in this crate.

use std::any::Any;

use anyhow::{Result, ensure};

use crate::input::{Text, unify_line_ends};
use crate::report::{Outcome, PartReport};
use crate::{Part, Table};

/// What a day's `parse` has returned. It and the input last until the program ends, so that
/// anything may borrow from them.
pub(super) type Parsed = &'static dyn Any;

pub(super) type ParseFn = Box<dyn Fn(&'static str) -> Result<Parsed>>;
pub(super) type Solver = Box<dyn Fn(Parsed) -> Result<String>>;
pub(super) type Explainer = Box<dyn Fn(Parsed, Part) -> Result<Table>>;

pub(super) const EMPTY_EXAMPLE: &str = "the example is empty: paste it into the day's example.txt";

pub(super) struct AnyDay {
    /// The name of the day's crate, such as `day05` or `y2025-day05`.
    pub name: &'static str,
    pub version: &'static str,
    pub title: &'static str,
    pub parse: ParseFn,
    pub parts: Vec<Solver>,
    pub examples: Vec<Example>,
    pub explainer: Option<Explainer>,
}

pub(super) struct Example {
    pub text: &'static Text,
    /// The part that the example was added for, or `None` if the parts share it.
    part: Option<Part>,
    /// Answers that part in place of its function, if the example has parameters of its own.
    pub solver: Option<Solver>,
    /// The published answer to each part.
    answers: [Option<&'static str>; 2],
}

/// A part to answer, with what an example brings to it.
pub(super) struct Task<'a> {
    pub part: Part,
    pub own_solver: Option<&'a Solver>,
    pub published: Option<&'static str>,
}

impl AnyDay {
    pub fn new(
        name: &'static str,
        version: &'static str,
        title: &'static str,
        parse: ParseFn,
    ) -> Self {
        Self { name, version, title, parse, parts: vec![], examples: vec![], explainer: None }
    }

    pub fn add_part(&mut self, solver: Solver) {
        self.parts.push(solver);
    }

    pub fn add_example(&mut self, text: &'static str, part: Option<Part>, solver: Option<Solver>) {
        let text = Box::leak(Box::new(Text::new(text)));
        self.examples.push(Example { text, part, solver, answers: [None; 2] });
    }

    /// Gives the last example its `published` answer, unless that is blank.
    #[track_caller]
    pub fn add_answer(&mut self, part: Part, published: &'static str) {
        if published.trim().is_empty() {
            return;
        }
        match self.examples.last_mut() {
            Some(example) if example.answers[part.index()].is_none() => {
                example.answers[part.index()] = Some(unify_line_ends(published).leak());
            }
            _ => panic!("part {part}'s answer {published} needs an example of its own before it"),
        }
    }

    pub fn set_explainer(&mut self, explainer: Explainer) {
        self.explainer = Some(explainer);
    }

    pub fn has_part(&self, part: Part) -> bool {
        part.index() < self.parts.len()
    }

    /// Answers a `task` with its example's own solver, or else with the part's function.
    pub fn solve(&self, task: &Task<'_>, parsed: Parsed) -> Result<String> {
        ensure!(self.has_part(task.part), "the day has no such part");
        let solver = task.own_solver.unwrap_or(&self.parts[task.part.index()]);
        let answer = solver(parsed)?;
        ensure!(!answer.trim().is_empty(), "its answer is empty");
        Ok(answer.trim_end_matches('\n').to_owned())
    }

    /// The examples that serve `part`: its own or, if it has none, the shared ones. Each comes as its
    /// index in `examples`, and the task of answering it.
    pub fn examples_of(&self, part: Part) -> Vec<(usize, Task<'_>)> {
        let has_own = self.examples.iter().any(|example| example.belongs_to(part));
        let serves = |example: &Example| {
            if has_own { example.belongs_to(part) } else { example.part.is_none() }
        };
        let serving = self.examples.iter().enumerate().filter(|(_, example)| serves(example));
        serving.map(|(index, example)| (index, example.task(part))).collect()
    }

    pub fn example_name(&self, index: usize) -> String {
        match self.examples.len() {
            1 => "the worked example".to_owned(),
            _ => format!("worked example {}", index + 1),
        }
    }
}

impl Example {
    /// Whether the example was added for this `part`, or states an answer to it.
    fn belongs_to(&self, part: Part) -> bool {
        self.part == Some(part) || self.answers[part.index()].is_some()
    }

    fn task(&self, part: Part) -> Task<'_> {
        let own_solver = if self.part == Some(part) { self.solver.as_ref() } else { None };
        Task { part, own_solver, published: self.answers[part.index()] }
    }
}

impl Task<'_> {
    pub fn report(&self, outcome: Outcome) -> PartReport {
        let published = self.published.map(str::to_owned);
        PartReport { published, ..PartReport::new(self.part, outcome) }
    }
}
