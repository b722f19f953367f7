//! `cargo xtask`: everything that talks to the site or starts another program.

#[macro_use]
mod output;

mod all;
mod calendar;
mod compare;
mod download;
mod files;
mod new;
mod process;
mod program;
mod record;
mod site;
mod submit;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use workspace::Workspace;

/// Adds a day, talks to the site, and checks answers
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
enum Task {
    /// Create a day's crate
    New(new::Args),
    /// Save a day's input and puzzle under inputs/
    Download(download::Args),
    /// Send an answer, unless it is known to be wrong
    Submit(submit::Args),
    /// Run every day, and check its answers against the record
    All(all::Args),
    /// Run another solver beside a day, and find the lines on which they differ
    Compare(compare::Args),
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        note!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> Result<ExitCode> {
    let workspace = Workspace::enter()?;
    let went_well = match task {
        Task::New(args) => new::run(&workspace, &args).map(|()| true),
        Task::Download(args) => download::run(&workspace, &args).map(|()| true),
        Task::Submit(args) => submit::run(&workspace, &args),
        Task::All(args) => all::run(&workspace, &args),
        Task::Compare(args) => compare::run(&workspace, &args),
    }?;
    Ok(if went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
