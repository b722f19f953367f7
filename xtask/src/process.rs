//! Running another program within limits, and leaving nothing of it behind.

use std::ffi::OsStr;
use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, fmt, iter, thread};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use process_wrap::std::{ChildWrapper, CommandWrap};

pub const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
const OUTPUT_LIMIT: usize = 64 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A command whose output is captured. Every one is made here, so that none inherits the token.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for variable in TOKEN_VARIABLES {
        command.env_remove(variable);
    }
    // With these, `cargo run` has described xtask's own package, which is not the program's.
    for variable in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if ["CARGO_MANIFEST_", "CARGO_PKG_", "OUT_DIR"].iter().any(|it| variable.starts_with(it)) {
            command.env_remove(variable);
        }
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Has a `program` take xtask's place, so that Ctrl-C and the exit status are its own.
pub fn switch_to<T>(mut program: Command) -> Result<T> {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut program);
    #[cfg(not(unix))]
    let error = {
        // Here xtask stays, and must outlast a Ctrl-C, which reaches both programs.
        defer_interrupts();
        match program.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(1)),
            Err(error) => error,
        }
    };
    Err(error).with_context(|| format!("cannot start `{}`", program.get_program().display()))
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

/// An ending is shown only for a run that has gone wrong, so an exit reads as a crash.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "crashed ({status})"),
            Self::TimedOut(limit) => write!(f, "timed out after {limit:?}"),
            Self::Flooded => write!(f, "printed more than {} MiB", OUTPUT_LIMIT >> 20),
        }
    }
}

/// Runs `command` until it ends or passes a limit, then stops all that it started.
pub fn run(command: Command, limit: Duration) -> Result<Run> {
    let name = command.get_program().display().to_string();
    let mut child = spawn_group(command).with_context(|| format!("cannot start `{name}`"))?;
    let pipes = [child.stdout().take().map(listen), child.stderr().take().map(listen)];
    // Waiting fails on Ctrl-C. That error is kept for later, as the group must be stopped first.
    let ending = wait(child.inner_mut(), limit);
    // Killing fails if the whole group has ended already, which is no fault.
    let _ = child.start_kill();
    child.wait()?;

    // A process that has left the group may hold a pipe open for ever, so reading has a deadline.
    let deadline = Instant::now() + Duration::from_secs(1);
    let output = pipes.map(|chunks| {
        let left = || deadline.saturating_duration_since(Instant::now());
        iter::from_fn(|| chunks.as_ref()?.recv_timeout(left()).ok()).concat()
    });
    let is_flooded = output.iter().any(|bytes| bytes.len() > OUTPUT_LIMIT);
    let ending = ending.map(|ending| if is_flooded { Ending::Flooded } else { ending })?;
    let [stdout, stderr] = output.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { ending, stdout, stderr })
}

fn spawn_group(command: Command) -> Result<Box<dyn ChildWrapper>> {
    // Ctrl-C does not reach another process group, so we must live long enough to stop it.
    defer_interrupts();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    Ok(command.spawn()?)
}

/// From now on, Ctrl-C ends xtask only at a [`check_interrupt`].
pub fn defer_interrupts() {
    // This fails if the handler is set already.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

fn wait(child: &mut dyn ChildWrapper, limit: Duration) -> Result<Ending> {
    let start = Instant::now();
    loop {
        check_interrupt()?;
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        if start.elapsed() >= limit {
            return Ok(Ending::TimedOut(limit));
        }
        // Look often at first, so that a quick run costs no time, and then less often.
        let pause = start.elapsed() / 16;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(20)));
    }
}

/// Reads `pipe` on a thread of its own, and closes it once it has brought more than the limit.
fn listen(pipe: impl Read + Send + 'static) -> mpsc::Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut buffer) = (pipe.take(OUTPUT_LIMIT as u64 + 1), vec![0; 1 << 16]);
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    chunks
}
