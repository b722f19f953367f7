//! `cargo xtask`. It hands the tasks that need the network over to `xtask-site`, so that the other
//! tasks never wait for that to build.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use aoc_common::internal::note_if_slow;
use xtask::cli::{self, Task};
use xtask::tasks::{all, compare, new, run};
use xtask::workspace::Workspace;
use xtask::{cargo, process};

fn main() -> ExitCode {
    cli::main(run_task)
}

fn run_task(workspace: &Workspace, task: Task) -> Result<bool> {
    match task {
        Task::New(args) if !args.download => new::run(workspace, &args).map(|()| true),
        Task::Run(args) => run::switch_to_cargo(workspace, "run", args),
        Task::Test(args) => run::switch_to_cargo(workspace, "test", args),
        Task::All(args) => all::run(workspace, &args),
        Task::Compare(args) => compare::run(workspace, args),
        Task::New(_) | Task::Download(_) | Task::Submit(_) => switch_to_site_program(workspace),
    }
}

fn switch_to_site_program(workspace: &Workspace) -> Result<bool> {
    let note = "Building the network stack, which takes a minute or two the first time.";
    let pending_note = note_if_slow(note.to_owned());
    let build = cargo::command(workspace, ".", &["build", "--package=xtask-site"])?;
    let program = cargo::build_program(build)?.context("cannot build the network stack")?;
    drop(pending_note);
    // This is the one program that inherits the token.
    let mut site = Command::new(program);
    site.args(env::args_os().skip(1)).current_dir(&workspace.users_folder);
    process::switch_to(site)
}
