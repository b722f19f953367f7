//! Where a day's input comes from.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::Result;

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
        match stdin().and_then(|file| file.metadata()) {
            _ if io::stdin().is_terminal() => {}
            Ok(metadata) if metadata.is_file() && metadata.len() > 0 => return Some(Self::Stdin),
            Ok(metadata) if is_pipe(metadata.file_type()) => {
                warn("the pipe on standard input is left unread; to read it, give `-` as the file");
            }
            Ok(metadata) if metadata.is_file() => warn("the file on standard input is empty"),
            _ => {}
        }
        let depth = env::current_dir().map_or(1, |folder| folder.ancestors().count());
        let mut paths = (0..depth).map(|up| Path::new(&"../".repeat(up)).join(own_input));
        paths.find(|path| is_there(path)).map(Self::File)
    }

    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => super::load(path),
            Self::Stdin => super::read_file(stdin()?),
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

/// A broken link or a locked folder counts, so that it is reported rather than passed over.
fn is_there(path: &Path) -> bool {
    let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
    !path.symlink_metadata().is_err_and(|error| absent.contains(&error.kind()))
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
fn is_pipe(kind: std::fs::FileType) -> bool {
    use std::os::unix::fs::FileTypeExt;
    kind.is_fifo() || kind.is_socket()
}

/// Windows gives a pipe the type of a file.
#[cfg(windows)]
fn is_pipe(_: std::fs::FileType) -> bool {
    true
}
