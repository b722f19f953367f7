//! `cargo xtask`. It hands the tasks that need the network over to `xtask-site`, so that the other
//! tasks never wait for that to build.

use std::env;
use std::process::{Command, ExitCode, Stdio};
use std::time::SystemTime;

use anyhow::{Context, Result};
use aoc_common::internal::note_if_slow;
use clap::ArgMatches;
use xtask::cli;
use xtask::program::build;
use xtask::tasks::{all, compare, new};
use xtask::workspace::Workspace;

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
    let note = "Building the network stack, which takes a minute or two the first time.";
    let (mut cargo, building) = (workspace.cargo(), note_if_slow(note.to_owned()));
    cargo.args(["build", "--quiet", "--package=xtask-site"]).stderr(Stdio::inherit());
    let program = build::built_by(cargo)?.context("cannot build the network stack")?;
    drop(building);
    // This is the one program that inherits the token.
    let mut site = Command::new(program);
    site.args(env::args_os().skip(1)).current_dir(&workspace.start);
    switch_to(site).context("cannot start xtask-site")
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
