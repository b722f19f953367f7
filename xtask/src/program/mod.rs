//! Asking a day's program for answers.

pub mod build;
mod sources;

use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, Report};
use tempfile::TempPath;

use crate::output::excerpt;
use crate::process::{self, Ending, Run};
use crate::store::files;

pub struct Program {
    path: TempPath,
    /// Whether the day's standard error goes straight to the user. Otherwise it is captured.
    pub shows_stderr: bool,
}

impl Program {
    /// Copies what cargo has `built`, so that a later build cannot replace it while it is in use.
    fn copy_of(built: &Path) -> Result<Self> {
        let folder = files::folder_of(built);
        let file = tempfile::Builder::new().suffix(env::consts::EXE_SUFFIX).tempfile_in(folder)?;
        let path = file.into_temp_path();
        fs::copy(built, &path).with_context(|| format!("cannot copy {}", built.display()))?;
        Ok(Self { path, shows_stderr: false })
    }

    /// The outcome of one part, and the report that holds it. A program that crashes gives none.
    pub fn answer(
        &self,
        input: &Path,
        part: Part,
        limit: Duration,
    ) -> Result<(Outcome, Option<Report>)> {
        let run = self.run(&[input], Some(part), limit)?;
        let report = report(&run);
        let outcome = match report.as_ref().and_then(|report| report.parts.last()) {
            Some(part) => part.outcome.clone(),
            None => Outcome::Failed(why_no_report(&run)),
        };
        Ok((outcome, report))
    }

    /// What the day says of a part's examples, or why it has said nothing.
    pub fn examples(
        &self,
        part: Part,
        flags: &[&str],
        limit: Duration,
    ) -> Result<Result<Vec<PartReport>, String>> {
        let run = self.run(&[&["--example"], flags].concat(), Some(part), limit)?;
        Ok(report(&run).map(|report| report.parts).ok_or_else(|| why_no_report(&run)))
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
