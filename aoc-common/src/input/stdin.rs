//! Telling whether the user has put the input on standard input.

use std::fs::{File, Metadata};
use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::diagnostic;

/// How long a pipe may stay silent before the user is told of it.
const MOMENT: Duration = Duration::from_millis(500);
/// For when another program, such as a file watcher or `make`, has left something on standard input.
pub(super) const CURE: &str = if cfg!(windows) {
    "if the input is not meant to come from there, name its file, or add `< NUL`"
} else {
    "if the input is not meant to come from there, name its file, or add `< /dev/null`"
};
const LEFT_UNREAD: &str =
    "Note: the pipe on standard input is left unread; to read it, give `-` as the file.";

#[derive(PartialEq)]
enum Kind {
    /// A file, as from `< input.txt`, or a folder named in its place.
    File,
    Pipe,
    /// `/dev/null` or `NUL` above all, or anything that the system cannot describe.
    Device,
}

/// Whether the input is to be read from standard input, even if that turns out to be empty.
pub(crate) fn is_input_on_stdin() -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let kind = stdin_metadata().map_or(Kind::Device, |metadata| kind_of(&metadata));
    if kind == Kind::File {
        return true;
    }
    if io::stderr().is_terminal() || io::stdout().is_terminal() {
        // At a terminal, a person has made the pipe. So it is the input, however slow or empty it is.
        let note = format!("Waiting for the input from the pipe on standard input; {CURE}.");
        let _waiting = diagnostic::note_after(MOMENT, note);
        return wait_for_text() || kind == Kind::Pipe;
    }
    // Editors, ssh and CI hand a program a pipe that nobody asked for, and leave it idle or close it.
    has_text_in_a_moment()
}

fn has_text_in_a_moment() -> bool {
    let (sender, receiver) = mpsc::channel();
    // If there is no room for a thread, the sender is dropped, and the pipe is left unread.
    let _ =
        thread::Builder::new().stack_size(256 << 10).spawn(move || sender.send(wait_for_text()));
    receiver.recv_timeout(MOMENT).unwrap_or_else(|_| {
        diagnostic::note(LEFT_UNREAD);
        false
    })
}

/// Waits until standard input brings text or ends, and says whether it has brought text. That text
/// stays in the stream's buffer, for whoever reads next.
fn wait_for_text() -> bool {
    io::stdin().lock().fill_buf().is_ok_and(|text| !text.is_empty())
}

fn stdin_metadata() -> io::Result<Metadata> {
    #[cfg(unix)]
    let stdin = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let stdin = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    File::from(stdin).metadata()
}

#[cfg(unix)]
fn kind_of(metadata: &Metadata) -> Kind {
    use std::os::unix::fs::FileTypeExt;

    match metadata.file_type() {
        kind if kind.is_file() || kind.is_dir() => Kind::File,
        // Some shells make their pipes out of sockets.
        kind if kind.is_fifo() || kind.is_socket() => Kind::Pipe,
        _ => Kind::Device,
    }
}

/// Windows has no metadata for `NUL`, and describes a pipe as a file that has no date.
#[cfg(windows)]
fn kind_of(metadata: &Metadata) -> Kind {
    use std::os::windows::fs::MetadataExt;

    if metadata.last_write_time() == 0 { Kind::Pipe } else { Kind::File }
}
