//! What a day tells the runner about itself.

use std::borrow::Borrow;
use std::fmt::Display;
use std::marker::PhantomData;
use std::process::ExitCode;

use anyhow::Result;

use super::any_day::{AnyDay, ParseFn, Parsed, Solver};
use super::snapshot::{self, Snapshot};
use crate::{Part, Table};

/// A day's program, as [`day!`](crate::day) makes it. `P` is what its `parse` returns.
#[must_use = "a day does nothing until it is `run`"]
pub struct Day<P: 'static> {
    day: AnyDay,
    parsed: PhantomData<fn() -> P>,
}

// Every day compiles these methods anew, so they only check its types, and leave the work to `AnyDay`.
impl<P> Day<P> {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        version: &'static str,
        title: &'static str,
        parse: fn(&'static str) -> Result<P>,
    ) -> Self {
        let parse: ParseFn = Box::new(move |text| Ok(Box::leak(Box::new(parse(text)?))));
        Self { day: AnyDay::new(name, version, title, parse), parsed: PhantomData }
    }

    #[doc(hidden)]
    pub fn part<A: Display>(mut self, solve: impl Fn(&'static P) -> Result<A> + 'static) -> Self {
        self.day.add_part(solver(solve));
        self
    }

    /// Adds a worked example. It is for the parts whose [`answer`](Self::answer) it is given, and
    /// for each part that has no example of its own.
    pub fn example(mut self, text: &'static str) -> Self {
        self.day.add_example(text, None, None);
        self
    }

    /// Adds a worked example for one part.
    pub fn example_for(mut self, part: Part, text: &'static str) -> Self {
        self.day.add_example(text, Some(part), None);
        self
    }

    /// Adds a worked example for one part, which `solve` answers in place of that part's function.
    /// It is for an example with other parameters than the real input, such as 6 steps for 64.
    /// `cfg!(test)` cannot choose those, as it is false in a day's library under its example tests.
    pub fn example_with<A: Display>(
        mut self,
        part: Part,
        text: &'static str,
        solve: impl Fn(&'static P) -> Result<A> + 'static,
    ) -> Self {
        self.day.add_example(text, Some(part), Some(solver(solve)));
        self
    }

    /// States the answer that the puzzle gives for the example just added. A blank one states
    /// nothing. It panics if there is no such example, or if that has this part's answer already.
    #[track_caller]
    pub fn answer(mut self, part: Part, published: &'static str) -> Self {
        self.day.add_answer(part, published);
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
        let explainer = move |parsed, part| explain(downcast::<P>(parsed).borrow(), part);
        self.day.set_explainer(Box::new(explainer));
        self
    }

    /// Does what the command line asks. [`main!`](crate::main) calls this on a large stack.
    pub fn run(self) -> ExitCode {
        self.day.run()
    }

    /// The text of a part's snapshot, with the working of every example. It panics unless some
    /// example states an answer to the part, and the day gives each such answer.
    #[doc(hidden)]
    #[track_caller]
    pub fn snapshot(&self, part: Part) -> String {
        snapshot::compose(part, &self.day.check_examples(part), |_| false)
    }

    /// All that a part's test does before it calls insta. It panics as [`Self::snapshot`] does.
    #[doc(hidden)]
    #[track_caller]
    pub fn prepare_snapshot(&self, part: Part, built_at: &str, source: &str) -> Option<Snapshot> {
        snapshot::prepare(part, &self.day.check_examples(part), built_at, source)
    }
}

fn solver<P: 'static, A: Display>(solve: impl Fn(&'static P) -> Result<A> + 'static) -> Solver {
    Box::new(move |parsed| Ok(solve(downcast(parsed))?.to_string()))
}

fn downcast<P>(parsed: Parsed) -> &'static P {
    parsed.downcast_ref().expect("a `Day<P>` parses nothing but a `P`")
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
