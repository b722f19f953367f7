//! The cheap error that rules pass about while parsing.

use std::fmt;

use nom::error::{ContextError, ErrorKind, FromExternalError};

use super::blanks::skip_blanks;
use super::expected::{Expected, describe_all};
use super::trail::{self, FURTHEST};
use crate::fault::{ParseError, offset_in};

/// The error of a [`Rule`](super::Rule). It is `Copy`, so that trying a rule and backing out costs
/// little. [`all`](super::all) turns it into a [`ParseError`].
#[derive(Clone, Copy)]
pub struct Mismatch {
    pub(super) address: usize,
    pub(super) expected: Expected,
    /// Where this rule's own choices start, among those on the trail.
    place: usize,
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

    /// Every mismatch is noted on the trail, so make none in advance.
    #[inline(always)]
    pub(super) fn at(self, rest: &str) -> Mismatch {
        let address = trail::address(rest);
        Mismatch { address, expected: self, place: trail::note(address, self) }
    }
}

impl Mismatch {
    /// The error of a parse of `text` that ended with this.
    #[cold]
    pub(super) fn locate(self, text: &str) -> ParseError {
        let is_further = FURTHEST.get() >= self.address && !self.expected.is_verdict();
        match offset_in(text, FURTHEST.get()).filter(|_| is_further) {
            Some(offset) => {
                ParseError::at(text, offset, describe_all(&trail::choices_at(FURTHEST.get())))
            }
            None => {
                let offset = offset_in(text, self.address).unwrap_or(text.len());
                ParseError::at(text, offset, self.expected.describe())
            }
        }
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
        Expected::from(kind).at(rest)
    }

    #[inline]
    fn from_char(rest: &str, c: char) -> Self {
        if matches!(c, '\n' | '\r') { Expected::LineEnd } else { Expected::Char(c) }.at(rest)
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
    /// Names a rule that failed on its first token. A later fault is more precise as it is.
    #[inline]
    fn add_context(input: &str, what: &'static str, inner: Self) -> Self {
        let Self { address, expected, place } = inner;
        let is_bad_value = expected.is_verdict() && !matches!(expected, Expected::NotNegative);
        if is_bad_value || address > trail::address(skip_blanks(input)) {
            return inner;
        }
        trail::forget(address, place);
        trail::note(address, Expected::Thing(what));
        Self { expected: Expected::Thing(what), ..inner }
    }
}

impl<E> FromExternalError<&str, E> for Mismatch {
    fn from_external_error(rest: &str, _: ErrorKind, _: E) -> Self {
        Expected::Valid.at(skip_blanks(rest))
    }
}
