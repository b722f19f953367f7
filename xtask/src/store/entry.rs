//! One answer in the record, and what is known of it.

use std::cmp::Ordering;
use std::fmt;

use Verdict::*;
use aoc_common::Part;
use serde::{Deserialize, Serialize};

use super::input::Fingerprint;
use crate::puzzle::Puzzle;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    year: i16,
    day: u8,
    part: u8,
    /// The site's input for a verdict of the site's, and the saved one for `all --record`. Versions 1
    /// and 2 filed a verdict under the saved one too, or under none.
    pub(super) input: Option<Fingerprint>,
    pub answer: String,
    pub verdict: Verdict,
}

impl Entry {
    pub(super) fn new(
        Puzzle { year, day, .. }: Puzzle,
        part: Part,
        input: Option<Fingerprint>,
        answer: &str,
        verdict: Verdict,
    ) -> Self {
        Self { year, day, part: part as u8, input, answer: answer.to_owned(), verdict }
    }

    pub(super) fn is_for(&self, puzzle: Puzzle, part: Part) -> bool {
        (self.year, self.day, self.part) == (puzzle.year, puzzle.day, part as u8)
            // A record may hold an empty answer. That is no answer, so it must block no real one.
            && !self.answer.trim().is_empty()
    }

    /// Whether the site's verdict on this entry shows `answer` to be wrong. The same number with other
    /// zeros in front is another answer.
    pub fn rules_out(&self, answer: &str) -> bool {
        let number = |text: &str| text.parse::<i128>().ok();
        let order = number(answer).zip(number(&self.answer)).map(|(new, old)| new.cmp(&old));
        let is_same = answer == self.answer;
        match self.verdict {
            Wrong => is_same,
            TooHigh => is_same || order.is_some_and(Ordering::is_gt),
            TooLow => is_same || order.is_some_and(Ordering::is_lt),
            Right | Unconfirmed => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    Wrong,
    TooHigh,
    TooLow,
    /// Stored by `all --record`, and never judged by the site.
    Unconfirmed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Right => "right",
            Wrong => "wrong",
            TooHigh => "too high",
            TooLow => "too low",
            Unconfirmed => "unconfirmed",
        })
    }
}
