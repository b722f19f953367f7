//! Building a day's program, and asking it for answers.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use serde_json::Value;

use crate::output::{Progress, excerpt};
use crate::process::{self, Ending, Run};
use crate::workspace::Day;

pub struct Program(PathBuf);

pub enum Outcome {
    Solved { answer: String, seconds: f64 },
    Failed { error: String },
    NotWritten,
    Absent,
}

/// What comes of one part on one input.
pub struct Solution {
    pub outcome: Outcome,
    pub parse_seconds: f64,
    pub is_example: bool,
}

/// The last line of a day's `--json`.
struct Report {
    example: bool,
    parse_seconds: f64,
    parts: Vec<Outcome>,
}

impl Program {
    pub fn build(day: Day) -> Result<Self> {
        ensure!(day.has_crate(), "there is no {day} crate: `cargo xtask new {}` makes one", day.0);
        let mut cargo = process::cargo();
        cargo.args(["build", "--release"]).stderr(Stdio::inherit());
        build(cargo, day)
    }

    /// The program that `cargo run` starts, which is likely to be built already.
    pub fn build_quietly(day: Day) -> Result<Self> {
        let mut cargo = process::cargo();
        cargo.args(["build", "--offline"]);
        build(cargo, day)
    }

    pub fn solve(&self, input: &Path, part: Part, limit: Duration) -> Result<Solution> {
        let run = self.run(input.as_os_str(), Some(part), &["--json"], limit)?;
        let solution = report(&run).and_then(|mut report| {
            let (parse_seconds, is_example) = (report.parse_seconds, report.example);
            Some(Solution { outcome: report.parts.pop()?, parse_seconds, is_example })
        });
        Ok(solution.unwrap_or_else(|| Solution {
            outcome: Outcome::Failed { error: why_no_report(&run) },
            parse_seconds: 0.0,
            is_example: false,
        }))
    }

    /// Whether one of the worked examples has this `answer`, in either part.
    pub fn example_gives(&self, answer: &str, limit: Duration) -> Result<bool> {
        let run = self.run("--example".as_ref(), None, &["--json"], limit)?;
        let mut outcomes = report(&run).into_iter().flat_map(|report| report.parts);
        Ok(outcomes
            .any(|it| matches!(it, Outcome::Solved { answer: given, .. } if given == answer)))
    }

    /// The table of `--explain`, if the day has one.
    pub fn explain(
        &self,
        input: &Path,
        part: Option<Part>,
        limit: Duration,
    ) -> Result<Option<String>> {
        let print = |flags: &[&str]| self.run(input.as_os_str(), part, flags, limit);
        // In the text alone, a day's debug prints could pass for a table.
        if !print(&["--explain", "--json"])?.stdout.contains(r#""working":"#) {
            return Ok(None);
        }
        let text = print(&["--explain"])?.stdout;
        Ok(text.rsplit_once("\n\n").map(|(_, table)| table.trim_end().to_owned()))
    }

    fn run(
        &self,
        input: &OsStr,
        part: Option<Part>,
        flags: &[&str],
        limit: Duration,
    ) -> Result<Run> {
        let mut command = process::command(&self.0);
        command.arg(input).args(flags).args(part.map(|part| format!("--part={part}")));
        process::run(command, limit)
    }
}

fn build(mut cargo: Command, day: Day) -> Result<Program> {
    let _progress = Progress::show(&format!("Building {day}"));
    cargo.args(["--quiet", "--keep-going", "--message-format=json-render-diagnostics"]);
    let output = cargo.arg("--manifest-path").arg(day.file("Cargo.toml")).output();
    let messages = output.context("cannot start cargo")?.stdout;
    let program = String::from_utf8_lossy(&messages).lines().find_map(executable);
    program.map(Program).with_context(|| format!("{day} does not compile"))
}

/// The program that a message from cargo names. It is up to date, which one found on disk may not be.
pub fn executable(message: &str) -> Option<PathBuf> {
    let message: Value = serde_json::from_str(message).ok()?;
    let source = Path::new(message["target"]["src_path"].as_str()?);
    source.ends_with("src/main.rs").then_some(message["executable"].as_str()?.into())
}

fn outcome(part: &Value) -> Option<Outcome> {
    Some(match part["status"].as_str()? {
        "solved" => {
            let answer = part["answer"].as_str()?;
            // Blanks around an answer do not count, unless it is a picture.
            let answer = if answer.trim().contains('\n') { answer } else { answer.trim() };
            Outcome::Solved { answer: answer.to_owned(), seconds: part["seconds"].as_f64()? }
        }
        "failed" => Outcome::Failed { error: part["error"].as_str()?.to_owned() },
        "not written" => Outcome::NotWritten,
        _ => Outcome::Absent,
    })
}

fn report(run: &Run) -> Option<Report> {
    let Ending::Exited(_) = run.ending else { return None };
    let report: Value = serde_json::from_str(run.stdout.lines().next_back()?).ok()?;
    Some(Report {
        example: report["example"].as_bool()?,
        parse_seconds: report["parse_seconds"].as_f64()?,
        parts: report["parts"].as_array()?.iter().map(outcome).collect::<Option<_>>()?,
    })
}

fn why_no_report(run: &Run) -> String {
    let last_words = run.stderr.trim_end().lines().next_back();
    match (run.ending, last_words.filter(|line| !line.starts_with("Input: "))) {
        (Ending::Exited(status), _) if status.success() => "ended without an answer".to_owned(),
        (Ending::Exited(_), Some(last)) => format!("{}: {}", run.ending, excerpt(last)),
        (ending, _) => ending.to_string(),
    }
}
