//! Where a day's input comes from.

use std::io::{self, BufRead, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt, thread};

use anyhow::Result;

use super::file::{load, read};

/// How long a pipe may take to bring its first byte. Editors and ssh leave one open and idle.
const MOMENT: Duration = Duration::from_millis(500);

pub(crate) enum Source {
    File(PathBuf),
    Stdin,
}

impl Source {
    pub fn named(path: &Path) -> Self {
        if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// Standard input, if a file or a pipe has text there. An idle pipe gets a `note`.
    pub fn redirected(note: impl Fn(&str)) -> Option<Self> {
        if io::stdin().is_terminal() {
            return None;
        }
        let (sender, has_text) = mpsc::channel();
        // What the thread reads stays in the stream's buffer, for whoever reads next.
        let peek =
            move || sender.send(io::stdin().lock().fill_buf().is_ok_and(|it| !it.is_empty()));
        let _ = thread::Builder::new().stack_size(256 << 10).spawn(peek);
        let has_text = has_text.recv_timeout(MOMENT).inspect_err(|_| {
            note("Note: the pipe on standard input is left unread; to read it, give `-` as the file.")
        });
        (has_text == Ok(true)).then_some(Self::Stdin)
    }

    pub fn read(&self) -> Result<String> {
        match self {
            Self::File(path) => load(path),
            Self::Stdin => read(io::stdin(), 0),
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
