//! `cargo xtask run` and `cargo xtask test`

use std::ffi::OsString;
use std::process::Stdio;
use std::time::SystemTime;

use anyhow::{Result, ensure};

use crate::cli::ForCargo;
use crate::puzzle::parse_day;
use crate::workspace::Workspace;
use crate::{cargo, process};

/// The options of `cargo test` whose value may look like a day, as in `-j 2` or `--bin day07`.
const OPTIONS_WITH_A_VALUE: &str = "-j --jobs -p --package --exclude --bin --example --test --bench \
    -F --features --profile --target-dir";

/// Becomes `cargo run -p` or `cargo test -p` for the chosen day. It returns only with an error.
pub fn switch_to_cargo(workspace: &Workspace, subcommand: &str, args: ForCargo) -> Result<bool> {
    let day = args.day_or_argument.as_deref().and_then(|word| parse_day(word).ok());
    let first_argument = args.day_or_argument.filter(|_| day.is_none()).map(OsString::from);
    let for_cargo = Vec::from_iter(first_argument.into_iter().chain(args.rest));
    if subcommand == "test" {
        check_no_day_is_a_filter(&for_cargo)?;
    }
    let puzzle = workspace.chosen_puzzle(day, SystemTime::now())?;
    workspace.check_has_crate(puzzle)?;

    let mut cargo = cargo::bare(workspace);
    cargo.args([subcommand, "--package", &puzzle.package()]).args(for_cargo);
    if !args.for_program.is_empty() {
        cargo.arg("--").args(args.for_program);
    }
    cargo.stdin(Stdio::inherit()).stdout(Stdio::inherit()).stderr(Stdio::inherit());
    process::switch_to(cargo)
}

/// Fails if cargo would take a day for a filter, as it would then run no test, and succeed.
fn check_no_day_is_a_filter(for_cargo: &[OsString]) -> Result<()> {
    let mut is_value = false;
    for word in for_cargo.iter().take_while(|&word| word != "--") {
        let word = word.to_string_lossy();
        ensure!(
            is_value || !looks_like_a_day(&word),
            "cargo would take `{word}` for a filter on the tests' names. `test` takes one day, \
            before cargo's options, as in `cargo xtask test 5 -q`. For one part, add `part1` or `part2`"
        );
        is_value = OPTIONS_WITH_A_VALUE.split(' ').any(|option| option == word);
    }
    Ok(())
}

/// Whether a `word` gives days by number, folder or package: `4`, `4,7`, `day04/`, `.`, `y2024-day04`.
fn looks_like_a_day(word: &str) -> bool {
    let rest = word.trim_start_matches('y').replace("day", "");
    rest.contains(|c: char| c.is_numeric() || c == '.') && !rest.contains(char::is_alphabetic)
}
