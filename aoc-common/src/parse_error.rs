//! The error for a fault: the place where a text breaks its grammar.

use std::fmt;

use itertools::Itertools;

/// How many characters of the line to keep on either side of a fault.
const REACH: usize = 60;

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
    pub(crate) is_on_first_line: bool,
    /// Advice for the case that the grammar is at fault, and not the text.
    pub(crate) help: Option<&'static str>,
    /// Whether the text has the right shape here, and only its value is refused.
    pub(crate) is_refusal: bool,
    /// What the day has added with anyhow's `context`.
    pub(crate) context: Option<String>,
    address: usize,
}

impl ParseError {
    /// The error for a fault at the byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, expected: String) -> Self {
        let (before, after) = text.split_at(offset);
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let (above, left) = before.rsplit_once(['\n', '\r']).unwrap_or(("", before));
        let right = after.split(['\n', '\r']).next().unwrap_or(after);
        let start = left.char_indices().nth_back(REACH).map(|(start, c)| start + c.len_utf8());
        let end = right.char_indices().nth(REACH).map(|(end, _)| end);
        let excerpt = Box::new([
            start.map_or_else(|| left.to_owned(), |start| format!("…{}", &left[start..])),
            end.map_or_else(|| right.to_owned(), |end| format!("{}…", &right[..end])),
        ]);
        Self {
            line: line_ends + 1,
            column: left.chars().count() + 1,
            expected,
            excerpt,
            is_on_first_line: above.trim().is_empty(),
            help: None,
            is_refusal: false,
            context: None,
            address: after.as_ptr().addr(),
        }
    }

    /// The fault behind `error` as a place in `text`, which a day may have parsed piece by piece.
    pub(crate) fn find(error: &anyhow::Error, text: &str) -> Option<Self> {
        let &Self { ref expected, help, is_refusal, address, .. } = error.downcast_ref()?;
        let context = error.chain().take_while(|cause| !cause.is::<Self>()).join(": ");
        let context = Some(context).filter(|context| !context.is_empty());
        let offset = offset_in(text, address)?;
        Some(Self { help, is_refusal, context, ..Self::at(text, offset, expected.clone()) })
    }
}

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
