//! `cargo xtask run` and `cargo xtask test`

use std::process::Stdio;
use std::time::SystemTime;

use anyhow::Result;

use crate::cli::ForCargo;
use crate::puzzle::parse_day;
use crate::workspace::Workspace;
use crate::{cargo, process};

/// Becomes `cargo run -p` or `cargo test -p` for the chosen day. It returns only with an error.
pub fn switch_to_cargo(workspace: &Workspace, subcommand: &str, args: ForCargo) -> Result<bool> {
    let day = args.day_or_argument.as_deref().and_then(|word| parse_day(word).ok());
    let puzzle = workspace.chosen_puzzle(day, SystemTime::now())?;
    workspace.check_has_crate(puzzle)?;

    let mut cargo = cargo::bare(workspace);
    cargo.args([subcommand, "--package", &puzzle.package()]);
    if day.is_none() {
        cargo.args(args.day_or_argument);
    }
    cargo.args(args.rest);
    if !args.for_program.is_empty() {
        cargo.arg("--").args(args.for_program);
    }
    cargo.stdin(Stdio::inherit()).stdout(Stdio::inherit()).stderr(Stdio::inherit());
    process::switch_to(cargo)
}
