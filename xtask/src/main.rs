//! `cargo xtask`. It hands the tasks that need the network over to `xtask-site`, so that the other
//! tasks never wait for that to build.

use std::env;
use std::process::{Command, ExitCode};
use std::time::SystemTime;

use anyhow::{Context, Result};
use aoc_common::internal::note_if_slow;
use clap::ArgMatches;
use xtask::tasks::{all, compare, new};
use xtask::workspace::Workspace;
use xtask::{cargo, cli};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(workspace: &Workspace, task: &str, args: &ArgMatches) -> Result<bool> {
    match task {
        "new" if !args.get_flag("download") => {
            let day = args.get_one("DAY").copied();
            let puzzle = workspace.given_or_todays_puzzle(day, SystemTime::now())?;
            new::create(workspace, puzzle).map(|()| true)
        }
        "all" => all::run(workspace, args),
        "compare" => compare::run(workspace, args),
        _ => hand_over_to_site_program(workspace),
    }
}

fn hand_over_to_site_program(workspace: &Workspace) -> Result<bool> {
    let note = "Building the network stack, which takes a minute or two the first time.";
    let pending_note = note_if_slow(note.to_owned());
    let build = cargo::command(workspace, ".", &["build", "--package=xtask-site"])?;
    let program = cargo::build_program(build)?.context("cannot build the network stack")?;
    drop(pending_note);
    // This is the one program that inherits the token.
    let mut site = Command::new(program);
    site.args(env::args_os().skip(1)).current_dir(&workspace.users_folder);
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
