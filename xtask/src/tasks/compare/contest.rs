//! Running both solvers on one input, and judging their answers.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, Text, meaning};
use itertools::Itertools;
use tempfile::TempDir;

use super::answers::{self, Answer};
use super::solver::Solver;
use crate::process::{Ending, Run};
use crate::program::Program;

const ADVICE_TO_OMIT: &str = "add --part to compare the other alone";

pub struct Contest<'a> {
    pub ours: Program,
    pub theirs: Solver<'a>,
    /// The one part to compare, or `None` for all that the day has.
    pub part: Option<Part>,
    pub limit: Duration,
    pub scratch: TempDir,
}

pub enum Judgement {
    /// Our solver has no answer, for this reason.
    Refused(String),
    Agreed,
    Differed(Difference),
}

pub struct Difference {
    pub failure: Failure,
    pub answers: Vec<Answer>,
    pub has_labels: bool,
    pub run: Run,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// Holds the first part whose answers differ.
    Wrong(Part),
    NoAnswer,
    /// Holds how the solver ended, and the words that tell one crash from another.
    Stopped(Ending, String),
}

impl Contest<'_> {
    pub fn compared_parts(&self) -> Vec<Part> {
        self.part.map_or(Part::BOTH.into(), |part| vec![part])
    }

    /// The parts of `text` that our solver answers, whether they are compared or not.
    pub fn solved_parts(&self, text: &Text) -> Result<Vec<Part>> {
        let input = self.write(text.for_day())?;
        let mut parts = Vec::new();
        for part in Part::BOTH {
            if let (Outcome::Solved(_), _) = self.ours.answer(&input, text, part, self.limit)? {
                parts.push(part);
            }
        }
        Ok(parts)
    }

    /// Runs the other solver on `text`, provided that ours answers all these `parts` of it.
    pub fn judge(&self, text: &Text, parts: &[Part]) -> Result<Judgement> {
        let input = self.write(text.for_day())?;
        let mut answers = Vec::new();
        for &part in parts {
            let (outcome, _) = self.ours.answer(&input, text, part, self.limit)?;
            match outcome {
                Outcome::Solved(ours) if self.compared_parts().contains(&part) => {
                    let ours = meaning(&ours);
                    let is_word = ours.split_whitespace().count() == 1;
                    ensure!(is_word, "our answer to part {part} is not one word; {ADVICE_TO_OMIT}");
                    answers.push(Answer { part, ours, theirs: None });
                }
                Outcome::Failed(error) => {
                    let why = error.replace(&format!("{}:", input.display()), "line ");
                    return Ok(Judgement::Refused(why));
                }
                Outcome::NotWritten => {
                    bail!("our part {part} is not written yet; {ADVICE_TO_OMIT}")
                }
                Outcome::Absent if self.part.is_some() => bail!("the day has no part {part}"),
                Outcome::Solved(_) | Outcome::Absent => {}
            }
        }
        let difference = self.run_theirs(&input, answers)?;
        Ok(difference.map_or(Judgement::Agreed, Judgement::Differed))
    }

    /// Whether the other solver fails on all of these `texts` just as it did in `difference`.
    pub fn ignores_input<'t>(
        &self,
        difference: &Difference,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Result<bool> {
        let Difference { failure, answers, run, .. } = difference;
        if matches!(run.ending, Ending::TimedOut(_) | Ending::Flooded) {
            return Ok(false);
        }
        for text in texts {
            let again = self.run_theirs(&self.write(text)?, answers.clone())?;
            if !again.is_some_and(|it| it.failure == *failure && it.answers == *answers) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn run_theirs(&self, input: &Path, mut answers: Vec<Answer>) -> Result<Option<Difference>> {
        let run = self.theirs.run(input, self.limit)?;
        let has_ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
        let has_labels = has_ended_well && answers::read(&run.stdout, &mut answers);
        let failure = if !has_ended_well {
            Failure::Stopped(run.ending, kind_of_crash(&run))
        } else if answers.iter().any(|answer| answer.theirs.is_none()) {
            Failure::NoAnswer
        } else if let Some(wrong) = answers.iter().find(|it| it.theirs.as_ref() != Some(&it.ours)) {
            Failure::Wrong(wrong.part)
        } else {
            return Ok(None);
        };
        Ok(Some(Difference { failure, answers, has_labels, run }))
    }

    fn write(&self, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("input.txt");
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// The exceptions that a crash names, such as `KeyError`, or the place of a Rust panic.
fn kind_of_crash(run: &Run) -> String {
    // What a run has printed when it is cut short is a matter of chance.
    let Ending::Exited(_) = run.ending else { return String::new() };
    let words = run.stderr.split_whitespace().map(|word| word.trim_end_matches(':'));
    let is_telling = |word: &&str| {
        word.ends_with("Error") || word.ends_with("Exception") || word.contains(".rs:")
    };
    words.filter(is_telling).unique().join(" ")
}
