//! The tasks that need the network. `cargo xtask` builds this program, and passes its arguments on.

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
use clap::ArgMatches;
use xtask::cli;
use xtask::workspace::Workspace;

fn main() -> ExitCode {
    cli::main(run)
}

fn run(workspace: &Workspace, task: &str, args: &ArgMatches) -> Result<bool> {
    match task {
        "new" if args.get_flag("download") => download::and_create(workspace, args).map(|()| true),
        "download" => download::run(workspace, args).map(|()| true),
        "submit" => submit::run(workspace, args),
        _ => bail!("run `cargo xtask {task}`"),
    }
}
