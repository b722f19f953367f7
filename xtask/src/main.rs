//! `cargo xtask`: everything that talks to the site or starts another program.

use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use xtask::workspace::Workspace;
use xtask::{all, cli, compare, hand_over, new};

fn main() -> ExitCode {
    cli::main(run)
}

fn run(workspace: &Workspace, task: &str, args: &ArgMatches) -> Result<bool> {
    match task {
        "new" if !args.get_flag("download") => new::run(workspace, args).map(|()| true),
        "all" => all::run(workspace, args),
        "compare" => compare::run(workspace, args),
        _ => hand_over::run(workspace),
    }
}
