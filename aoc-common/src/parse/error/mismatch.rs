//! The cheap error that rules pass about while parsing.

use std::fmt;

use nom::error::{ContextError, ErrorKind, FromExternalError};

use super::expected::{Expected, describe_all};
use super::trail::{self, start};
use crate::parse::blanks::{is_line_over, skip_blanks, trim_end_blanks};
use crate::parse_error::{ParseError, offset_in};

const AT_BLANK_LINE: &str = "a token skips no blank line: put its rule into `line` or `block`";
const DOES_NOT_FIT: &str = "if the input is right, the number needs a wider type, or a signed one";

/// The error of a [`Rule`](crate::parse::Rule). It is `Copy`, so that trying a rule and backing out costs
/// little. [`all`](crate::parse::all) turns it into a [`ParseError`].
#[derive(Clone, Copy)]
pub struct Mismatch {
    address: usize,
    expected: Expected,
    /// The index of its choice on the trail, so that a `context` can replace the choices from there.
    index: usize,
}

impl Expected {
    /// A mismatch at the start of `rest` that lets another rule be tried.
    #[inline(always)]
    pub(crate) fn error(self, rest: &str) -> nom::Err<Mismatch> {
        nom::Err::Error(self.at(rest))
    }

    /// A mismatch at the start of `rest` that ends the parse.
    #[inline(always)]
    pub(crate) fn failure(self, rest: &str) -> nom::Err<Mismatch> {
        nom::Err::Failure(self.at(rest))
    }

    /// A mismatch at the start of `rest`. Making one notes it on the trail, even if it is never used.
    #[inline(always)]
    pub(crate) fn at(self, rest: &str) -> Mismatch {
        let address = start(rest);
        Mismatch { address, expected: self, index: trail::with(|trail| trail.note(address, self)) }
    }
}

impl Mismatch {
    /// The error of a parse of `text` that ended with this.
    #[cold]
    pub(crate) fn locate(self, text: &str) -> ParseError {
        let (furthest, help) = trail::with(|trail| (trail.furthest, trail.help));
        let offset = offset_in(text, self.address).unwrap_or(text.len());
        let is_further = furthest >= self.address && !self.expected.is_verdict();
        let (at, choices) = match offset_in(text, furthest).filter(|_| is_further) {
            Some(at) => (at, trail::choices_at(furthest)),
            None => (offset, vec![self.expected]),
        };
        let mut error = ParseError::at(text, at, describe_all(&choices));
        error.is_refusal = choices.iter().any(|choice| choice.is_refusal());
        let does_not_fit = |it: &_| matches!(it, Expected::InRange(_) | Expected::NotNegative);
        let (before, after) = text.split_at(offset);
        let is_at_blank_line = trim_end_blanks(before).ends_with('\n') && is_line_over(after);
        error.help = match help {
            Some((address, help)) if address == start(text) + at => Some(help),
            _ if choices.iter().any(does_not_fit) => Some(DOES_NOT_FIT),
            _ => is_at_blank_line.then_some(AT_BLANK_LINE),
        };
        error
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mismatch").field("expected", &self.expected.describe()).finish()
    }
}

impl nom::error::ParseError<&str> for Mismatch {
    #[inline]
    fn from_error_kind(rest: &str, kind: ErrorKind) -> Self {
        use ErrorKind::{MapOpt, MapRes, Not, Verify};
        let is_refusal = matches!(kind, MapOpt | MapRes | Not | Verify);
        if is_refusal { Expected::Valid } else { Expected::Nom(kind) }.at(rest)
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
        if other.address > self.address { other } else { self }
    }
}

impl ContextError<&str> for Mismatch {
    /// Uses the context's words if the rule failed on its first token. A later fault keeps its own.
    #[inline]
    fn add_context(input: &str, what: &'static str, inner: Self) -> Self {
        let Self { address, expected, index } = inner;
        let is_bad_value = expected.is_verdict() && !matches!(expected, Expected::NotNegative);
        if is_bad_value || address > start(skip_blanks(input)) {
            return inner;
        }
        let expected = Expected::Thing(what);
        trail::with(|trail| trail.forget(address, index));
        trail::with(|trail| trail.note(address, expected));
        Self { expected, ..inner }
    }
}

impl<E> FromExternalError<&str, E> for Mismatch {
    fn from_external_error(rest: &str, _: ErrorKind, _: E) -> Self {
        Expected::Valid.at(skip_blanks(rest))
    }
}
