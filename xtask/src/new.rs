//! `cargo xtask new`

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;

use crate::calendar::Puzzle;
use crate::workspace::{Day, Workspace};
use crate::{files, process, saved};

const TEMPLATE: [(&str, &str); 4] = [
    // Under its own name, cargo would take the template for a package.
    ("Cargo.toml", include_str!("../template/manifest.toml")),
    ("src/lib.rs", include_str!("../template/lib.rs")),
    ("src/main.rs", include_str!("../template/main.rs")),
    ("example.txt", ""),
];

/// What fits on its line of `main.rs`, as rustfmt leaves it.
const LONGEST_TITLE: usize = 44;

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let day =
        Puzzle::or_today(workspace.year, args.get_one("DAY").copied(), SystemTime::now())?.day;
    let name = day.to_string();
    ensure!(fs::symlink_metadata(&name).is_err(), "{day} already exists, and was left as it is");
    // A crate needs nothing from `inputs/`.
    let title = title(day).inspect_err(|error| note!("No download was picked up: {error:#}"));

    // A day's folder with no manifest breaks every cargo command, so it appears whole.
    let stage = tempfile::Builder::new().prefix(".new-").tempdir_in(".")?;
    let staged = stage.path().join(&name);
    write_crate(&staged, &name, title.as_ref().unwrap_or(&format!("Day {}", day.0)))
        .and_then(|()| Ok(fs::rename(&staged, &name)?))
        .with_context(|| format!("cannot create {day}"))?;
    if let Err(error) = update_lock_file() {
        fs::rename(&name, &staged)?;
        return Err(error.context(format!("{day} was not created")));
    }

    say!("Created {day}. Solve it in {day}/src/lib.rs, and run it with `cargo run -p {day}`.");
    title.map_or(Ok(()), |_| saved::offer_example(day))
}

/// The title of a puzzle downloaded earlier, less whatever is special in a string or a doc comment.
fn title(day: Day) -> Result<String> {
    let puzzle = files::read(&day.puzzle())?.unwrap_or_default();
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || " '!?,.:;&()+-".contains(*c);
    let characters = saved::title(&puzzle).unwrap_or_default().chars();
    let title: String = characters.filter(is_plain).take(LONGEST_TITLE).collect();
    Ok(if title.trim().is_empty() { format!("Day {}", day.0) } else { title.trim().to_owned() })
}

fn write_crate(folder: &Path, name: &str, title: &str) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    for (file, text) in TEMPLATE {
        fs::write(folder.join(file), text.replace("dayNN", name).replace("TITLE", title))?;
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
