//! Reading and writing that never loses what is on disk.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result, ensure};
use aoc_common::internal::check_links;

use crate::process;

/// A longer chain of links is taken for a loop, as Linux takes it.
const MOST_LINKS: usize = 40;

/// The folder that holds `file`.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// A file's text, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => destination(path).map(|_| None),
        text => text.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// A file's text however an editor has saved it, without trailing blanks. It is empty for no file.
pub fn load(path: &Path) -> Result<String> {
    // The loader refuses whatever is no puzzle input, but here any text will do.
    let text = aoc_common::load(path).or_else(|_| read(path).map(Option::unwrap_or_default))?;
    Ok(text.trim_start_matches('\u{feff}').trim_end().to_owned())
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
    let folder = folder_of(&target);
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
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let target = iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .find(|it| !it.is_symlink());
    let target = target.with_context(|| format!("{} is a loop of links", path.display()))?;
    if !folder_of(&target).is_dir() {
        check_links(path)?;
    }
    Ok(target)
}

/// Like [`write()`], but if the file holds something else, keeps a copy of that.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if has_content(path) {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        if old != bytes {
            let copy = write_numbered(path, "old", &old)?;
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

/// Opens the file at `path` and locks it until it is dropped. A wait for it names `what` it guards.
pub fn lock(path: impl AsRef<Path>, what: &str) -> Result<File> {
    let path = path.as_ref();
    check_links(path)?;
    let unwritable = || format!("cannot write {}", path.display());
    fs::create_dir_all(folder_of(path)).with_context(unwritable)?;
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.with_context(unwritable)?;
    let notice = Once::new();
    // A blocking call would not hear Ctrl-C.
    while let Err(error) = file.try_lock() {
        ensure!(matches!(error, TryLockError::WouldBlock), "cannot lock {what}: {error}");
        notice.call_once(|| note!("Waiting for another xtask to finish with {what}."));
        process::check_interrupt()?;
        thread::sleep(Duration::from_millis(50));
    }
    Ok(file)
}
