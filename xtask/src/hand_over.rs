//! Passing a task to `xtask-site`, so that only those that need the network wait for it to build.

use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::Command;
use std::{env, sync::Once};

use anyhow::{Context, Result};

use crate::process;
use crate::program::executable;
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace) -> Result<bool> {
    // This is the one program that inherits the token.
    let mut site = Command::new(build(workspace)?);
    site.args(env::args_os().skip(1));
    switch_to(site).context("cannot start xtask-site")
}

fn build(workspace: &Workspace) -> Result<PathBuf> {
    let (output, writer) = io::pipe()?;
    let mut cargo = process::cargo()
        .args(["build", "--package=xtask-site", "--color=never"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(&workspace.start)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot start cargo")?;
    let (mut program, mut log, notice) = (None, String::new(), Once::new());
    for line in BufReader::new(output).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match line.split_whitespace().next() {
            Some("Downloading" | "Compiling") => notice.call_once(|| {
                note!("Building the network stack, which takes a minute or two the first time.")
            }),
            _ if line.starts_with('{') => program = program.or(executable(&line)),
            _ => log += &format!("\n{line}"),
        }
    }
    cargo.wait()?;
    program.with_context(|| format!("cannot build the network stack:{log}"))
}

#[cfg(unix)]
fn switch_to(mut program: Command) -> Result<bool> {
    Err(std::os::unix::process::CommandExt::exec(&mut program).into())
}

#[cfg(not(unix))]
fn switch_to(mut program: Command) -> Result<bool> {
    // Ctrl-C reaches both, and the other may have a verdict to wait for.
    process::defer_interrupts();
    Ok(program.status()?.success())
}
