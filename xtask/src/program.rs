//! Building a day's program, and asking it for answers.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, Report};
use serde_json::Value;

use crate::output::{Progress, excerpt};
use crate::process::{self, Ending, Run};
use crate::puzzle::Puzzle;
use crate::workspace::Workspace;

pub struct Program {
    path: PathBuf,
    /// Whether the day's standard error goes straight to the user. Otherwise it is captured.
    pub shows_stderr: bool,
}

/// The outcome of one part, and the report that holds it. A program that has crashed gives none.
pub type Answer = (Outcome, Option<Report>);

/// The result of one part's worked examples.
pub enum Examples {
    Answered(Vec<PartReport>),
    TooSlow,
    Crashed(String),
}

impl Program {
    /// Builds the day in release mode, and shows any errors from the compiler.
    pub fn build(workspace: &Workspace, puzzle: Puzzle) -> Result<Self> {
        let new = workspace.command("new", puzzle);
        ensure!(puzzle.has_crate(), "there is no {puzzle} crate: {new} makes one");
        let mut cargo = workspace.cargo();
        cargo.args(["build", "--release"]).stderr(Stdio::inherit());
        Self::build_with(cargo, puzzle)
    }

    /// Builds the program that `cargo run` starts, which is likely to be up to date already.
    pub fn build_quietly(workspace: &Workspace, puzzle: Puzzle) -> Result<Self> {
        let mut cargo = workspace.cargo();
        cargo.args(["build", "--offline"]);
        Self::build_with(cargo, puzzle)
    }

    fn build_with(mut cargo: Command, puzzle: Puzzle) -> Result<Self> {
        let _progress = Progress::show(&format!("Building {puzzle}"));
        cargo.args(["--quiet", "--keep-going", "--manifest-path"]);
        cargo.arg(path::absolute(puzzle.file("Cargo.toml"))?);
        let path = built_by(cargo)?.with_context(|| format!("{puzzle} does not compile"))?;
        Ok(Self { path, shows_stderr: false })
    }

    pub fn answer(&self, input: &Path, part: Part, limit: Duration) -> Result<Answer> {
        let run = self.run(&[input], Some(part), limit)?;
        let report = report(&run);
        let outcome = report.as_ref().and_then(|it| Some(trimmed(&it.parts.last()?.outcome)));
        Ok((outcome.unwrap_or_else(|| Outcome::Failed(why_no_report(&run))), report))
    }

    pub fn examples(&self, part: Part, flags: &[&str], limit: Duration) -> Result<Examples> {
        let run = self.run(&[&["--example"], flags].concat(), Some(part), limit)?;
        Ok(match (report(&run), run.ending) {
            (Some(report), _) => Examples::Answered(report.parts),
            (None, Ending::TimedOut(_)) => Examples::TooSlow,
            (None, _) => Examples::Crashed(why_no_report(&run)),
        })
    }

    /// The table of `--explain`, which is empty if the day has none.
    pub fn explain(&self, input: &Path, part: Option<Part>, limit: Duration) -> Result<String> {
        let run = self.run(&[input.as_os_str(), "--explain".as_ref()], part, limit)?;
        Ok(report(&run).and_then(|report| report.table).unwrap_or_default())
    }

    fn run(&self, args: &[impl AsRef<OsStr>], part: Option<Part>, limit: Duration) -> Result<Run> {
        let mut command = process::command(&self.path);
        command.args(args).arg("--xtask").args(part.map(|part| format!("--part={part}")));
        if self.shows_stderr {
            command.stderr(Stdio::inherit());
        }
        process::run(command, limit)
    }
}

/// Runs a `cargo build`, and returns the program that it reports, or `None` if the build failed.
/// A program that is merely found on disk may be out of date.
pub fn built_by(mut cargo: Command) -> Result<Option<PathBuf>> {
    let output = cargo.arg("--message-format=json-render-diagnostics").output();
    let messages = output.context("cannot start cargo")?.stdout;
    Ok(String::from_utf8_lossy(&messages).lines().find_map(|message| {
        let message: Value = serde_json::from_str(message).ok()?;
        let source = Path::new(message["target"]["src_path"].as_str()?);
        source.ends_with("src/main.rs").then_some(message["executable"].as_str()?.into())
    }))
}

/// Blanks around an answer do not count, unless it is a picture.
fn trimmed(outcome: &Outcome) -> Outcome {
    match outcome {
        Outcome::Solved(answer) if !answer.trim().contains('\n') => {
            Outcome::Solved(answer.trim().to_owned())
        }
        other => other.clone(),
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
