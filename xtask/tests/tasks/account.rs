//! What the site knows of one user, and how it replies. Every puzzle is the one of [`BYTES`].
//!
//! [`BYTES`]: crate::scratch::BYTES

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::stand_in::{PART_ONE, ok, page, verdict};

#[derive(Default)]
pub struct Account {
    /// The input of each puzzle, by its path, such as `/2023/day/5`.
    pub inputs: HashMap<String, String>,
    pub stars: HashMap<String, usize>,
    /// The answers that a page shows, for a puzzle that is not the usual one.
    pub shown_answers: HashMap<String, [i64; 2]>,
    /// A wrong answer sets this, and only the test ends it.
    pub is_locked_out: bool,
}

/// An input's length, and the sum of each byte times its place.
pub fn answers_to(input: &str) -> [i64; 2] {
    let weighted = (1..).zip(input.bytes()).map(|(place, byte)| place * i64::from(byte));
    [input.len() as i64, weighted.sum()]
}

impl Account {
    pub fn input(&self, puzzle: &str) -> Option<String> {
        Some(ok(self.inputs.get(puzzle)?))
    }

    pub fn page(&self, puzzle: &str) -> Option<String> {
        let answers = answers_to(self.inputs.get(puzzle)?);
        let answers = self.shown_answers.get(puzzle).unwrap_or(&answers);
        let [one, two] =
            answers.map(|it| format!("<p>Your puzzle answer was <code>{it}</code>.</p>"));
        let part_two = "<article class=\"day-desc\"><p>Now multiply.</p></article>";
        Some(page(&match self.stars.get(puzzle) {
            None | Some(0) => PART_ONE.to_owned(),
            Some(1) => [PART_ONE, &one, part_two].concat(),
            Some(_) => [PART_ONE, &one, part_two, &two].concat(),
        }))
    }

    /// `is_anyones` says whether the `answer` is right for the input of some account.
    pub fn judge(
        &mut self,
        puzzle: &str,
        level: usize,
        answer: i64,
        is_anyones: bool,
    ) -> Option<String> {
        let right = answers_to(self.inputs.get(puzzle)?)[level - 1];
        let stars = self.stars.entry(puzzle.to_owned()).or_default();
        if self.is_locked_out {
            return Some(verdict("You gave an answer too recently.  You have 59s left to wait."));
        }
        if level != *stars + 1 {
            return Some(verdict("You don't seem to be solving the right level."));
        }
        let hint = match answer.cmp(&right) {
            Ordering::Equal => {
                *stars += 1;
                return Some(verdict("That's the right answer!"));
            }
            Ordering::Greater => "too high",
            Ordering::Less => "too low",
        };
        self.is_locked_out = true;
        let curious = if is_anyones { "It's the right answer for someone else." } else { "" };
        Some(verdict(&format!(
            "That's not the right answer; your answer is {hint}.  {curious}  Please wait one minute."
        )))
    }
}
