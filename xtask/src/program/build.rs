//! Having cargo build the days' programs from their present sources.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{Artifact, CompilerMessage, Message, Metadata, Package, PackageId, Target};
use itertools::Itertools;

use super::Program;
use super::batch::batches;
use super::sources::Sources;
use crate::output::Progress;
use crate::puzzle::Puzzle;
use crate::store::files;
use crate::workspace::Workspace;
use crate::{cargo, process};

/// Where xtask builds and cleans, as arguments to cargo.
const OWN_BUILDS: [&str; 3] = [
    // The release profile under another name. Cargo gives each profile its own folder, so none of
    // the user's builds is ever replaced or cleaned.
    "--profile=xtask",
    "--config=profile.xtask.inherits='release'",
    // `cargo clean --package` overlooks a `build.target` in cargo's settings, so the target is named.
    concat!("--target=", env!("XTASK_TARGET")),
];

/// A day's program, or the reason why it has none, such as that it does not compile.
pub type Built = Result<Program>;

/// A turn at building. Any other xtask that would build waits until this is dropped.
pub struct Build<'a> {
    workspace: &'a Workspace,
    metadata: Metadata,
    _lock: File,
}

impl<'a> Build<'a> {
    /// Cleans the members whose sources have changed, so that cargo cannot keep a stale build.
    pub fn start(workspace: &'a Workspace) -> Result<Self> {
        let metadata = cargo::metadata(workspace)?;
        let folder =
            metadata.build_directory.as_ref().unwrap_or(&metadata.target_directory).clone();
        let lock = files::lock(folder.join("xtask.lock"), "a build")?;
        let build = Self { workspace, metadata, _lock: lock };
        let sources = Sources::read(&build.metadata.packages, folder.as_std_path());
        build.clean(&sources.changed_members())?;
        sources.remember()?;
        Ok(build)
    }

    /// Builds what a day from the template depends on, so that a new day need not wait for it.
    pub fn common(&self) -> Result<()> {
        let _progress = Progress::show("Building aoc-common");
        let args = ["--package=aoc-common", "--lib"].map(String::from);
        ensure!(self.compile(&args, &mut HashSet::new(), |_| {})?, "aoc-common does not compile");
        Ok(())
    }

    /// Like [`day`](Self::day), but it keeps nothing of the day's earlier build.
    pub fn day_afresh(self, puzzle: Puzzle) -> Result<Built> {
        self.clean(&[&self.package(puzzle)?.name])?;
        self.day(puzzle)
    }

    pub fn day(self, puzzle: Puzzle) -> Result<Built> {
        Ok(self.days(&[puzzle])?.remove(0))
    }

    /// Builds the main programs of these days. One that does not compile stops no other.
    pub fn days(self, puzzles: &[Puzzle]) -> Result<Vec<Built>> {
        let packages = puzzles.iter().map(|&puzzle| self.package(puzzle)).collect_vec();
        let mut programs: HashMap<&PackageId, Program> = HashMap::new();
        // A crate that days share may fail in several calls of cargo, and its errors are shown once.
        let mut shown_errors = HashSet::new();
        // From here on, a Ctrl-C must leave time to remove the copies of the programs.
        process::defer_interrupts();
        for batch in batches(packages.iter().flatten().copied().collect()) {
            let built =
                self.compile_batch(&batch, programs.len(), puzzles.len(), &mut shown_errors)?;
            for day in batch {
                if let Some(path) = built.get(&day.id) {
                    programs.insert(&day.id, Program::copy_of(path.as_std_path(), day)?);
                }
            }
            process::check_interrupt()?;
        }
        let take_program = |(puzzle, package): (&Puzzle, Result<&Package>)| {
            let program = programs.remove(&package?.id);
            program.with_context(|| format!("{puzzle} does not compile"))
        };
        Ok(puzzles.iter().zip(packages).map(take_program).collect())
    }

    /// Gives the path of each program that has compiled. `done` and `total` count the days of every
    /// batch, for the progress.
    fn compile_batch(
        &self,
        batch: &[&Package],
        done: usize,
        total: usize,
        shown_errors: &mut HashSet<String>,
    ) -> Result<HashMap<PackageId, Utf8PathBuf>> {
        let packages = batch.iter().map(|day| format!("--package={}", day.name));
        let programs = batch.iter().flat_map(|day| main_program(day));
        let args = packages.chain(programs.map(|name| format!("--bin={name}"))).collect_vec();
        let mut built = HashMap::new();
        let _progress = Progress::show("Building");
        self.compile(&args, shown_errors, |artifact| {
            let Some(path) = artifact.executable else { return };
            built.insert(artifact.package_id, path);
            if total > 1 && !artifact.fresh {
                note!("Built {} ({} of {total}).", artifact.target.name, done + built.len());
            }
        })?;
        Ok(built)
    }

    /// Says whether all has compiled. It shows errors alone: warnings are for the user's own builds.
    fn compile(
        &self,
        args: &[String],
        shown_errors: &mut HashSet<String>,
        mut on_artifact: impl FnMut(Artifact),
    ) -> Result<bool> {
        let mut cargo = cargo::command(self.workspace, ".", &["build", "--keep-going"])?;
        cargo.arg("--message-format=json-diagnostic-rendered-ansi").args(OWN_BUILDS).args(args);
        cargo::build(cargo, |message| match message {
            Message::CompilerArtifact(artifact) => on_artifact(artifact),
            Message::CompilerMessage(CompilerMessage { message, .. }) => {
                show_if_new_error(message, shown_errors);
            }
            _ => {}
        })
    }

    fn clean(&self, packages: &[&str]) -> Result<()> {
        // With no package named, cargo would clean them all.
        if packages.is_empty() {
            return Ok(());
        }
        let mut clean = cargo::command(self.workspace, ".", &["clean"])?;
        clean.args(OWN_BUILDS).args(packages.iter().map(|name| format!("--package={name}")));
        cargo::output(clean).context("cannot clean xtask's earlier builds")?;
        Ok(())
    }

    fn package(&self, puzzle: Puzzle) -> Result<&Package> {
        let Metadata { workspace_root, packages, .. } = &self.metadata;
        let manifest = workspace_root.join(format!("{puzzle}/Cargo.toml"));
        let Some(package) = packages.iter().find(|it| it.manifest_path == manifest) else {
            let pattern = puzzle.members_pattern();
            bail!("{puzzle} is not in the workspace: add \"{pattern}\" to `members` in Cargo.toml")
        };
        let name = main_program(package).with_context(|| format!("{puzzle} has no src/main.rs"))?;
        // Cargo builds programs of one name to one file, so a day could run another's.
        let mut others = packages.iter().filter(|other| other.id != package.id);
        if let Some(other) = others.find(|other| programs(other).any(|it| it.name == name)) {
            bail!(
                "{} and {} both have a program `{name}`: rename one, under `[[bin]]` and \
                `default-run` in its Cargo.toml, or in its src/bin/",
                package.name,
                other.name
            );
        }
        Ok(package)
    }
}

/// The name of the program whose source is `src/main.rs`.
fn main_program(day: &Package) -> Option<&str> {
    let main = programs(day).find(|program| program.src_path.ends_with("src/main.rs"))?;
    Some(&main.name)
}

fn programs(package: &Package) -> impl Iterator<Item = &Target> {
    package.targets.iter().filter(|target| target.is_bin())
}

fn show_if_new_error(diagnostic: Diagnostic, shown: &mut HashSet<String>) {
    if matches!(diagnostic.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
        && let Some(text) = diagnostic.rendered
        && shown.insert(text.clone())
    {
        let _ = write!(anstream::stderr(), "{text}");
    }
}
