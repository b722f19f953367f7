//! Both solvers on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use itertools::Itertools;
use tempfile::TempDir;

use crate::process::{self, Ending, Run};
use crate::program::{Outcome, Program};

pub struct Contest<'a> {
    pub ours: Program,
    /// The other solver's command, and the folder to run it in.
    pub theirs: (&'a [OsString], &'a Path),
    /// The one part to compare, or `None` for all that the day has.
    pub part: Option<Part>,
    pub limit: Duration,
    pub scratch: TempDir,
}

/// Our answers to one input, or why a part has none.
pub type Answers = Vec<(Part, Result<String, String>)>;

pub struct Difference {
    pub failure: Failure,
    /// Each part's answer from our solver, and from theirs if it gave one.
    pub answers: Vec<(Part, String, Option<String>)>,
    pub run: Run,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// The parts whose answers differ.
    Wrong(Vec<Part>),
    NoAnswer,
    /// With the word that starts its last complaint, which tells a `KeyError` from a `ValueError`.
    Stopped(Ending, String),
}

impl Failure {
    pub fn is_kept_by(&self, smaller: &Self) -> bool {
        match (self, smaller) {
            (Self::Wrong(parts), Self::Wrong(still_wrong)) => still_wrong.contains(&parts[0]),
            _ => self == smaller,
        }
    }
}

impl Contest<'_> {
    /// Our answers to those of the `parts` that the day has.
    pub fn our_answers(&self, text: &str, parts: &[Part]) -> Result<Answers> {
        let input = self.write(text)?;
        let mut answers = Vec::new();
        for &part in parts {
            let is_needed = self.part.is_none_or(|only| only == part);
            match self.ours.solve(&input, part, self.limit)?.outcome {
                Outcome::Solved { answer, .. } => answers.push((part, Ok(answer))),
                Outcome::Failed { error } => {
                    let error = error.replace(&format!("{}:", input.display()), "line ");
                    answers.push((part, Err(error)));
                }
                Outcome::NotWritten if is_needed => {
                    bail!("our part {part} is not written yet; --part chooses a part that is")
                }
                Outcome::Absent if self.part == Some(part) => bail!("the day has no part {part}"),
                Outcome::NotWritten | Outcome::Absent => {}
            }
        }
        Ok(answers)
    }

    /// Those of our `answers` that are to be compared, or why one is missing.
    pub fn compared(&self, answers: &Answers) -> Result<Vec<(Part, String)>, String> {
        let wanted = answers.iter().filter(|(part, _)| self.part.is_none_or(|only| only == *part));
        wanted.map(|(part, answer)| Ok((*part, answer.clone()?))).collect()
    }

    /// How the other solver departs from `ours` on `text`, if it does.
    pub fn difference(&self, text: &str, ours: Vec<(Part, String)>) -> Result<Option<Difference>> {
        for (part, answer) in &ours {
            let is_one_token = answer.split_whitespace().count() == 1;
            ensure!(is_one_token, "our answer to part {part} is not one word; --part can omit it");
        }
        let run = self.run_theirs(text)?;
        let has_finished = matches!(run.ending, Ending::Exited(status) if status.success());
        let theirs = their_answers(&run.stdout, &ours).filter(|_| has_finished);
        let failure = match &theirs {
            Some(theirs) => {
                let wrong = ours.iter().zip(theirs).filter(|((_, ours), theirs)| ours != *theirs);
                Failure::Wrong(wrong.map(|((part, _), _)| *part).collect())
            }
            None if has_finished => Failure::NoAnswer,
            None => Failure::Stopped(run.ending, complaint(&run)),
        };
        let mut theirs = theirs.into_iter().flatten();
        let answers = ours.into_iter().map(|(part, ours)| (part, ours, theirs.next())).collect();
        Ok((failure != Failure::Wrong(vec![])).then_some(Difference { failure, answers, run }))
    }

    fn run_theirs(&self, text: &str) -> Result<Run> {
        let ([program, args @ ..], folder) = self.theirs else { bail!("no command was given") };
        let input = self.write(text)?;
        // Platforms disagree on where a relative path to a program starts.
        let is_path = Path::new(program).components().count() > 1;
        let mut command =
            process::command(if is_path { folder.join(program) } else { program.into() });
        command.current_dir(folder);
        command.args(args.iter().map(|arg| if arg == "{}" { input.as_os_str() } else { arg }));
        if !args.iter().any(|arg| arg == "{}") {
            command.stdin(File::open(&input)?);
        }
        process::run(command, self.limit)
    }

    fn write(&self, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("input.txt");
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// The last token on each of the last lines. Where ours is a whole number, theirs must be one.
fn their_answers(stdout: &str, ours: &[(Part, String)]) -> Option<Vec<String>> {
    let is_number = |token: &str| {
        let digits = token.strip_prefix('-').unwrap_or(token);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let tokens = stdout.lines().rev().filter_map(|line| line.split_whitespace().next_back());
    let mut answers = tokens.take(ours.len()).map(str::to_owned).collect_vec();
    answers.reverse();
    let fits = ours.iter().zip(&answers).all(|((_, ours), it)| is_number(it) || !is_number(ours));
    (fits && answers.len() == ours.len()).then_some(answers)
}

fn complaint(run: &Run) -> String {
    // Where a run is cut short, its last line is a matter of chance.
    let Ending::Exited(_) = run.ending else { return String::new() };
    let last_line = run.stderr.trim_end().lines().next_back().unwrap_or_default();
    last_line.chars().take_while(|c| c.is_alphabetic()).collect()
}
