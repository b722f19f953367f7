//! The tasks that need the network. `cargo xtask` builds this program, and passes its arguments on.

mod account;
mod address;
mod advice;
mod client;
mod download;
mod examples;
mod guard;
mod page;
mod reply;
mod save;
mod solve;
mod submit;
mod timing;
mod token;
mod verdict;

use std::process::ExitCode;

use anyhow::{Result, bail};
use xtask::cli::{self, Task};
use xtask::workspace::Workspace;

fn main() -> ExitCode {
    cli::main(run_task)
}

fn run_task(workspace: &Workspace, task: Task) -> Result<bool> {
    match task {
        Task::New(args) if args.download => download::and_create(workspace, &args).map(|()| true),
        Task::Download(args) => download::run(workspace, &args).map(|()| true),
        Task::Submit(args) => submit::run(workspace, &args),
        _ => bail!("this task needs no network: run it with `cargo xtask`"),
    }
}
