//! What the file in the place of a puzzle's input is.

use anyhow::{Context, Result};

use super::entry::Fingerprint;
use super::record::Record;
use crate::puzzle::Puzzle;

pub struct Input {
    /// What a day is to answer. The file may change, but this stays what was checked.
    pub text: String,
    pub fingerprint: Fingerprint,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// It is the input that the site gave.
    Site,
    /// The site gave another: this one is damaged, edited, or of another puzzle or account.
    Other,
    /// The site has not been asked yet.
    NotKnown,
}

impl Input {
    /// Fails if the file is missing, or is no puzzle input at all.
    pub fn read(puzzle: Puzzle, record: &Record) -> Result<Self> {
        let path = puzzle.input();
        let saved = aoc_common::load(&path).with_context(|| path.display().to_string())?;
        let Some(sites) = record.sites_input(puzzle) else {
            return Ok(Self::new(&saved, Origin::NotKnown));
        };
        // A paste may add blank lines. The day gets none of those, as its `parse` may count them.
        let readings = [without_blank_lines_around(&saved), &saved];
        Ok(match readings.into_iter().find(|text| Fingerprint::of(text) == *sites) {
            Some(text) => Self::new(text, Origin::Site),
            None => Self::new(&saved, Origin::Other),
        })
    }

    fn new(text: &str, origin: Origin) -> Self {
        Self { text: text.to_owned(), fingerprint: Fingerprint::of(text), origin }
    }
}

/// From the start of the first line that has something on it, to the end of the last.
fn without_blank_lines_around(text: &str) -> &str {
    let first_character = text.len() - text.trim_start().len();
    let start = text[..first_character].rfind('\n').map_or(0, |line_end| line_end + 1);
    let after_last_character = text.trim_end().len();
    match text[after_last_character..].find('\n') {
        Some(trailing_blanks) => &text[start..=after_last_character + trailing_blanks],
        None => &text[start..],
    }
}
