//! What a day does with its standard input when a person runs it at a terminal.

#![cfg(unix)]

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use tempfile::TempDir;

/// The sums of `fixtures/days.rs`, at work on part 1. The input saved for them is 5.
struct Run {
    day: Child,
    screen: BufReader<File>,
    _folder: TempDir,
}

impl Run {
    fn with_stdin(stdin: impl Into<Stdio>) -> Self {
        Self::start(|day, terminal| day.stdin(stdin).stdout(Stdio::piped()).stderr(terminal))
    }

    fn start(connect: impl FnOnce(&mut Command, File) -> &mut Command) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("inputs")).unwrap();
        fs::write(folder.path().join("inputs/day05.txt"), "5").unwrap();
        let (screen, terminal) = pseudo_terminal();
        let mut day = Command::new(env!("CARGO_BIN_EXE_fixture-days"));
        day.arg("--part=1").env("DAY", "sums").env("NO_COLOR", "1").current_dir(&folder);
        let day = connect(&mut day, terminal).spawn().unwrap();
        Self { day, screen: BufReader::new(screen), _folder: folder }
    }

    fn next_line(&mut self) -> String {
        let mut line = String::new();
        self.screen.read_line(&mut line).unwrap();
        line
    }

    /// Checks the day's exit status, its piped output, and a phrase on the screen.
    #[track_caller]
    fn expect(mut self, status: i32, answer: &str, phrase: &str) {
        let mut screen = Vec::new();
        // Linux reports the end of a terminal's output as an error.
        let _ = self.screen.read_to_end(&mut screen);
        let screen = String::from_utf8(screen).unwrap();
        let output = self.day.wait_with_output().unwrap();
        assert_eq!(str::from_utf8(&output.stdout).unwrap(), answer, "{screen}");
        assert!(screen.contains(phrase), "{screen}");
        assert_eq!(output.status.code(), Some(status), "{screen}");
    }
}

/// The end that shows what is printed, and the end that a program takes for its terminal.
fn pseudo_terminal() -> (File, File) {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).unwrap();
    pty::unlockpt(&screen).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(name, flags, Mode::empty()).unwrap();
    (screen.into(), terminal.into())
}

const WAITING: &str = "Waiting for the input from the pipe on standard input; if the input is not \
    meant to come from there, name its file, or add `< /dev/null`";
const EMPTY: &str = "error: <stdin>: it is empty; if the input is not meant to come from there, \
    name its file, or add `< /dev/null`";

#[test]
fn a_slow_pipe_is_waited_for_with_a_note() {
    let (reader, mut writer) = io::pipe().unwrap();
    let mut run = Run::with_stdin(reader);
    let note = run.next_line();
    assert!(note.starts_with(WAITING), "{note}");
    writer.write_all(b"2\n10\n").unwrap();
    drop(writer);
    run.expect(0, "Part 1: 12\n", "Input: <stdin>");
}

#[test]
fn a_slow_pipe_that_brings_nothing_is_an_error() {
    let (reader, writer) = io::pipe().unwrap();
    let mut run = Run::with_stdin(reader);
    let note = run.next_line();
    assert!(note.starts_with(WAITING), "{note}");
    drop(writer);
    run.expect(1, "", EMPTY);
}

#[test]
fn an_empty_pipe_is_an_error() {
    let (reader, _) = io::pipe().unwrap();
    Run::with_stdin(reader).expect(1, "", EMPTY);
}

#[test]
fn an_empty_pipe_is_an_error_where_only_the_answers_go_to_the_terminal() {
    let (reader, _) = io::pipe().unwrap();
    let run = Run::start(|day, terminal| {
        day.arg("--json").stdin(reader).stdout(terminal).stderr(Stdio::null())
    });
    run.expect(1, "", "<stdin>: it is empty");
}

#[test]
fn the_null_device_is_no_input() {
    Run::with_stdin(Stdio::null()).expect(0, "Part 1: 5\n", "Input: inputs/day05.txt");
}

#[test]
fn the_keyboard_is_no_input() {
    let run = Run::start(|day, terminal| {
        day.stdin(terminal.try_clone().unwrap()).stdout(Stdio::piped()).stderr(terminal)
    });
    run.expect(0, "Part 1: 5\n", "Input: inputs/day05.txt");
}

#[test]
fn an_idle_pipe_is_not_waited_for_if_the_input_is_named() {
    let (reader, _writer) = io::pipe().unwrap();
    let run = Run::start(|day, terminal| {
        day.arg("inputs/day05.txt").stdin(reader).stdout(Stdio::piped()).stderr(terminal)
    });
    run.expect(0, "Part 1: 5\n", "Input: inputs/day05.txt");
}
