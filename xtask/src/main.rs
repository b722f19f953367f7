//! `cargo xtask`: everything that talks to the site or starts another program.

use std::process::ExitCode;

use anyhow::Result;
use xtask::workspace::Workspace;
use xtask::{all, cli, compare, hand_over, new, output};

fn main() -> ExitCode {
    output::finish(run())
}

/// Says whether the task went well.
fn run() -> Result<bool> {
    let (task, args) = cli::task();
    let workspace = Workspace::enter()?;
    match task.as_str() {
        "new" => new::run(&workspace, &args).map(|()| true),
        "all" => all::run(&workspace, &args),
        "compare" => compare::run(&workspace, &args),
        _ => hand_over::run(&workspace),
    }
}
