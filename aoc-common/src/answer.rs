//! The forms that one answer can take.

use itertools::Itertools;

use crate::letters::letters;

/// What an answer says, however it is laid out: the letters that it draws, or else its bare text.
pub fn meaning(answer: &str) -> String {
    let bare = bare(answer);
    letters(&bare).unwrap_or(bare)
}

/// An answer without the blank lines around it, its trailing blanks, or the indentation that all
/// its lines share. So a picture may be indented like the code that states it.
pub(crate) fn bare(answer: &str) -> String {
    let lines = answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    let indentation = |line: &str| line.chars().position(|c| !c.is_whitespace());
    let shared = lines.clone().filter_map(indentation).min().unwrap_or(0);
    lines.map(|line| String::from_iter(line.chars().skip(shared))).join("\n")
}

/// The text of a literal in `main!`. The `value` of a number has lost the zeros that its `source`
/// starts with, and they are part of the answer.
pub fn as_typed(value: &'static str, source: &str) -> &'static str {
    let digits = source.split(['i', 'u']).next().unwrap_or(source).replace(['_', ' '], "");
    if digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-')) {
        digits.leak()
    } else {
        value
    }
}
