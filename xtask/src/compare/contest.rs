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
    pub command: &'a [OsString],
    /// Where the other solver runs.
    pub folder: &'a Path,
    /// The one part to compare, or `None` for all that the day has.
    pub part: Option<Part>,
    pub limit: Duration,
    pub scratch: TempDir,
}

pub enum Judgement {
    /// Why our solver has no answer.
    Refused(String),
    Agreed,
    Differed(Difference),
}

pub struct Difference {
    pub failure: Failure,
    pub answers: Vec<Answer>,
    pub run: Run,
}

pub struct Answer {
    pub part: Part,
    pub ours: String,
    pub theirs: Option<String>,
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    /// With the first part whose answers differ.
    Wrong(Part),
    NoAnswer,
    /// With whatever tells one crash from another.
    Stopped(Ending, String),
}

impl Contest<'_> {
    pub fn compared_parts(&self) -> Vec<Part> {
        self.part.map_or(vec![Part::One, Part::Two], |part| vec![part])
    }

    /// The parts of `text` that our solver answers, whether they are compared or not.
    pub fn solved_parts(&self, text: &str) -> Result<Vec<Part>> {
        let input = self.write(text)?;
        let mut parts = Vec::new();
        for part in [Part::One, Part::Two] {
            if let Outcome::Solved { .. } = self.ours.solve(&input, part, self.limit)?.outcome {
                parts.push(part);
            }
        }
        Ok(parts)
    }

    /// Runs the other solver on `text`, provided that ours answers all these `parts` of it.
    pub fn judge(&self, text: &str, parts: &[Part]) -> Result<Judgement> {
        let input = self.write(text)?;
        let mut answers = Vec::new();
        for &part in parts {
            match self.ours.solve(&input, part, self.limit)?.outcome {
                Outcome::Solved { answer: ours, .. } if self.compared_parts().contains(&part) => {
                    let is_token = ours.split_whitespace().count() == 1;
                    ensure!(
                        is_token,
                        "our answer to part {part} is not one word; --part can omit it"
                    );
                    answers.push(Answer { part, ours, theirs: None });
                }
                Outcome::Failed { error } => {
                    let why = error.replace(&format!("{}:", input.display()), "line ");
                    return Ok(Judgement::Refused(why));
                }
                Outcome::NotWritten => {
                    bail!("our part {part} is not written yet; --part can omit it")
                }
                Outcome::Absent if self.part.is_some() => bail!("the day has no part {part}"),
                Outcome::Solved { .. } | Outcome::Absent => {}
            }
        }
        let run = self.run_theirs(&input)?;
        let failure = if !matches!(run.ending, Ending::Exited(status) if status.success()) {
            Failure::Stopped(run.ending, kind_of_crash(&run))
        } else if !read_answers(&run.stdout, &mut answers) {
            Failure::NoAnswer
        } else if let Some(wrong) = answers.iter().find(|it| it.theirs.as_ref() != Some(&it.ours)) {
            Failure::Wrong(wrong.part)
        } else {
            return Ok(Judgement::Agreed);
        };
        Ok(Judgement::Differed(Difference { failure, answers, run }))
    }

    fn run_theirs(&self, input: &Path) -> Result<Run> {
        let [program, args @ ..] = self.command else { bail!("no command was given") };
        // Platforms disagree on where a relative path to a program starts.
        let is_path = Path::new(program).components().count() > 1;
        let program = if is_path { self.folder.join(program) } else { program.into() };
        let mut command = process::command(program);
        command.current_dir(self.folder);
        command.args(args.iter().map(|arg| if arg == "{}" { input.as_os_str() } else { arg }));
        if !args.iter().any(|arg| arg == "{}") {
            command.stdin(File::open(input)?);
        }
        process::run(command, self.limit)
    }

    fn write(&self, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("input.txt");
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// Takes the last token on each of the last lines, and says whether every part has an answer.
/// Where ours is a whole number, theirs must be one.
fn read_answers(stdout: &str, answers: &mut [Answer]) -> bool {
    let is_number = |token: &str| {
        let digits = token.strip_prefix('-').unwrap_or(token);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let tokens = stdout.lines().rev().filter_map(|line| line.split_whitespace().next_back());
    for (answer, token) in answers.iter_mut().rev().zip(tokens) {
        answer.theirs = (is_number(token) || !is_number(&answer.ours)).then(|| token.to_owned());
    }
    answers.iter().all(|answer| answer.theirs.is_some())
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
