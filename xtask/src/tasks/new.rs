//! `cargo xtask new`

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;

use crate::cli::New;
use crate::puzzle::Puzzle;
use crate::store::{files, saved};
use crate::workspace::Workspace;
use crate::{cargo, manifest, process};

/// The files that every new crate has.
const EVERY_DAY: &[(&str, &str)] = &[
    // Under its own name, cargo would take the template for a package.
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
    ("example.txt", ""),
    // The tests fill a snapshot in. It is there from the start so that `git rm` will remove it.
    ("snapshots/part1.snap", ""),
];
const TWO_PARTS: &[(&str, &str)] = &[
    ("src/lib.rs", include_str!("../../template/lib.rs")),
    ("src/main.rs", include_str!("../../template/main.rs")),
    ("snapshots/part2.snap", ""),
];
const ONE_PART: &[(&str, &str)] = &[
    ("src/lib.rs", include_str!("../../template/last-day/lib.rs")),
    ("src/main.rs", include_str!("../../template/last-day/main.rs")),
];

pub fn run(workspace: &Workspace, args: &New) -> Result<()> {
    let puzzles = workspace.given_or_todays_puzzles(&args.days, SystemTime::now())?;
    // A mistake in any day's number should show before the first is created.
    puzzles.iter().copied().try_for_each(check_free)?;
    for puzzle in puzzles {
        process::check_interrupt()?;
        create(workspace, puzzle)?;
    }
    Ok(())
}

pub fn check_free(puzzle: Puzzle) -> Result<()> {
    let is_free = fs::symlink_metadata(puzzle.to_string()).is_err();
    let advice = format!("It is for {}: for another year, use --year", puzzle.year);
    ensure!(is_free, "{puzzle} already exists, and was left as it is. {advice}");
    Ok(())
}

pub fn create(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    check_free(puzzle)?;
    let markdown = saved::markdown(puzzle);
    if let Err(why) = &markdown {
        note!("No download was picked up: {why:#}");
    }
    let title = title(markdown.as_deref().unwrap_or_default(), puzzle.day);

    // A day's folder with no manifest breaks every cargo command, so the crate is written elsewhere
    // and moved in whole.
    let stage = tempfile::Builder::new().prefix(".new-").tempdir_in(".")?;
    let new_folder = outermost_new_folder(puzzle);
    let staged_folder = stage.path().join(&new_folder);
    // A Ctrl-C must not leave a crate that is not registered.
    process::defer_interrupts();
    let failed = || format!("cannot create {puzzle}");
    write_crate(&stage.path().join(puzzle.to_string()), puzzle, &title).with_context(failed)?;
    fs::rename(&staged_folder, &new_folder).with_context(failed)?;
    if let Err(error) = register(workspace, puzzle) {
        fs::rename(&new_folder, &staged_folder)?;
        return Err(error.context(format!("{puzzle} was not created")));
    }

    let run = workspace.command_for(puzzle, "run", &[]);
    say!("Created {puzzle}. Solve it in {puzzle}/src/lib.rs, and run it with {run}.");
    if markdown.is_ok() {
        // The user may be about to copy an input there.
        let inputs = files::folder_of(&puzzle.input()).to_owned();
        fs::create_dir_all(&inputs)
            .with_context(|| format!("cannot create {}", inputs.display()))?;
        offer_example(workspace, puzzle)?;
    }
    Ok(())
}

/// The day's folder or, for the first day of a year, the year's.
fn outermost_new_folder(puzzle: Puzzle) -> String {
    let year = puzzle.year.to_string();
    if puzzle.is_top_level || Path::new(&year).exists() { puzzle.to_string() } else { year }
}

/// Puts the guess at the example into the day's crate, if that has no example yet.
pub fn offer_example(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let guess = files::read(&puzzle.guessed_example(Part::One))?;
    let Some(guess) = guess.filter(|guess| !guess.is_empty()) else { return Ok(()) };
    let example = puzzle.file("example.txt");
    if !puzzle.has_crate() {
        let new = workspace.command_for(puzzle, "new", &[]);
        say!("{new} will pick up the title, and a guess at the example.");
    } else if files::is_blank(&example) {
        let path = example.display();
        fs::write(&example, guess).with_context(|| format!("cannot write {path}"))?;
        say!("Filled {path} from the puzzle's first code block. That is a guess: check it.");
    }
    Ok(())
}

/// The saved puzzle's title, without the characters that are special in a string or a doc comment.
fn title(markdown: &str, day: u8) -> String {
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || " '!?,.:;&()+-".contains(*c);
    let (_, title) = saved::heading(markdown).unwrap_or("").split_once(": ").unwrap_or_default();
    let title: String = title.chars().filter(is_plain).collect();
    if title.trim().is_empty() { format!("Day {day}") } else { title.trim().to_owned() }
}

fn write_crate(folder: &Path, puzzle: Puzzle, title: &str) -> Result<()> {
    let parts = if puzzle.has_part(Part::Two) { TWO_PARTS } else { ONE_PART };
    for (file, template) in [EVERY_DAY, parts].concat() {
        // Rust code spells a package's hyphen as an underscore.
        let name = puzzle.package().replace('-', if file.ends_with(".rs") { "_" } else { "-" });
        fs::create_dir_all(files::folder_of(&folder.join(file)))?;
        fs::write(folder.join(file), template.replace("dayNN", &name).replace("TITLE", title))?;
    }
    Ok(())
}

/// Adds the crate to `Cargo.lock`, and its year to `Cargo.toml` if cargo does not count it as a
/// member yet. A failure changes neither file.
fn register(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let Err(error) = update_lock_file(workspace, puzzle) else { return Ok(()) };
    let path = Path::new("Cargo.toml");
    let old = fs::read_to_string(path)?;
    let new = manifest::with_members(&old, &puzzle.members_pattern())?;
    if new == old {
        return Err(error);
    }
    files::write(path, new.as_bytes())?;
    if let Err(error) = update_lock_file(workspace, puzzle) {
        files::write(path, old.as_bytes())?;
        return Err(error);
    }
    say!("Added the days of {} to the members in Cargo.toml.", puzzle.year);
    Ok(())
}

/// Cargo starts from the day's manifest, so it fails if the day is no member of the workspace.
fn update_lock_file(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let args = ["update", "--workspace", "--offline"];
    let update = cargo::command(workspace, puzzle.to_string(), &args)?;
    cargo::output(update).context("cannot update Cargo.lock")?;
    Ok(())
}
