//! The tasks that need the network. `cargo xtask` builds this program, and passes its arguments on.

mod address;
mod client;
mod download;
mod guard;
mod page;
mod proxy;
mod reply;
mod submit;
mod token;

use std::process::ExitCode;

use anyhow::{Result, bail};
use xtask::workspace::Workspace;
use xtask::{cli, output};

fn main() -> ExitCode {
    output::finish(run())
}

/// Says whether the task went well.
fn run() -> Result<bool> {
    let (task, args) = cli::task();
    let workspace = Workspace::enter()?;
    match task.as_str() {
        "download" => download::run(&workspace, &args).map(|()| true),
        "submit" => submit::run(&workspace, &args),
        _ => bail!("run `cargo xtask {task}`"),
    }
}
