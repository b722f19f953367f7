//! Where a day's input comes from.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::Result;

use super::file::{check_links, load, read_file};

/// Where the user keeps the input of the crate with this `name`, from the workspace's root:
/// `inputs/day05.txt` for `day05`, and `inputs/2025/day05.txt` for `y2025-day05`.
pub fn input_path(name: &str) -> PathBuf {
    match name.strip_prefix('y').and_then(|name| name.split_once('-')) {
        Some((year, day)) if year.parse::<u16>().is_ok() => format!("inputs/{year}/{day}.txt"),
        _ => format!("inputs/{name}.txt"),
    }
    .into()
}

pub(crate) enum Source {
    File(PathBuf),
    Stdin,
}

impl Source {
    pub fn named(path: &Path) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// The input to use when none is named, if there is one. It never waits for a stream, and tells
    /// `warn` of one that it passes over.
    pub fn find(own_input: &Path, warn: impl Fn(&str)) -> Option<Self> {
        match stdin().and_then(|file| Ok((is_pipe(&file)?, file.metadata().ok()))) {
            _ if io::stdin().is_terminal() => {}
            Ok((true, _)) => {
                warn("the pipe on standard input is left unread; to read it, give `-` as the file");
            }
            Ok((_, Some(file))) if file.is_file() && file.len() > 0 => return Some(Self::Stdin),
            Ok((_, Some(file))) if file.is_file() => warn("the file on standard input is empty"),
            _ => {}
        }
        nearest(own_input).map(Self::File)
    }

    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => load(path),
            Self::Stdin => read_file(stdin()?),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("<stdin>"),
        }
    }
}

/// The way to `path` from the current folder, or else from the nearest one above it that has it.
pub(crate) fn nearest(path: &Path) -> Option<PathBuf> {
    let depth = env::current_dir().map_or(1, |folder| folder.ancestors().count());
    (0..depth).map(|up| Path::new(&"../".repeat(up)).join(path)).find(|path| is_there(path))
}

/// Whether there is an input at `path`. A broken link or a locked folder counts as one, so that it
/// is reported rather than passed over.
pub fn is_there(path: &Path) -> bool {
    let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
    let is_absent = path.symlink_metadata().is_err_and(|error| absent.contains(&error.kind()));
    !is_absent || check_links(path).is_err()
}

#[cfg(unix)]
fn stdin() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(unix)]
fn is_pipe(file: &File) -> io::Result<bool> {
    use std::os::unix::fs::FileTypeExt;
    file.metadata().map(|metadata| metadata.file_type()).map(|it| it.is_fifo() || it.is_socket())
}

/// Windows' metadata calls a pipe a file, whose length is that of the bytes waiting in it.
#[cfg(windows)]
fn is_pipe(file: &File) -> io::Result<bool> {
    Ok(winapi_util::file::typ(file)?.is_pipe())
}
