//! Looking at standard input without waiting for it.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// How long a pipe may take to bring its first byte. Editors and ssh leave one open and idle.
const MOMENT: Duration = Duration::from_millis(500);
const IDLE: &str =
    "Note: the pipe on standard input is left unread; to read it, give `-` as the file.";

/// Whether a file or a pipe has text on standard input. An idle pipe gets a `note`.
pub(crate) fn has_piped_text(note: impl Fn(&str)) -> bool {
    if io::stdin().is_terminal() {
        return false;
    }
    let (sender, has_text) = mpsc::channel();
    // What the thread reads stays in the stream's buffer, for whoever reads next.
    let peek = move || sender.send(io::stdin().lock().fill_buf().is_ok_and(|it| !it.is_empty()));
    let _ = thread::Builder::new().stack_size(256 << 10).spawn(peek);
    has_text.recv_timeout(MOMENT).inspect_err(|_| note(IDLE)) == Ok(true)
}
