//! `cargo xtask`. It hands the tasks that need the network over to `xtask-site`, so that the other
//! tasks never wait for that to build.

use std::io::{self, BufRead, BufReader, PipeReader};
use std::process::{Command, ExitCode};
use std::sync::Once;
use std::time::SystemTime;
use std::{env, thread};

use anyhow::{Context, Result};
use clap::ArgMatches;
use xtask::tasks::{all, compare, new};
use xtask::workspace::Workspace;
use xtask::{cli, note, program};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(workspace: &Workspace, task: &str, args: &ArgMatches) -> Result<bool> {
    match task {
        "new" if !args.get_flag("download") => {
            let puzzle = workspace.or_today(args.get_one("DAY").copied(), SystemTime::now())?;
            new::create(workspace, puzzle).map(|()| true)
        }
        "all" => all::run(workspace, args),
        "compare" => compare::run(workspace, args),
        _ => hand_over(workspace),
    }
}

fn hand_over(workspace: &Workspace) -> Result<bool> {
    let (messages, writer) = io::pipe()?;
    let log = thread::spawn(|| watch_build(messages));
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package=xtask-site", "--color=never"]).stderr(writer);
    let (program, log) = (program::built_by(cargo)?, log.join().unwrap_or_default());
    let program = program.with_context(|| format!("cannot build the network stack:{log}"))?;
    // This is the one program that inherits the token.
    let mut site = Command::new(program);
    site.args(env::args_os().skip(1)).current_dir(&workspace.start);
    switch_to(site).context("cannot start xtask-site")
}

/// Says once that there is something to build, and returns cargo's other messages.
fn watch_build(messages: PipeReader) -> String {
    let (mut log, notice) = (String::new(), Once::new());
    for line in BufReader::new(messages).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match line.split_whitespace().next() {
            Some("Downloading" | "Compiling") => notice.call_once(|| {
                note!("Building the network stack, which takes a minute or two the first time.")
            }),
            _ => log += &format!("\n{line}"),
        }
    }
    log
}

#[cfg(unix)]
fn switch_to(mut program: Command) -> Result<bool> {
    Err(std::os::unix::process::CommandExt::exec(&mut program).into())
}

#[cfg(not(unix))]
fn switch_to(mut program: Command) -> Result<bool> {
    // Ctrl-C reaches both programs, and xtask-site may have a verdict to wait for.
    xtask::process::defer_interrupts();
    Ok(program.status()?.success())
}
