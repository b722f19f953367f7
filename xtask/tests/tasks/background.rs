//! A program that runs while its test goes on. Every wait for it has an end.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for a first build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Background {
    child: Child,
    /// The lines of both its output streams.
    lines: Receiver<String>,
}

impl Background {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        #[cfg(unix)]
        {
            // A program inherits an ignored SIGINT, as from `cargo test &` in a script. It does not
            // inherit a handler, so with one here, it starts with the default. This handler keeps
            // Ctrl-C working for the tests.
            let _ = ctrlc::set_handler(|| std::process::exit(130));
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        let child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(reader).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Self { child, lines }
    }

    #[track_caller]
    pub fn wait_for_line(&self, phrase: &str) {
        while !self.lines.recv_timeout(PATIENCE).expect(phrase).contains(phrase) {}
    }

    /// Fails if the program ends first.
    #[track_caller]
    pub fn wait_until(&mut self, mut condition: impl FnMut() -> bool) {
        poll(|| {
            assert_eq!(self.child.try_wait().unwrap(), None);
            condition().then_some(())
        })
    }

    /// Signals the program and all in its group, as a terminal does.
    #[cfg(unix)]
    pub fn press_ctrl_c(&self) {
        let kill = format!("kill -s INT -- -{}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for its end, and gives the rest of its output.
    #[track_caller]
    pub fn finish(mut self) -> (ExitStatus, String) {
        let status = poll(|| self.child.try_wait().unwrap());
        let lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        (status, lines.map(|line| line + "\n").collect())
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
fn poll<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "the wait has timed out");
        thread::sleep(Duration::from_millis(5));
    }
}
