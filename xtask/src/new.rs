//! `cargo xtask new`

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use clap::ArgMatches;

use crate::calendar::Puzzle;
use crate::workspace::{Day, Workspace};
use crate::{process, saved, years};

/// The files that every new crate has.
const EVERY_DAY: &[(&str, &str)] = &[
    // Under its own name, cargo would take the template for a package.
    ("Cargo.toml", include_str!("../template/manifest.toml")),
    ("example.txt", ""),
    // The tests fill a snapshot in. It is there from the start so that `git rm` will remove it.
    ("snapshots/part1.snap", ""),
];
const TWO_PARTS: &[(&str, &str)] = &[
    ("src/lib.rs", include_str!("../template/lib.rs")),
    ("src/main.rs", include_str!("../template/main.rs")),
    ("snapshots/part2.snap", ""),
];
const ONE_PART: &[(&str, &str)] = &[
    ("src/lib.rs", include_str!("../template/last-day/lib.rs")),
    ("src/main.rs", include_str!("../template/last-day/main.rs")),
];

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    create(Puzzle::or_today(workspace.year, args.get_one("DAY").copied(), SystemTime::now())?)
}

pub fn check_free(day: Day) -> Result<()> {
    let is_free = fs::symlink_metadata(day.to_string()).is_err();
    ensure!(is_free, "{day} already exists, and was left as it is");
    Ok(())
}

pub fn create(puzzle: Puzzle) -> Result<()> {
    let (day, name) = (puzzle.day, puzzle.day.to_string());
    check_free(day)?;
    let download = earlier_download(puzzle);
    let download = download.inspect_err(|why| note!("No download was picked up: {why:#}")).ok();
    let title = title(download.as_deref().unwrap_or_default(), day);

    // A day's folder with no manifest breaks every cargo command, so it appears whole.
    let stage = tempfile::Builder::new().prefix(".new-").tempdir_in(".")?;
    let staged = stage.path().join(&name);
    write_crate(&staged, puzzle, &title)
        .and_then(|()| Ok(fs::rename(&staged, &name)?))
        .with_context(|| format!("cannot create {day}"))?;
    if let Err(error) = update_lock_file() {
        fs::rename(&name, &staged)?;
        return Err(error.context(format!("{day} was not created")));
    }

    say!("Created {day}. Solve it in {day}/src/lib.rs, and run it with `cargo run -p {day}`.");
    download.map_or(Ok(()), |_| saved::offer_example(day))
}

/// The saved puzzle, which is empty if there is none.
fn earlier_download(puzzle: Puzzle) -> Result<String> {
    match years::of_stale_puzzle(puzzle)? {
        Some(year) => bail!("{} is of {year}", puzzle.day.puzzle().display()),
        None => saved::puzzle(puzzle.day),
    }
}

/// The saved puzzle's title, less whatever is special in a string or a doc comment.
fn title(markdown: &str, day: Day) -> String {
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || " '!?,.:;&()+-".contains(*c);
    let characters = saved::heading(markdown).map(saved::title).unwrap_or_default().chars();
    let title: String = characters.filter(is_plain).collect();
    if title.trim().is_empty() { format!("Day {}", day.0) } else { title.trim().to_owned() }
}

fn write_crate(folder: &Path, puzzle: Puzzle, title: &str) -> Result<()> {
    let parts = if puzzle.has(Part::Two) { TWO_PARTS } else { ONE_PART };
    for (file, template) in [EVERY_DAY, parts].concat() {
        let text = template.replace("dayNN", &puzzle.day.to_string());
        fs::create_dir_all(folder.join(file).with_file_name(""))?;
        fs::write(folder.join(file), text.replace("TITLE", title))?;
    }
    Ok(())
}

fn update_lock_file() -> Result<()> {
    let output = process::cargo().args(["update", "--workspace", "--offline"]).output();
    let output = output.context("cannot start cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot update Cargo.lock:\n{}", errors.trim_end());
    Ok(())
}
