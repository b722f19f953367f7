//! `cargo xtask new`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;

use crate::puzzle::Puzzle;
use crate::store::{file_year, files, saved};
use crate::workspace::Workspace;
use crate::{manifest, process};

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

pub fn check_free(puzzle: Puzzle) -> Result<()> {
    let is_free = fs::symlink_metadata(puzzle.to_string()).is_err();
    let advice = format!("It is for {}: for another year, use --year", puzzle.year);
    ensure!(is_free, "{puzzle} already exists, and was left as it is. {advice}");
    Ok(())
}

pub fn create(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    check_free(puzzle)?;
    let download = earlier_download(puzzle);
    let download = download.inspect_err(|why| note!("No download was picked up: {why:#}")).ok();
    let title = title(download.as_deref().unwrap_or_default(), puzzle.day);

    // A day's folder with no manifest breaks every cargo command, so the crate is written elsewhere
    // and moved in whole. The first day of a year brings the year's folder with it.
    let stage = tempfile::Builder::new().prefix(".new-").tempdir_in(".")?;
    let folder = puzzle.to_string();
    let added = Path::new(&folder).parent().filter(|year| !puzzle.is_top_level && !year.exists());
    let added = added.unwrap_or(Path::new(&folder));
    // A Ctrl-C must not leave a crate that is not registered.
    process::defer_interrupts();
    write_crate(&stage.path().join(&folder), puzzle, &title)
        .and_then(|()| Ok(fs::rename(stage.path().join(added), added)?))
        .with_context(|| format!("cannot create {puzzle}"))?;
    if let Err(error) = register(workspace, puzzle) {
        fs::rename(added, stage.path().join(added))?;
        return Err(error.context(format!("{puzzle} was not created")));
    }

    let run = format!("`cargo run -p {}`", puzzle.package());
    say!("Created {puzzle}. Solve it in {puzzle}/src/lib.rs, and run it with {run}.");
    download.map_or(Ok(()), |_| offer_example(workspace, puzzle))
}

/// Puts the guess at the example into the day's crate, if that has no example yet.
pub fn offer_example(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let guess = files::read(&puzzle.guessed_example(Part::One))?;
    let Some(guess) = guess.filter(|guess| !guess.is_empty()) else { return Ok(()) };
    let example = puzzle.file("example.txt");
    if !puzzle.has_crate() {
        let new = workspace.command("new", puzzle);
        say!("{new} will pick up the title, and a guess at the example.");
    } else if files::is_blank(&example) {
        let path = example.display();
        fs::write(&example, guess).with_context(|| format!("cannot write {path}"))?;
        say!("Filled {path} from the puzzle's first code block. That is a guess: check it.");
    }
    Ok(())
}

/// The puzzle's saved text, which is empty if there is none.
fn earlier_download(puzzle: Puzzle) -> Result<String> {
    let text = saved::text(puzzle)?;
    match file_year::other_year_of_text(puzzle, &text)? {
        Some(year) => bail!("{} is of {year}", puzzle.markdown().display()),
        None => Ok(text),
    }
}

/// The saved puzzle's title, without the characters that are special in a string or a doc comment.
fn title(markdown: &str, day: u8) -> String {
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || " '!?,.:;&()+-".contains(*c);
    let (_, title) = saved::heading(markdown).unwrap_or("").split_once(": ").unwrap_or_default();
    let title: String = title.chars().filter(is_plain).collect();
    if title.trim().is_empty() { format!("Day {day}") } else { title.trim().to_owned() }
}

fn write_crate(folder: &Path, puzzle: Puzzle, title: &str) -> Result<()> {
    let parts = if puzzle.has(Part::Two) { TWO_PARTS } else { ONE_PART };
    for (file, template) in [EVERY_DAY, parts].concat() {
        // Rust code spells a package's hyphen as an underscore.
        let name = puzzle.package().replace('-', if file.ends_with(".rs") { "_" } else { "-" });
        fs::create_dir_all(folder.join(file).with_file_name(""))?;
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
    let new = manifest::with_members(&old, &puzzle.members())?;
    if new == old {
        return Err(error);
    }
    files::write(path, new.as_bytes())?;
    update_lock_file(workspace, puzzle)
        .or_else(|error| files::write(path, old.as_bytes()).and(Err(error)))?;
    say!("Added the days of {} to the members in Cargo.toml.", puzzle.year);
    Ok(())
}

/// Cargo starts from the day's manifest, so it fails if the day is no member of the workspace.
fn update_lock_file(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let mut cargo = workspace.cargo_on(puzzle, &["update", "--workspace", "--offline"])?;
    let output = cargo.output().context("cannot start cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot update Cargo.lock:\n{}", errors.trim_end());
    Ok(())
}
