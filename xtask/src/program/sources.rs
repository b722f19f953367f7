//! Finding the crates whose sources have changed since xtask last built.
//!
//! Cargo goes by file dates. So it keeps a build if an older file has replaced a source, as from a
//! backup, or if another checkout shares the target folder. xtask keeps hashes of the files instead.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;
use walkdir::{DirEntry, WalkDir};

use crate::cargo::{Metadata, Package};
use crate::workspace::Workspace;

/// Beyond this many bytes only a file's length and date count, so that a video costs no time.
const MOST_BYTES: u64 = 1 << 20;

pub struct Sources {
    /// The name of each local crate, and the hash of all the files in its folder.
    crates: Vec<(String, u64)>,
    /// Those files, and the rest of the workspace's. Any crate may include any of them.
    files: Vec<SourceFile>,
    /// The file that lists the hashes as they were at the last build, one on each line.
    list: PathBuf,
}

struct SourceFile {
    hash: u64,
    date: Option<SystemTime>,
}

impl Sources {
    pub fn read(workspace: &Workspace, metadata: &Metadata) -> Result<Self> {
        let Metadata { root, target_folder, build_folder, .. } = metadata;
        let packages = local_packages(workspace, metadata)?;
        let mut skipped = HashSet::from([target_folder.clone(), build_folder.clone()]);
        let (mut crates, mut files) = (Vec::new(), Vec::new());
        for Package { name, folder, .. } in &packages {
            let own_files = files_in(folder, &skipped);
            let hashes = own_files.iter().map(|file| file.hash).collect_vec();
            crates.push((name.clone(), hash_of(hashes)));
            files.extend(own_files);
        }
        skipped.extend(packages.into_iter().map(|package| package.folder));
        // A day reads its input only when it runs, and cargo itself goes by its lock file's content.
        skipped.extend([root.join("inputs"), root.join("Cargo.lock")]);
        files.extend(files_in(root, &skipped));
        Ok(Self { crates, files, list: build_folder.join("xtask-sources.txt") })
    }

    /// The names of the crates whose last build may be of other sources than these.
    pub fn changed_crates(&self) -> Vec<&str> {
        let list = fs::read_to_string(&self.list).unwrap_or_default();
        let known: HashSet<u64> = list.lines().flat_map(str::parse).collect();
        let last_build = date_of(&self.list);
        // Only cargo knows which other crates include a changed file, and it builds those again only
        // if the file is newer than their build. If it is older, every crate of the user's is in doubt.
        let is_missed_by_cargo =
            |file: &SourceFile| !known.contains(&file.hash) && file.date <= last_build;
        let are_all_in_doubt = self.files.iter().any(is_missed_by_cargo);

        let mut changed = Vec::new();
        for (name, hash) in &self.crates {
            // aoc-common is built from its own folder alone, and is slow to build again.
            let is_in_doubt = are_all_in_doubt && name != "aoc-common";
            if is_in_doubt || !known.contains(hash) {
                changed.push(name.as_str());
            }
        }
        changed
    }

    /// Notes that whatever is built from now on is of these sources.
    pub fn remember(&self) -> Result<()> {
        let of_crates = self.crates.iter().map(|&(_, hash)| hash);
        let mut hashes = of_crates.chain(self.files.iter().map(|file| file.hash));
        fs::write(&self.list, hashes.join("\n"))
            .with_context(|| format!("cannot write {}", self.list.display()))
    }
}

/// The workspace's members, and the packages outside it that they reach by a `path`.
fn local_packages(workspace: &Workspace, metadata: &Metadata) -> Result<Vec<Package>> {
    let mut packages = metadata.members.clone();
    let of_members = metadata.members.iter().flat_map(|member| &member.dependencies);
    let mut folders = of_members.filter_map(folder_of_dependency).collect_vec();
    let mut seen: HashSet<_> = packages.iter().map(|package| package.folder.clone()).collect();
    while let Some(folder) = folders.pop() {
        if seen.insert(folder.clone()) {
            let neighbours = Metadata::read(workspace, &folder)?.members;
            let Some(package) = neighbours.into_iter().find(|it| it.folder == folder) else {
                continue;
            };
            // Optional dependencies are skipped, as `cargo clean` fails on one that is not in use.
            let required = package.dependencies.iter().filter(|entry| entry["optional"] == false);
            folders.extend(required.filter_map(folder_of_dependency));
            packages.push(package);
        }
    }
    Ok(packages)
}

fn folder_of_dependency(entry: &Value) -> Option<PathBuf> {
    entry["path"].as_str().map(PathBuf::from)
}

/// The files below `folder`, but for hidden ones, caches, and the `skipped` paths.
fn files_in(folder: &Path, skipped: &HashSet<PathBuf>) -> Vec<SourceFile> {
    let is_skipped = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_cache = entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists();
        is_hidden || is_cache || skipped.contains(entry.path())
    };
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(|entry| !is_skipped(entry)).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|file| source_file(&file)).collect()
}

fn source_file(file: &DirEntry) -> SourceFile {
    let mut content = Vec::new();
    // A file that cannot be read is no source: if a crate needs it, cargo says so.
    let _ =
        File::open(file.path()).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut content));
    let length = file.metadata().map(|metadata| metadata.len()).ok();
    let date = date_of(file.path());
    SourceFile { hash: hash_of((file.path(), length, date, content)), date }
}

fn date_of(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
