//! What a day tells the runner about itself.

use std::borrow::Borrow;
use std::fmt::Display;

use anyhow::{Result, ensure};

use crate::input::unify;
use crate::report::{Outcome, PartReport};
use crate::{Part, Table};

/// The input and what is parsed from it last until the program ends, so that anything may borrow
/// from them.
pub(super) type Solver<P> = Box<dyn Fn(&'static P) -> Result<String>>;
type Explainer<P> = Box<dyn Fn(&'static P, Part) -> Result<Table>>;

/// A day's program, as [`day!`](crate::day) makes it. `P` is what its `parse` returns.
#[must_use = "a day does nothing until it is `run`"]
pub struct Day<P: 'static> {
    pub(super) name: &'static str,
    pub(super) version: &'static str,
    pub(super) title: &'static str,
    pub(super) parse: fn(&'static str) -> Result<P>,
    pub(super) parts: Vec<Solver<P>>,
    pub(super) examples: Vec<Example<P>>,
    pub(super) explainer: Option<Explainer<P>>,
}

pub(super) struct Example<P: 'static> {
    pub text: &'static str,
    part: Option<Part>,
    pub solver: Option<Solver<P>>,
    answers: [Option<&'static str>; 2],
}

/// A part to answer, with what an example brings to it.
pub(super) struct Task<'a, P: 'static> {
    pub part: Part,
    pub own_solver: Option<&'a Solver<P>>,
    pub published: Option<&'static str>,
}

impl<P> Task<'_, P> {
    pub fn report(&self, outcome: Outcome) -> PartReport {
        let published = self.published.map(str::to_owned);
        PartReport { published, ..PartReport::new(self.part, outcome) }
    }
}

pub(super) const EMPTY_EXAMPLE: &str = "the example is empty: paste it into the day's example.txt";

impl<P> Day<P> {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        version: &'static str,
        title: &'static str,
        parse: fn(&'static str) -> Result<P>,
    ) -> Self {
        Self { name, version, title, parse, parts: vec![], examples: vec![], explainer: None }
    }

    #[doc(hidden)]
    pub fn part<A: Display>(mut self, solve: impl Fn(&'static P) -> Result<A> + 'static) -> Self {
        self.parts.push(solver(solve));
        self
    }

    /// Adds a worked example. It is for the parts whose [`answer`](Self::answer) it is given, and
    /// for each part that has no example of its own.
    pub fn example(self, text: &'static str) -> Self {
        self.add_example(text, None, None)
    }

    /// Adds a worked example for one part.
    pub fn example_for(self, part: Part, text: &'static str) -> Self {
        self.add_example(text, Some(part), None)
    }

    /// Adds a worked example for one part, which `solve` answers in place of that part's function.
    /// It is for an example with other parameters than the real input, such as 6 steps for 64.
    pub fn example_with<A: Display>(
        self,
        part: Part,
        text: &'static str,
        solve: impl Fn(&'static P) -> Result<A> + 'static,
    ) -> Self {
        self.add_example(text, Some(part), Some(solver(solve)))
    }

    /// States the answer that the puzzle gives for the example just added. A blank one states
    /// nothing. It panics if there is no such example, or if that has this part's answer already.
    #[track_caller]
    pub fn answer(mut self, part: Part, published: &'static str) -> Self {
        if !published.trim().is_empty() {
            let answer = self.examples.last_mut().map(|it| &mut it.answers[part.index()]);
            let Some(answer @ None) = answer else {
                panic!("part {part}'s answer {published} needs an example of its own before it");
            };
            *answer = Some(unify(published).leak());
        }
        self
    }

    /// Provides for `--explain`. It calls `explain` for each part that has an answer, and sets the
    /// tables side by side.
    pub fn explain<Q: ?Sized + 'static>(
        mut self,
        explain: impl Fn(&'static Q, Part) -> Result<Table> + 'static,
    ) -> Self
    where
        P: Borrow<Q>,
    {
        self.explainer = Some(Box::new(move |parsed, part| explain(parsed.borrow(), part)));
        self
    }

    fn add_example(
        mut self,
        text: &'static str,
        part: Option<Part>,
        solver: Option<Solver<P>>,
    ) -> Self {
        self.examples.push(Example { text: unify(text).leak(), part, solver, answers: [None; 2] });
        self
    }

    pub(super) fn solver(&self, part: Part) -> Option<&Solver<P>> {
        self.parts.get(part.index())
    }

    /// The examples that serve `part`: its own or, if it has none, the shared ones. Each comes as its
    /// index in `examples`, and the task of answering it.
    pub(super) fn examples_of(&self, part: Part) -> impl Iterator<Item = (usize, Task<'_, P>)> {
        let published = move |example: &Example<P>| example.answers[part.index()];
        let is_own = move |it: &Example<P>| it.part == Some(part) || published(it).is_some();
        let has_own = self.examples.iter().any(is_own);
        let examples = self.examples.iter().enumerate();
        let serving = examples.filter(move |(_, it)| is_own(it) || !has_own && it.part.is_none());
        serving.map(move |(place, example)| {
            let own_solver = example.solver.as_ref().filter(|_| example.part == Some(part));
            (place, Task { part, own_solver, published: published(example) })
        })
    }

    pub(super) fn example_name(&self, place: usize) -> String {
        match self.examples.len() {
            1 => "the worked example".to_owned(),
            _ => format!("worked example {}", place + 1),
        }
    }
}

fn solver<P, A: Display>(solve: impl Fn(&'static P) -> Result<A> + 'static) -> Solver<P> {
    Box::new(move |parsed| {
        let answer = solve(parsed)?.to_string();
        ensure!(!answer.trim().is_empty(), "its answer is empty");
        Ok(answer.trim_end_matches('\n').to_owned())
    })
}

/// What a part returns. It is a trait so that the compiler can say which part returns something else.
#[diagnostic::on_unimplemented(
    message = "part {PART} must return a `Result`, but it returns `{Self}`",
    note = "write `-> Result<u64>`, and end with `Ok(answer)`, or `option.context(\"why not\")`"
)]
pub trait PartResult<const PART: u8, A> {
    /// Gives it back unchanged.
    fn into_result(self) -> Result<A>;
}

impl<const PART: u8, A> PartResult<PART, A> for Result<A> {
    fn into_result(self) -> Self {
        self
    }
}
