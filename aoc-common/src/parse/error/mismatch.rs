//! The cheap error that rules pass about while parsing.

use std::fmt;

use nom::error::{ContextError, ErrorKind, FromExternalError};

use super::expected::{Expected, describe_choices};
use super::trail::{self, start_address};
use crate::parse::blanks::{is_line_over, skip_blanks, trim_end_blanks};
use crate::parse_error::{ParseError, offset_in};

const HELP_FOR_BLANK_LINE: &str =
    "a token skips no blank line: put its rule into `line` or `block`";
const HELP_FOR_RANGE: &str =
    "if the input is right, the number needs a wider type, or a signed one";

/// The error of a [`Rule`](crate::parse::Rule). It is `Copy`, so that trying a rule and backing out costs
/// little. [`all`](crate::parse::all) turns it into a [`ParseError`].
#[derive(Clone, Copy)]
pub struct Mismatch {
    address: usize,
    expected: Expected,
    /// Where `expected` stands among the trail's choices. A `context` replaces those from here on.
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

    /// Notes that this could have come at the start of `rest`, for a rule that stops there without
    /// failing. If the next rule fails at that place, its error names this too.
    #[inline(always)]
    pub(crate) fn note_as_choice(self, rest: &str) {
        trail::note(start_address(rest), self);
    }

    /// A mismatch at the start of `rest`. Making one notes it on the trail.
    #[inline(always)]
    fn at(self, rest: &str) -> Mismatch {
        let address = start_address(rest);
        Mismatch { address, expected: self, index: trail::note(address, self) }
    }
}

impl Mismatch {
    /// The error to show for a parse of `text` that ended with this mismatch.
    #[cold]
    pub(crate) fn into_parse_error(self, text: &str) -> ParseError {
        let (offset, choices) = self.place_to_blame(text);
        let mut error = ParseError::at(text, offset, describe_choices(&choices));
        error.is_refusal = choices.iter().any(|choice| choice.is_refusal());

        let is_out_of_range = |it: &_| matches!(it, Expected::InRange(_) | Expected::NotNegative);
        if let Some(help) = trail::help_at(start_address(text) + offset) {
            error.help = Some(help);
        } else if choices.iter().any(is_out_of_range) {
            error.help = Some(HELP_FOR_RANGE);
        } else if self.is_at_blank_line(text) {
            error.help = Some(HELP_FOR_BLANK_LINE);
        }
        error
    }

    /// The offset in `text` that the error should point at, and all that could have come there. That
    /// is the furthest place that any rule reached, unless this mismatch has a message of its own.
    fn place_to_blame(self, text: &str) -> (usize, Vec<Expected>) {
        let furthest = trail::furthest();
        if furthest >= self.address
            && !self.expected.hides_other_choices()
            && let Some(offset) = offset_in(text, furthest)
        {
            return (offset, trail::choices_at(furthest));
        }
        (self.offset(text), vec![self.expected])
    }

    fn is_at_blank_line(self, text: &str) -> bool {
        let (before, after) = text.split_at(self.offset(text));
        trim_end_blanks(before).ends_with('\n') && is_line_over(after)
    }

    /// Where this is in `text`. A mismatch in some other string counts as at the end.
    fn offset(self, text: &str) -> usize {
        offset_in(text, self.address).unwrap_or(text.len())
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

    /// Of two branches of an `alt` that both failed, keeps the one that got further.
    #[inline]
    fn or(self, other: Self) -> Self {
        if other.address > self.address { other } else { self }
    }
}

impl ContextError<&str> for Mismatch {
    /// Uses the context's words if the rule failed on its first token. A fault further in, or a value
    /// that was read and refused, keeps its own words, which say more.
    #[inline]
    fn add_context(input: &str, what: &'static str, inner: Self) -> Self {
        let Self { address, expected, index } = inner;
        let is_bad_value =
            expected.hides_other_choices() && !matches!(expected, Expected::NotNegative);
        if is_bad_value || address > start_address(skip_blanks(input)) {
            return inner;
        }
        let expected = Expected::Thing(what);
        trail::forget_choices_from(address, index);
        trail::note(address, expected);
        Self { expected, ..inner }
    }
}

impl<E> FromExternalError<&str, E> for Mismatch {
    fn from_external_error(rest: &str, _: ErrorKind, _: E) -> Self {
        Expected::Valid.at(skip_blanks(rest))
    }
}
