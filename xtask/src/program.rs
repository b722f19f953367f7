//! Building a day's program, and asking it for answers.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, Report};
use serde_json::Value;

use crate::output::{Progress, excerpt};
use crate::process::{self, Ending, Run};
use crate::workspace::Day;

pub struct Program(PathBuf);

/// What comes of one part on one input.
pub struct Answer {
    pub outcome: Outcome,
    /// Parsing included.
    pub time: Duration,
    pub is_example: bool,
    /// The day's, if it lived to report.
    pub title: Option<String>,
}

/// What comes of one part's worked examples.
pub enum Examples {
    Answered(Vec<PartReport>),
    TooSlow,
    Crashed(String),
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

    pub fn answer(&self, input: &Path, part: Part, limit: Duration) -> Result<Answer> {
        let run = self.run(input.as_os_str(), Some(part), &[], limit)?;
        let answer = report(&run).and_then(|mut report| {
            let PartReport { outcome, time, .. } = report.parts.pop()?;
            let Report { parse_time, is_example, title, .. } = report;
            let outcome = trimmed(outcome);
            Some(Answer { outcome, time: parse_time + time, is_example, title: Some(title) })
        });
        Ok(answer.unwrap_or_else(|| Answer {
            outcome: Outcome::Failed(why_no_report(&run)),
            time: Duration::ZERO,
            is_example: false,
            title: None,
        }))
    }

    pub fn examples(&self, part: Part, limit: Duration) -> Result<Examples> {
        let run = self.run("--example".as_ref(), Some(part), &[], limit)?;
        Ok(match (report(&run), run.ending) {
            (Some(report), _) => Examples::Answered(report.parts),
            (None, Ending::TimedOut(_)) => Examples::TooSlow,
            (None, _) => Examples::Crashed(why_no_report(&run)),
        })
    }

    /// The table of `--explain`, if the day has one.
    pub fn explain(
        &self,
        input: &Path,
        part: Option<Part>,
        limit: Duration,
    ) -> Result<Option<String>> {
        let run = self.run(input.as_os_str(), part, &["--explain"], limit)?;
        Ok(report(&run).and_then(|report| Some(report.table?.trim_end().to_owned())))
    }

    fn run(
        &self,
        input: &OsStr,
        part: Option<Part>,
        flags: &[&str],
        limit: Duration,
    ) -> Result<Run> {
        let mut command = process::command(&self.0);
        command.arg(input).arg("--xtask").args(flags);
        command.args(part.map(|part| format!("--part={part}")));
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

/// Blanks around an answer do not count, unless it is a picture.
fn trimmed(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Solved(answer) if !answer.trim().contains('\n') => {
            Outcome::Solved(answer.trim().to_owned())
        }
        other => other,
    }
}

fn report(run: &Run) -> Option<Report> {
    let Ending::Exited(_) = run.ending else { return None };
    Report::read(&run.stdout)
}

fn why_no_report(run: &Run) -> String {
    match (run.ending, run.stderr.trim_end().lines().next_back()) {
        (Ending::Exited(status), _) if status.success() => "ended without an answer".to_owned(),
        (Ending::Exited(_), Some(last)) => format!("{}: {}", run.ending, excerpt(last)),
        (ending, _) => ending.to_string(),
    }
}
