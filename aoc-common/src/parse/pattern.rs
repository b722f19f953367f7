//! Fixed text with holes in it.

use itertools::Itertools;

use super::blanks::{is_line_over, read, skip_blanks, skip_space};
use super::expected::Expected;
use super::mismatch::Mismatch;
use super::rule::{IResult, Rule};
use super::trail::want_more;

const HOLE: &str = "{}";

/// This `text`, with a rule for each `{}` in it. It gives what the rules read, and drops the rest.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let node = pattern("{} = ({}, {})", (name, name, name));
/// assert_eq!(parse::all("AAA = (BBB, CCC)", node)?, ("AAA", "BBB", "CCC"));
///
/// let order = pattern("move {} from {} to {}", [number::<u8>; 3]);
/// assert_eq!(parse::all("move 1 from 2 to 3", order)?, [1, 2, 3]);
///
/// let error = parse::all("[7)", pattern("[{}]", (number::<u8>,))).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: expected `]`");
/// # anyhow::Ok(())
/// ```
///
/// The `rules` are an array, or a tuple of up to twelve. A tuple of one gives its value bare.
///
/// Letter case counts. A space stands for any blanks, which only words and numbers need between
/// them. A `\n` stands for a line end, with any blank lines and indentation after it.
///
/// It panics if there are more or fewer rules than holes.
#[track_caller]
pub fn pattern<'a, R: Rules<'a>>(text: &'static str, mut rules: R) -> impl Rule<'a, R::Output> {
    assert_eq!(text.matches(HOLE).count(), R::COUNT, "{text:?} needs a rule for each {HOLE}");
    move |input: &'a str| -> IResult<&'a str, R::Output> {
        let mut reader = Reader { input, rest: input, pattern: text };
        let values = rules.read(&mut reader)?;
        reader.fixed_text()?;
        if text.ends_with(char::is_alphabetic) && reader.rest.starts_with(char::is_alphabetic) {
            return Err(Expected::SPACE.error(reader.rest));
        }
        Ok((reader.rest, values))
    }
}

/// What `rule` reads after a heading, whose `text` is matched as in a [`pattern`].
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("Time:  7  15", after("Time:", numbers::<u8>))?, [7, 15]);
/// # anyhow::Ok(())
/// ```
#[track_caller]
pub fn after<'a, O>(text: &'static str, rule: impl Rule<'a, O>) -> impl Rule<'a, O> {
    nom::sequence::preceded(pattern(text, ()), rule)
}

/// How far a pattern has been matched.
pub struct Reader<'a> {
    input: &'a str,
    rest: &'a str,
    pattern: &'static str,
}

type Read<T> = Result<T, nom::Err<Mismatch>>;

impl<'a> Reader<'a> {
    fn hole<O>(&mut self, rule: &mut impl Rule<'a, O>) -> Read<O> {
        self.fixed_text()?;
        let value;
        (self.rest, value) = rule.parse(self.rest)?;
        Ok(value)
    }

    /// Matches the pattern up to its next hole, or its end.
    fn fixed_text(&mut self) -> Read<()> {
        let (text, after_hole) = self.pattern.split_once(HOLE).unwrap_or((self.pattern, ""));
        self.pattern = after_hole;
        let mut is_new_line = false;
        for (row, line) in text.split('\n').enumerate() {
            // One line end skips the blank lines after it too.
            if row > 0 && !is_new_line {
                self.line_end()?;
            }
            is_new_line = row > 0 && line.trim().is_empty();
            for (place, piece) in line.split(' ').enumerate() {
                if place > 0 {
                    self.space(piece)?;
                }
                if !piece.is_empty() {
                    let rest = skip_blanks(self.rest);
                    let missing = || Expected::Literal(piece).error(rest);
                    self.rest = rest.strip_prefix(piece).ok_or_else(missing)?;
                }
            }
        }
        Ok(())
    }

    /// The space before `piece`, which is empty before a hole.
    fn space(&mut self, piece: &str) -> Read<()> {
        let runs_on = |c: char| c.is_alphanumeric() || piece.is_empty() && matches!(c, '-' | '+');
        let is_after_word = read(self.input, self.rest).ends_with(char::is_alphanumeric);
        if is_after_word && self.rest.starts_with(runs_on) {
            return Err(Expected::SPACE.error(self.rest));
        }
        self.rest = skip_blanks(self.rest);
        Ok(())
    }

    fn line_end(&mut self) -> Read<()> {
        let rest = skip_blanks(self.rest);
        if !is_line_over(rest) {
            return Err(Expected::LINE_END.error(rest));
        }
        self.rest = skip_space(rest);
        if self.rest.is_empty() {
            want_more(self.rest);
            return Err(Expected::Allowed("another line").error(self.rest));
        }
        Ok(())
    }
}

/// The rules for a pattern's holes.
#[diagnostic::on_unimplemented(note = "give a tuple or an array of rules; one alone is `(rule,)`")]
pub trait Rules<'a> {
    const COUNT: usize;
    type Output;

    fn read(&mut self, reader: &mut Reader<'a>) -> Read<Self::Output>;
}

impl<'a, R: nom::Parser<&'a str, Error = Mismatch>, const N: usize> Rules<'a> for [R; N] {
    const COUNT: usize = N;
    type Output = [R::Output; N];

    fn read(&mut self, reader: &mut Reader<'a>) -> Read<Self::Output> {
        let values: Vec<_> = self.iter_mut().map(|rule| reader.hole(rule)).try_collect()?;
        Ok(values.into_iter().collect_array().expect("each rule gave a value"))
    }
}

macro_rules! tuples {
    ($($first:ident $($rule:ident)*)?) => {
        #[allow(non_snake_case, unused_parens, unused_variables, clippy::needless_question_mark)]
        impl<'a, $($first, $($rule),*)?> Rules<'a> for ($($first, $($rule),*)?)
        where
            $($first: nom::Parser<&'a str, Error = Mismatch>,
            $($rule: nom::Parser<&'a str, Error = Mismatch>),*)?
        {
            const COUNT: usize = <[&str]>::len(&[$(stringify!($first) $(, stringify!($rule))*)?]);
            type Output = ($($first::Output $(, $rule::Output)*)?);

            fn read(&mut self, reader: &mut Reader<'a>) -> Read<Self::Output> {
                let ($($first, $($rule),*)?) = self;
                Ok(($(reader.hole($first)? $(, reader.hole($rule)?)*)?))
            }
        }
        $(tuples!($($rule)*);)?
    };
}

tuples!(A B C D E F G H I J K L);
