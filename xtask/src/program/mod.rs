//! Asking a day's program for answers.

mod batch;
pub mod build;
mod sources;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, Report, Text};
use cargo_metadata::Package;
use tempfile::TempPath;

use crate::output::excerpt;
use crate::process::{self, Ending, Run};
use crate::store::files;

pub struct Program {
    path: TempPath,
    pub package: Package,
    /// Whether the day's standard error goes straight to the user. Otherwise it is captured.
    pub shows_stderr: bool,
}

impl Program {
    /// Copies what cargo has `built`, so that a later build cannot replace it while it is in use.
    fn copy_of(built: &Path, package: &Package) -> Result<Self> {
        let folder = files::folder_of(built);
        let file = tempfile::Builder::new().suffix(env::consts::EXE_SUFFIX).tempfile_in(folder)?;
        let path = file.into_temp_path();
        fs::copy(built, &path).with_context(|| format!("cannot copy {}", built.display()))?;
        Ok(Self { path, package: package.clone(), shows_stderr: false })
    }

    /// The outcome of one part, and the report that holds it. A program that crashes gives none.
    /// The day reads this `text`, and names the `file` in its errors.
    pub fn answer(
        &self,
        file: &Path,
        text: &Text,
        part: Part,
        limit: Duration,
    ) -> Result<(Outcome, Option<Report>)> {
        let run = process::run(self.command_for_input(file, text, Some(part))?, limit)?;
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
        let mut command = self.command(Some(part));
        command.arg("--example").args(flags);
        let run = process::run(command, limit)?;
        Ok(report(&run).map(|report| report.parts).ok_or_else(|| why_no_report(&run)))
    }

    /// The table of `--explain`, which is empty if the day has none.
    pub fn explain(
        &self,
        file: &Path,
        text: &Text,
        part: Option<Part>,
        limit: Duration,
    ) -> Result<String> {
        let mut command = self.command_for_input(file, text, part)?;
        command.arg("--explain");
        let report = report(&process::run(command, limit)?);
        Ok(report.and_then(|report| report.table).unwrap_or_default())
    }

    fn command_for_input(&self, file: &Path, text: &Text, part: Option<Part>) -> Result<Command> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(text.with_lines_above().as_bytes())?;
        stdin.rewind()?;
        let mut command = self.command(part);
        command.arg(file).stdin(stdin);
        Ok(command)
    }

    fn command(&self, part: Option<Part>) -> Command {
        let Package { name, version, manifest_path, .. } = &self.package;
        let mut command = process::command(&self.path);
        // `cargo run` tells a program these.
        command
            .env("CARGO_MANIFEST_DIR", files::folder_of(manifest_path.as_std_path()))
            .env("CARGO_MANIFEST_PATH", manifest_path)
            .env("CARGO_PKG_NAME", name.as_str())
            .env("CARGO_PKG_VERSION", version.to_string());
        command.arg("--xtask").args(part.map(|part| format!("--part={part}")));
        if self.shows_stderr {
            command.stderr(Stdio::inherit());
        }
        command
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
