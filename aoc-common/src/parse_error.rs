//! The error for a fault: the place where a text breaks its grammar.

use std::fmt;

use itertools::Itertools;

/// How many characters of the line to keep on either side of a fault.
const EXCERPT_REACH: usize = 60;

/// Where a text is wrong, and what should have stood there.
///
/// ```
/// use aoc_common::parse::{self, ParseError, lines, number};
///
/// let error = parse::all("1\n  x", lines(number::<u8>)).unwrap_err();
/// let error: &ParseError = error.downcast_ref().unwrap();
/// assert_eq!((error.line, error.column, error.expected.as_str()), (2, 3, "a number"));
/// ```
#[derive(Clone)]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The words that follow "expected".
    pub expected: String,
    /// The line up to the fault and from it on, each cut short with `…` if it is long.
    /// It is boxed, or clippy would warn of a large error in each day that returns this type.
    pub(crate) excerpt: Box<[String; 2]>,
    /// Whether there is nothing but blank space before the fault.
    pub(crate) is_at_start: bool,
    /// Advice for the case that the grammar is at fault, and not the text.
    pub(crate) help: Option<&'static str>,
    /// Whether the text has the right shape here, and only its value is refused.
    pub(crate) is_refusal: bool,
    /// What the day has added with anyhow's `context`.
    pub(crate) context: Option<String>,
    /// Where the fault is in memory, which lets `find` place it in a larger text.
    address: usize,
}

impl ParseError {
    /// The error for a fault at the byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, expected: String) -> Self {
        let (before, after) = text.split_at(offset);
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let left = before.rsplit(['\n', '\r']).next().unwrap_or(before);
        let right = after.split(['\n', '\r']).next().unwrap_or(after);
        Self {
            line: line_ends + 1,
            column: left.chars().count() + 1,
            expected,
            excerpt: Box::new([cut_start(left), cut_end(right)]),
            is_at_start: before.trim().is_empty(),
            help: None,
            is_refusal: false,
            context: None,
            address: after.as_ptr().addr(),
        }
    }

    /// The fault behind `error`, if it has one in `text`. A day may have parsed only a piece of the
    /// text, so the line and column are counted anew from the start of the whole.
    pub(crate) fn find(error: &anyhow::Error, text: &str) -> Option<Self> {
        let &Self { ref expected, help, is_refusal, address, .. } = error.downcast_ref()?;
        let context = error.chain().take_while(|cause| !cause.is::<Self>()).join(": ");
        let context = if context.is_empty() { None } else { Some(context) };
        let offset = offset_in(text, address)?;
        Some(Self { help, is_refusal, context, ..Self::at(text, offset, expected.clone()) })
    }
}

/// The end of `text`, with `…` for what is beyond an excerpt's reach.
fn cut_start(text: &str) -> String {
    match text.char_indices().nth_back(EXCERPT_REACH) {
        Some((place, last_cut)) => format!("…{}", &text[place + last_cut.len_utf8()..]),
        None => text.to_owned(),
    }
}

/// The start of `text`, with `…` for what is beyond an excerpt's reach.
fn cut_end(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_REACH) {
        Some((place, _)) => format!("{}…", &text[..place]),
        None => text.to_owned(),
    }
}

/// The byte offset in `text` of a memory `address`, if that is within the text or at its end.
pub(crate) fn offset_in(text: &str, address: usize) -> Option<usize> {
    address.checked_sub(text.as_ptr().addr()).filter(|&offset| text.is_char_boundary(offset))
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: expected {}", self.line, self.column, self.expected)
    }
}

impl fmt::Debug for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseError({self})")
    }
}

impl std::error::Error for ParseError {}
