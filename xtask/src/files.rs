//! Reading and writing that never loses what is on disk.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use aoc_common::internal::check_links;

/// A file's text, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => destination(path).map(|_| None),
        text => text.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Whether the file is there, and holds nothing worth keeping.
pub fn is_blank(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| text.trim_matches('\u{feff}').trim().is_empty())
}

pub fn has_content(path: &Path) -> bool {
    path.exists() && !is_blank(path)
}

/// Replaces the file in one step, so that it is never seen half written.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let target = destination(path)?;
    let folder = target.parent().context("the path has no folder")?;
    fs::create_dir_all(folder)?;
    // Left to itself, tempfile makes a file that only its owner can read.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

/// Where `path` leads. A link to a file that is yet to be written is fine, if its folder is there.
fn destination(path: &Path) -> Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let target =
        iter::successors(Some(path.to_owned()), follow).take(40).find(|it| !it.is_symlink());
    let target = target.with_context(|| format!("{} is a loop of links", path.display()))?;
    if !target.parent().is_some_and(Path::is_dir) {
        check_links(path)?;
    }
    Ok(target)
}

/// Like [`write()`], but first keeps a copy of anything different, with `label` in its name.
pub fn replace(path: &Path, bytes: &[u8], label: &str) -> Result<()> {
    if has_content(path) {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        if old != bytes {
            let copy = write_numbered(path, label, &old)?;
            say!("Kept the earlier {} as {}.", path.display(), copy.display());
        }
    }
    write(path, bytes)
}

/// Writes `day05-LABEL-1.txt` beside `day05.txt`, or the next number if that holds something else.
pub fn write_numbered(beside: &Path, label: &str, bytes: &[u8]) -> Result<PathBuf> {
    let stem = beside.with_extension("");
    let extension = beside.extension().unwrap_or_default();
    let name = |number: u32| format!("{}-{label}-{number}.{}", stem.display(), extension.display());
    let is_usable = |path: &PathBuf| {
        path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == bytes)
    };
    let path = (1..).map(name).map(PathBuf::from).find(is_usable).context("no name is free")?;
    write(&path, bytes)?;
    Ok(path)
}
