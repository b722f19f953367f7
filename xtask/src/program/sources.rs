//! Finding the members whose sources have changed since xtask last built.
//!
//! Cargo goes by file dates. So it keeps a build if an older file has replaced a source, as from a
//! backup, or if another checkout shares the target folder. xtask compares the content as well.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::Package;
use itertools::Itertools;
use walkdir::WalkDir;

pub struct Sources<'a> {
    /// The name of each member, and the hash of its sources.
    members: Vec<(&'a str, u64)>,
    /// The file that lists the hashes as they were at the last build, one on each line.
    list: PathBuf,
}

impl<'a> Sources<'a> {
    pub fn read(members: &'a [Package], build_folder: &Path) -> Self {
        let members = members.iter().map(|it| (it.name.as_str(), hash_of_sources(it))).collect();
        Self { members, list: build_folder.join("xtask-sources.txt") }
    }

    /// The names of the members whose last build was of other sources than these.
    pub fn changed_members(&self) -> Vec<&'a str> {
        let list = fs::read_to_string(&self.list).unwrap_or_default();
        let known: HashSet<u64> = list.lines().flat_map(str::parse).collect();
        let changed = self.members.iter().filter(|(_, hash)| !known.contains(hash));
        changed.map(|&(name, _)| name).collect()
    }

    /// Notes that whatever is built from now on is of these sources.
    pub fn remember(&self) -> Result<()> {
        fs::write(&self.list, self.members.iter().map(|(_, hash)| hash).join("\n"))
            .with_context(|| format!("cannot write {}", self.list.display()))
    }
}

/// A member's sources are the `.rs` files in its `src/`.
fn hash_of_sources(member: &Package) -> u64 {
    let mut hasher = DefaultHasher::new();
    let src = WalkDir::new(member.manifest_path.with_file_name("src")).follow_links(true);
    for entry in src.sort_by_file_name().into_iter().flatten() {
        if entry.path().extension().is_some_and(|extension| extension == "rs") {
            (entry.path(), fs::read(entry.path()).ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}
