//! Building a day's program, and asking it for answers.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::output::{Progress, excerpt};
use crate::process::{self, Ending, Run};
use crate::workspace::Day;

pub struct Program(PathBuf);

#[derive(Deserialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    Solved {
        #[serde(deserialize_with = "trimmed")]
        answer: String,
        seconds: f64,
    },
    Failed {
        error: String,
    },
    #[serde(rename = "not written")]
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
#[derive(Deserialize)]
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
    // Cargo names only what this build made or found fresh, so a stale program is never run.
    let program = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let source = Path::new(message["target"]["src_path"].as_str()?);
        let program = Program(message["executable"].as_str()?.into());
        source.ends_with("src/main.rs").then_some(program)
    };
    let program = String::from_utf8_lossy(&messages).lines().find_map(program);
    program.with_context(|| format!("{day} does not compile"))
}

/// Blanks around an answer do not count, unless it is a picture.
fn trimmed<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    let answer = String::deserialize(json)?;
    Ok(if answer.trim().contains('\n') { answer } else { answer.trim().to_owned() })
}

fn report(run: &Run) -> Option<Report> {
    let Ending::Exited(_) = run.ending else { return None };
    serde_json::from_str(run.stdout.lines().next_back()?).ok()
}

fn why_no_report(run: &Run) -> String {
    let last_words = run.stderr.trim_end().lines().next_back();
    match (run.ending, last_words.filter(|line| !line.starts_with("Input: "))) {
        (Ending::Exited(status), _) if status.success() => "ended without an answer".to_owned(),
        (Ending::Exited(_), Some(last)) => format!("{}: {}", run.ending, excerpt(last)),
        (ending, _) => ending.to_string(),
    }
}
