//! What a day tells the runner about itself.

use std::borrow::Borrow;
use std::fmt::{self, Display};
use std::process::ExitCode;

use anyhow::Result;

use crate::Table;

/// Makes a [`Day`] of a title, a `parse` function and one or two parts. The day's number is in the
/// name of the crate that calls this.
///
/// ```no_run
/// # use anyhow::Result;
/// # fn parse(input: &str) -> Result<Vec<&str>> { Ok(input.lines().collect()) }
/// # fn part1(lines: &[&str]) -> Result<usize> { Ok(lines.len()) }
/// # fn part2(lines: &[&str]) -> Result<String> { Ok(lines.concat()) }
/// fn main() -> std::process::ExitCode {
///     aoc_common::day!("Two Lines", parse, part1, part2).example("a\nb\n").run()
/// }
/// ```
#[macro_export]
macro_rules! day {
    ($title:expr, $parse:expr, $part1:expr $(, $part2:expr)? $(,)?) => {
        // Calling the parts from closures lets a `Vec` pass for a slice.
        $crate::Day::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), $title, $parse)
            .part(|parsed| $part1(parsed))
            $(.part(|parsed| $part2(parsed)))?
    };
}

/// One of a puzzle's two parts. It displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Part 1.
    One = 1,
    /// Part 2.
    Two = 2,
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// The input and what is parsed from it last until the program ends, so that anything may borrow
/// from them.
pub(super) type Solver<P> = Box<dyn Fn(&'static P) -> Result<String>>;
type Explainer<P> = Box<dyn Fn(&'static P, Part) -> Result<Table>>;

/// A day's program, as [`day!`] makes it. `P` is what its `parse` returns.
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
    pub part: Option<Part>,
    pub solver: Option<Solver<P>>,
}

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

    /// Adds a worked example for each part that has none of its own.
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

    /// Does what the command line asks. Return the result from `main`.
    pub fn run(self) -> ExitCode {
        super::run::run(&self)
    }

    fn add_example(
        mut self,
        text: &'static str,
        part: Option<Part>,
        solver: Option<Solver<P>>,
    ) -> Self {
        self.examples.push(Example { text: crate::input::unify(text).leak(), part, solver });
        self
    }

    pub(super) fn solver(&self, part: Part) -> Option<&Solver<P>> {
        self.parts.get(part as usize - 1)
    }

    /// The examples of `part`, each with its place among all of the day's, from 1.
    pub(super) fn examples_of(&self, part: Part) -> impl Iterator<Item = (usize, &Example<P>)> {
        let has_own = self.examples.iter().any(|example| example.part == Some(part));
        (1..)
            .zip(&self.examples)
            .filter(move |(_, example)| example.part == has_own.then_some(part))
    }
}

fn solver<P, A: Display>(solve: impl Fn(&'static P) -> Result<A> + 'static) -> Solver<P> {
    Box::new(move |parsed| solve(parsed).map(|answer| answer.to_string()))
}
