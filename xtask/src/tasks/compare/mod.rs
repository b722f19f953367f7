//! `cargo xtask compare`

mod answers;
mod contest;
mod lines;
mod report;
mod shrink;
mod solver;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::internal::{Text, read_text};
use itertools::{Itertools, chain};

use crate::cli::Compare;
use crate::output::{Progress, counted};
use crate::program::build::Build;
use crate::puzzle::Puzzle;
use crate::store::files;
use crate::workspace::Workspace;
use contest::{Contest, Difference, Judgement};
use solver::Solver;

struct Trial {
    name: String,
    text: Text,
    is_users: bool,
}

/// Says whether the solvers agree on every input.
pub fn run(workspace: &Workspace, args: Compare) -> Result<bool> {
    let day = workspace.puzzle(args.day);
    workspace.check_has_crate(day)?;
    let trials = trials(workspace, day, args.input.as_ref())?;
    let contest = Contest {
        ours: Build::start(workspace)?.day(day)??,
        theirs: Solver {
            command: args.command,
            folder: &workspace.users_folder,
            opens: args.opens,
        },
        part: args.part,
        limit: args.timeout,
        scratch: tempfile::tempdir()?,
    };
    let mut agreed = 0;
    for Trial { name, text, is_users } in &trials {
        match contest.judge(text, &contest.compared_parts())? {
            Judgement::Refused(why) if *is_users => bail!("{day} has no answer for {name}: {why}"),
            // An example may be for one part only.
            Judgement::Refused(why) => {
                say!("{name}: skipped, as {day} has no answer for it: {why}")
            }
            Judgement::Agreed => {
                say!("{name}: the answers agree");
                agreed += 1;
            }
            Judgement::Differed(difference) => {
                let others = trials.iter().map(|trial| trial.text.for_day());
                let others = others.filter(|&other| other != text.for_day());
                let first_line = text.for_day().split_inclusive('\n').take(1);
                if contest.ignores_input(&difference, chain!([""], first_line, others))? {
                    report::input_is_ignored(&difference, contest.theirs.opens.as_deref());
                } else {
                    say!("{name}: {}", difference.failure);
                    shrink_and_show(&contest, day, text, difference)?;
                }
                return Ok(false);
            }
        }
    }
    ensure!(agreed > 0, "there is nothing to compare on: {day} has no input or example to answer");
    say!("No difference on {}.", counted(agreed, "input"));
    Ok(true)
}

/// The worked examples, the user's input, then the tricky inputs.
fn trials(workspace: &Workspace, day: Puzzle, input: Option<&PathBuf>) -> Result<Vec<Trial>> {
    let users = match input {
        Some(file) => Some(trial(&workspace.users_folder.join(file), file, true)),
        None if day.has_input() => Some(trial(&day.input(), &day.input(), true)),
        None => {
            note!("There is no {}, so your own input is not tried.", day.input().display());
            None
        }
    };
    let from_crate = |folder: &str, prefix: &str| {
        texts(&day.file(folder), prefix).into_iter().map(|path| trial(&path, &path, false))
    };
    chain!(from_crate("", "example"), users, from_crate("tricky", "")).collect()
}

/// The text files in `folder` whose names start with `prefix`, in order, without the blank ones.
fn texts(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(prefix) && name.ends_with(".txt") && !files::is_blank(path)
    };
    paths.filter(is_wanted).sorted_by_key(|path| path.with_extension("")).collect()
}

fn trial(path: &Path, name: &Path, is_users: bool) -> Result<Trial> {
    let name = name.display().to_string();
    Ok(Trial { text: read_text(path).with_context(|| name.clone())?, name, is_users })
}

/// Shrinks `text` while it keeps its `difference`, then saves and shows it.
fn shrink_and_show(
    contest: &Contest<'_>,
    day: Puzzle,
    text: &Text,
    difference: Difference,
) -> Result<()> {
    let setting = &contest.ours.package.metadata["aoc"]["numbered-lines"];
    let is_valid = setting.is_boolean() || setting.is_null();
    ensure!(is_valid, "{day}/Cargo.toml: `numbered-lines` must be true or false");
    let is_numbered = *setting == true;
    // A smaller input must still have an answer to both parts, even if only one is compared.
    // Otherwise it is not one that the puzzle could have given.
    let parts = contest.solved_parts(text)?;
    let (mut smallest, mut difference, mut tries) = (text.clone(), difference, 0);
    let text = text.for_day();
    let search: Result<_> = shrink::shrink(lines::split(text), |kept| {
        tries += 1;
        let left = counted(smallest.for_day().lines().count(), "line");
        let _progress = Progress::show(&format!("Shrinking: {left} left, try {tries}"));
        let joined = lines::join(kept);
        let candidate = if is_numbered { lines::renumber(&joined, text) } else { joined };
        let candidate = Text::new(&candidate);
        match contest.judge(&candidate, &parts)? {
            Judgement::Differed(found) if found.failure == difference.failure => {
                (smallest, difference) = (candidate, found);
                Ok(true)
            }
            _ => Ok(false),
        }
    });

    // What was found before a Ctrl-C is still worth showing.
    let saved = files::write_numbered(&day.input(), "shrunk", smallest.for_day().as_bytes())?;
    report::finding(text.lines().count(), smallest.for_day(), &saved, &difference);
    search.context("the input may shrink further")?;
    let table = contest.ours.explain(&saved, &smallest, contest.part, contest.limit)?;
    if !table.is_empty() {
        say!("\nOur working:\n\n{}", table.trim_end());
    }
    Ok(())
}
