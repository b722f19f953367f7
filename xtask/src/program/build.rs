//! Having cargo build the days' programs from their present sources.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::Program;
use super::sources::Sources;
use crate::cargo::{self, Metadata, Package, text_in};
use crate::output::Progress;
use crate::process;
use crate::puzzle::Puzzle;
use crate::store::files;
use crate::workspace::Workspace;

/// Where xtask builds and cleans, as arguments to cargo.
const OWN_BUILDS: [&str; 3] = [
    // The release profile under another name. Cargo gives each profile its own folder, so none of
    // the user's builds is ever replaced or cleaned.
    "--profile=xtask",
    "--config=profile.xtask.inherits='release'",
    // `cargo clean --package` overlooks a `build.target` in cargo's settings, so the target is named.
    concat!("--target=", env!("XTASK_TARGET")),
];

/// Builds one day's program, and shows any errors from the compiler.
pub fn day(workspace: &Workspace, puzzle: Puzzle) -> Result<Program> {
    workspace.check_has_crate(puzzle)?;
    let mut build = Build::start(workspace)?;
    build.compile_days(&[puzzle])?;
    build.take_program(puzzle)
}

/// A turn at building. Any other xtask that would build waits until this is dropped.
pub struct Build<'a> {
    workspace: &'a Workspace,
    metadata: Metadata,
    /// The program of each package that has compiled, by the package's folder.
    programs: HashMap<PathBuf, Program>,
    /// A crate that days share may fail in several calls of cargo, and its errors are shown once.
    shown_errors: HashSet<String>,
    _lock: File,
}

impl<'a> Build<'a> {
    /// Cleans the crates whose sources have changed, so that cargo cannot keep a stale build.
    pub fn start(workspace: &'a Workspace) -> Result<Self> {
        let metadata = Metadata::read(workspace, ".")?;
        let lock = files::lock(metadata.build_folder.join("xtask.lock"), "a build")?;
        let sources = Sources::read(workspace, &metadata)?;
        let changed = sources.changed_crates();
        if !changed.is_empty() {
            let mut clean = cargo::command(workspace, ".", &["clean"])?;
            clean.args(OWN_BUILDS).args(changed.iter().map(|name| format!("--package={name}")));
            cargo::output(clean).context("cannot clean xtask's earlier builds")?;
        }
        sources.remember()?;
        let (programs, shown_errors) = (HashMap::new(), HashSet::new());
        Ok(Self { workspace, metadata, programs, shown_errors, _lock: lock })
    }

    /// Builds what a day from the template depends on, so that a new day need not wait for it.
    pub fn compile_common(&mut self) -> Result<()> {
        let mut cargo = self.cargo_build()?;
        cargo.args(["--package=aoc-common", "--lib"]);
        let progress = Progress::show("Building aoc-common");
        let has_compiled = cargo::build(cargo, |message| {
            show_new_error(message, &mut self.shown_errors, &progress);
            if message["fresh"] == false {
                let name = text_in(&message["target"]["name"]);
                progress.change(&format!("Building aoc-common: compiled {name}"));
            }
        })?;
        ensure!(has_compiled, "aoc-common does not compile");
        Ok(())
    }

    /// Builds the main programs of these days. One that does not compile stops no other.
    pub fn compile_days(&mut self, puzzles: &[Puzzle]) -> Result<()> {
        let packages = puzzles.iter().flat_map(|&puzzle| self.package(puzzle)).cloned().collect();
        // From here on, a Ctrl-C must leave time to remove the copies of the programs.
        process::defer_interrupts();
        for batch in batches(packages) {
            self.compile_batch(&batch, puzzles.len())?;
            process::check_interrupt()?;
        }
        Ok(())
    }

    /// The program that [`compile_days`](Self::compile_days) has made, or why there is none.
    pub fn take_program(&mut self, puzzle: Puzzle) -> Result<Program> {
        let folder = self.package(puzzle)?.folder.clone();
        self.programs.remove(&folder).with_context(|| format!("{puzzle} does not compile"))
    }

    /// Builds a `batch` with one call of cargo. `total_days` counts every batch, for the progress.
    fn compile_batch(&mut self, batch: &[Package], total_days: usize) -> Result<()> {
        let mut cargo = self.cargo_build()?;
        for package in batch {
            cargo.arg(format!("--package={}", package.name));
            cargo.args(package.main_program.iter().map(|name| format!("--bin={name}")));
        }
        let mut built: Vec<(PathBuf, PathBuf)> = Vec::new();
        let earlier_days = self.programs.len();
        let tally =
            |in_this_batch: usize| format!("{} of {total_days}", earlier_days + in_this_batch);
        let progress = Progress::show(&format!("Building: {} done", tally(0)));
        cargo::build(cargo, |message| {
            show_new_error(message, &mut self.shown_errors, &progress);
            let Some(program) = message["executable"].as_str() else { return };
            built.push((cargo::folder_of_package(message), program.into()));
            if total_days > 1 && message["fresh"] == false {
                let name = text_in(&message["target"]["name"]);
                progress.wipe();
                note!("Built {name} ({}).", tally(built.len()));
            }
            progress.change(&format!("Building: {} done", tally(built.len())));
        })?;
        for (folder, program) in built {
            self.programs.insert(folder, Program::copy_of(&program)?);
        }
        Ok(())
    }

    fn cargo_build(&self) -> Result<Command> {
        let args = ["build", "--keep-going", "--message-format=json-diagnostic-rendered-ansi"];
        let mut cargo = cargo::command(self.workspace, ".", &args)?;
        cargo.args(OWN_BUILDS);
        Ok(cargo)
    }

    fn package(&self, puzzle: Puzzle) -> Result<&Package> {
        let folder = self.metadata.root.join(puzzle.to_string());
        let Some(package) = self.metadata.members.iter().find(|it| it.folder == folder) else {
            let pattern = puzzle.members_pattern();
            bail!("{puzzle} is not in the workspace: add \"{pattern}\" to `members` in Cargo.toml")
        };
        ensure!(package.main_program.is_some(), "{puzzle} has no program in src/main.rs");
        Ok(package)
    }
}

/// Sorts the `packages` into groups that one call of cargo can build.
fn batches(packages: Vec<Package>) -> Vec<Vec<Package>> {
    let mut batches: Vec<Vec<Package>> = Vec::new();
    for package in packages {
        match batches.iter_mut().find(|batch| can_join(&package, batch)) {
            Some(batch) => batch.push(package),
            None => batches.push(vec![package]),
        }
    }
    batches
}

fn can_join(package: &Package, batch: &[Package]) -> bool {
    // In one call, each package gets every feature that another turns on in a dependency. So only
    // packages that ask for the same are built there just as `cargo run` would build them.
    let first = &batch[0];
    let asks_for_the_same =
        package.dependencies == first.dependencies && package.features == first.features;
    // `--bin` builds the program of that name in every package of the call, and to the same file.
    let has_namesake = |one: &Package, other: &Package| {
        one.main_program.as_ref().is_some_and(|main| other.programs.contains(main))
    };
    let clashes = batch.iter().any(|it| has_namesake(package, it) || has_namesake(it, package));
    asks_for_the_same && !clashes
}

/// Shows the compiler's error in a `message`. Warnings are for when the user builds the day.
fn show_new_error(message: &Value, shown: &mut HashSet<String>, progress: &Progress) {
    let diagnostic = &message["message"];
    let text = text_in(&diagnostic["rendered"]);
    if text_in(&diagnostic["level"]).starts_with("error") && shown.insert(text.to_owned()) {
        progress.wipe();
        let _ = write!(anstream::stderr(), "{text}");
    }
}
