//! Fixed text with holes in it.

mod fixed;
mod holes;

use nom::{OutputMode, PResult, Parser};

use crate::parse::error::{Expected, Mismatch};
use crate::parse::rule::{IResult, Rule, inlined};
use fixed::Reader;
use holes::{IntoRules, Rules};

/// This `text`, with a rule for each `{}` in it. It gives what the rules read, and drops the rest.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let node = pattern("{} = ({}, {})", (name, name, name));
/// assert_eq!(parse::all("AAA = (BBB, CCC)", line(node))?, ("AAA", "BBB", "CCC"));
///
/// let order = pattern("move {} from {} to {}", [number::<u8>; 3]);
/// assert_eq!(parse::all("move 1 from 2 to 3", line(order))?, [1, 2, 3]);
///
/// let error = parse::all("[7)", line(pattern("[{}]", number::<u8>))).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: expected `]`");
/// # anyhow::Ok(())
/// ```
///
/// The `rules` are an array, or a tuple of up to twelve. One rule alone gives just its value.
/// Write it as `(rule,)`, or just by its name if it is a function, as `number` is.
///
/// Letter case counts, unless you add `.in_any_case()`. A space stands for any blanks, which only
/// words and numbers need between them. A `\n` stands for a line end, with any blank lines and
/// indentation after it. Any brace but those of a `{}` stands for itself, so `{{}}` reads `{7}`.
///
/// It panics if there are more or fewer rules than holes.
#[inline(always)]
#[track_caller]
pub fn pattern<'a, R: IntoRules<'a>>(text: &'static str, rules: R) -> Pattern<'a, R::Rules> {
    let (mut heads, mut tail) = (R::Rules::EMPTY_HEADS, text);
    for head in heads.as_mut() {
        let Some(halves) = split_at_hole(tail) else { panic_for_miscounted_holes(text) };
        (*head, tail) = halves;
    }
    if split_at_hole(tail).is_some() {
        panic_for_miscounted_holes(text);
    }
    Pattern { heads, rules: rules.into_rules(), tail, is_any_case: false }
}

#[cold]
#[track_caller]
fn panic_for_miscounted_holes(text: &str) -> ! {
    panic!("{text:?} needs a rule for each {{}}")
}

/// `text.split_once("{}")`, as a loop so plain that the compiler runs it itself. So a pattern costs
/// nothing to make, even once for each record.
#[inline(always)]
fn split_at_hole(text: &str) -> Option<(&str, &str)> {
    for end in 1..text.len() {
        if text.as_bytes()[end - 1] == b'{' && text.as_bytes()[end] == b'}' {
            return Some((&text[..end - 1], &text[end + 1..]));
        }
    }
    None
}

/// What `rule` reads after a heading, whose `text` is matched as in a [`pattern`].
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("Time:  7  15", line(after("Time:", numbers::<u8>)))?, [7, 15]);
/// # anyhow::Ok(())
/// ```
#[inline(always)]
#[track_caller]
pub fn after<'a, O>(text: &'static str, rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    nom::sequence::preceded(pattern(text, ()), rule)
}

/// The rule that [`pattern`] makes.
#[derive(Clone, Copy)]
pub struct Pattern<'a, R: Rules<'a>> {
    /// The fixed text before each hole.
    heads: R::Heads,
    rules: R,
    /// The fixed text after the last hole.
    tail: &'static str,
    is_any_case: bool,
}

impl<'a, R: Rules<'a>> Pattern<'a, R> {
    /// This pattern, with its ASCII letters in either case.
    #[inline(always)]
    pub fn in_any_case(self) -> Self {
        Self { is_any_case: true, ..self }
    }
}

impl<'a, R: Rules<'a>> Parser<&'a str> for Pattern<'a, R> {
    type Output = R::Output;
    type Error = Mismatch;

    #[inline]
    fn parse(&mut self, input: &'a str) -> IResult<&'a str, R::Output> {
        let mut reader = Reader { input, rest: input, is_any_case: self.is_any_case };
        let values = self.rules.read(&self.heads, &mut reader)?;
        let rest = reader.after(self.tail)?;
        // A pattern that ends in a word must not match the start of a longer word.
        if self.tail.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic) {
            return Err(Expected::SPACE.error(rest));
        }
        Ok((rest, values))
    }

    #[inline(always)]
    fn process<M: OutputMode>(
        &mut self,
        input: &'a str,
    ) -> PResult<M, &'a str, R::Output, Mismatch> {
        inlined(
            #[inline(always)]
            |input| self.parse(input),
        )
        .process::<M>(input)
    }
}
