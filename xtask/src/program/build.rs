//! Having cargo build a program.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tempfile::TempPath;

use super::seal;
use crate::output::Progress;
use crate::puzzle::Puzzle;
use crate::store::files;
use crate::workspace::Workspace;

const AS_JSON: &str = "--message-format=json-render-diagnostics";

/// Builds the day from its present sources in release mode, and shows any errors from the compiler.
pub fn release(workspace: &Workspace, puzzle: Puzzle) -> Result<TempPath> {
    let new = workspace.command("new", puzzle);
    ensure!(puzzle.has_crate(), "there is no {puzzle} crate: {new} makes one");
    let cargo = |args| workspace.cargo_on(puzzle, args);
    let metadata = messages(cargo(&["metadata", "--no-deps", "--format-version=1"])?)?;
    let target = metadata.first().map(|it| seal::path(&it["target_directory"]));
    // Another checkout's build must not come between this one and its seals.
    let _lock = target.map(|it| files::lock(it.join("xtask.lock"), "a build")).transpose()?;
    let _progress = Progress::show(&format!("Building {puzzle}"));
    let mut packages = Vec::new();
    // Each round can bring to light a stale crate that the last did not get to.
    for _ in 0..3 {
        let mut build = cargo(&["build", "--release", "--keep-going", AS_JSON])?;
        build.stderr(Stdio::inherit());
        let messages = messages(build)?;
        let program = program(&messages);
        let doubtful = match &program {
            Some(program) => seal::doubtful(program, &messages)?,
            None => seal::kept(&messages),
        };
        if doubtful.is_empty() {
            return copy_of(&program.with_context(|| format!("{puzzle} does not compile"))?);
        }
        packages.extend(doubtful.iter().map(|package| format!("--package={package}")));
        cargo(&["clean", "--release"])?.args(&packages).output()?;
    }
    bail!("cargo has kept a build of {puzzle} that may be out of date: run `cargo clean`")
}

/// Builds the program that `cargo run` starts, which is likely to be up to date already.
pub fn dev(workspace: &Workspace, puzzle: Puzzle) -> Result<TempPath> {
    let _progress = Progress::show(&format!("Building {puzzle}"));
    let program = built_by(workspace.cargo_on(puzzle, &["build", "--offline", "--keep-going"])?)?;
    copy_of(&program.with_context(|| format!("{puzzle} does not compile"))?)
}

/// Copies the program, so that a later build cannot replace it while it is in use.
fn copy_of(program: &Path) -> Result<TempPath> {
    let mut copy = tempfile::Builder::new();
    let copy = copy.suffix(env::consts::EXE_SUFFIX).tempfile_in(program.with_file_name(""))?;
    let path = copy.into_temp_path();
    fs::copy(program, &path)?;
    Ok(path)
}

/// Runs a `cargo build`, and returns the program that it reports, or `None` if the build failed.
/// A program that is merely found on disk may be out of date.
pub fn built_by(mut cargo: Command) -> Result<Option<PathBuf>> {
    cargo.arg(AS_JSON);
    Ok(program(&messages(cargo)?))
}

fn messages(mut cargo: Command) -> Result<Vec<Value>> {
    let output = cargo.output().context("cannot start cargo")?.stdout;
    Ok(String::from_utf8_lossy(&output).lines().flat_map(serde_json::from_str).collect())
}

fn program(messages: &[Value]) -> Option<PathBuf> {
    let is_main = |it: &&Value| seal::path(&it["target"]["src_path"]).ends_with("src/main.rs");
    messages.iter().filter(is_main).find_map(|it| Some(it["executable"].as_str()?.into()))
}
