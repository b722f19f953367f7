//! The cheap error that rules pass about while parsing.

use std::cmp::Ordering;

use nom::error::{ContextError, ErrorKind, FromExternalError};

use super::blanks::skip_blanks;
use super::rule::{Rule, inlined};
use crate::fault::{ParseError, offset_in};

/// The error of a [`Rule`]. It is `Copy`, so that trying a rule and backing out costs little.
/// [`all`](super::all) turns it into a [`ParseError`].
#[derive(Clone, Copy, Debug)]
pub struct Mismatch {
    /// An address rather than a length left, as a block's rule sees only part of the text.
    address: usize,
    expected: Expected,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Expected {
    Thing(&'static str),
    Literal(&'static str),
    Char(char),
    Nom(ErrorKind),
    /// Every branch of an `alt` failed at the same place.
    Alternative,
    /// The text is well formed, but its value is not allowed.
    Allowed(&'static str),
    InRange(fn() -> String),
}

impl Expected {
    /// A mismatch at the start of `rest` that lets another rule be tried.
    #[inline(always)]
    pub(super) fn error(self, rest: &str) -> nom::Err<Mismatch> {
        nom::Err::Error(self.at(rest))
    }

    /// A mismatch at the start of `rest` that ends the parse.
    #[inline(always)]
    pub(super) fn failure(self, rest: &str) -> nom::Err<Mismatch> {
        nom::Err::Failure(self.at(rest))
    }

    #[inline(always)]
    pub(super) fn at(self, rest: &str) -> Mismatch {
        Mismatch { address: rest.as_ptr().addr(), expected: self }
    }

    fn describe(self) -> String {
        match self {
            Self::Thing(what) | Self::Allowed(what) => what.to_owned(),
            Self::Literal(text) => format!("`{text}`"),
            Self::Char(c) => format!("`{}`", c.escape_debug()),
            Self::InRange(describe) => describe(),
            Self::Alternative => "one of the forms allowed here".to_owned(),
            Self::Nom(ErrorKind::Alpha) => "a letter".to_owned(),
            Self::Nom(ErrorKind::Digit) => "a digit".to_owned(),
            Self::Nom(ErrorKind::AlphaNumeric) => "a letter or a digit".to_owned(),
            Self::Nom(ErrorKind::Space | ErrorKind::MultiSpace) => "a space".to_owned(),
            Self::Nom(ErrorKind::CrLf) => "the end of the line".to_owned(),
            Self::Nom(kind) => format!("text that fits nom's `{}` rule", kind.description()),
        }
    }
}

impl Mismatch {
    #[cold]
    pub(super) fn locate(self, text: &str) -> ParseError {
        let offset = offset_in(text, self.address).unwrap_or(text.len());
        ParseError::at(text, offset, self.expected.describe())
    }
}

impl nom::error::ParseError<&str> for Mismatch {
    #[inline]
    fn from_error_kind(rest: &str, kind: ErrorKind) -> Self {
        Expected::Nom(kind).at(rest)
    }

    #[inline]
    fn from_char(rest: &str, c: char) -> Self {
        Expected::Char(c).at(rest)
    }

    #[inline]
    fn append(_: &str, _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// The branch that got furthest is the one that the text meant.
    #[inline]
    fn or(self, other: Self) -> Self {
        match self.address.cmp(&other.address) {
            Ordering::Greater => self,
            Ordering::Less => other,
            Ordering::Equal => Self { expected: Expected::Alternative, ..self },
        }
    }
}

impl ContextError<&str> for Mismatch {
    /// Names a rule that failed on its first token. A later fault is more precise as it is.
    #[inline]
    fn add_context(input: &str, what: &'static str, inner: Self) -> Self {
        let bad_value = matches!(inner.expected, Expected::Allowed(_) | Expected::InRange(_));
        if bad_value || inner.address > skip_blanks(input).as_ptr().addr() {
            return inner;
        }
        Self { expected: Expected::Thing(what), ..inner }
    }
}

impl<E> FromExternalError<&str, E> for Mismatch {
    fn from_external_error(rest: &str, _: ErrorKind, _: E) -> Self {
        Expected::Thing("a valid value").at(skip_blanks(rest))
    }
}

/// What `rule` reads, if it is `allowed`. If not, the parse ends there, expecting `what`.
///
/// ```
/// use aoc_common::parse::{self, check, number};
///
/// let die = || check("a throw from 1 to 6", number, |throw: &u8| (1..=6).contains(throw));
/// assert_eq!(parse::all("6", die())?, 6);
///
/// let error = parse::all("7", die()).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 1: expected a throw from 1 to 6");
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn check<'a, O>(
    what: &'static str,
    mut rule: impl Rule<'a, O>,
    mut allowed: impl FnMut(&O) -> bool,
) -> impl Rule<'a, O> {
    inlined(
        #[inline(always)]
        move |input| match rule.parse(input)? {
            (rest, value) if allowed(&value) => Ok((rest, value)),
            _ => Err(Expected::Allowed(what).failure(skip_blanks(input))),
        },
    )
}
