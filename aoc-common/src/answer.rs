//! The forms that one answer can take.

use itertools::Itertools;

use crate::letters::letters;

/// What an answer says, however it is laid out: the letters that it draws, or else its own text.
pub fn meaning(answer: &str) -> String {
    drawn_letters(answer).unwrap_or_else(|| without_margins(answer))
}

/// Whether an answer has several lines, which cannot be read as letters.
pub fn is_unread_picture(answer: &str) -> bool {
    meaning(answer).contains('\n')
}

/// The letters that an answer draws, if it is such a picture.
pub(crate) fn drawn_letters(answer: &str) -> Option<String> {
    letters(&without_margins(answer))
}

/// An answer without the blank lines around it, its trailing blanks, or the indentation that all
/// its lines share. So a picture may be indented like the code that states it.
pub(crate) fn without_margins(answer: &str) -> String {
    let lines = answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let indentation = |line: &str| line.chars().position(|c| !c.is_whitespace());
    let shared = lines.clone().filter_map(indentation).min().unwrap_or(0);
    lines.map(|line| String::from_iter(line.chars().skip(shared))).join("\n")
}

/// The answer that a literal in `main!` states, given its `value` and its `source` code. A decimal
/// number is taken from its source, as its value has lost any zeros in front: `007` is not `7`.
pub fn as_typed(value: &'static str, source: &str) -> &'static str {
    let without_suffix = source.split(['i', 'u']).next().unwrap_or(source);
    let digits = without_suffix.replace(['_', ' '], "");
    let is_decimal = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-'));
    if is_decimal { digits.leak() } else { value }
}
