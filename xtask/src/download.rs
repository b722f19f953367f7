//! `cargo xtask download`

use std::fs;

use anyhow::{Context, Result};
use itertools::Itertools;
use jiff::Timestamp;

use crate::calendar::Puzzle;
use crate::files;
use crate::site::{Page, Site};
use crate::workspace::{Day, Workspace};

#[derive(clap::Args)]
pub struct Args {
    /// The day's number [default: today's, during the event]
    day: Option<Day>,
    /// Ask again for what is on disk, and keep a copy of any file that changes
    #[arg(long)]
    force: bool,
}

pub fn run(workspace: &Workspace, args: &Args) -> Result<()> {
    let now = Timestamp::now();
    let puzzle = Puzzle::or_today(workspace.year, args.day, now)?;
    puzzle.check_unlocked(now)?;
    let day = puzzle.day;
    // With everything on disk, no token is needed.
    let site = || Site::new(&workspace.contact);

    if args.force || aoc_common::load(day.input()).is_err() {
        save_input(day, &site()?.input(puzzle)?)?;
    } else {
        say!("{} is here already; --force asks for it again.", day.input().display());
    }
    if args.force || !Page::has_part_two(&saved_puzzle(day)?) {
        save_page(day, &site()?.page(puzzle)?, args.force)?;
    }
    offer_example(day)
}

fn save_input(day: Day, input: &[u8]) -> Result<()> {
    let path = day.input();
    // The loader knows an error page from an input.
    aoc_common::load(files::stage(&path, input)?)
        .context("the site's reply is no puzzle input, and was not saved")?;
    files::replace(&path, input)?;
    say!("Saved the input as {}.", path.display());
    Ok(())
}

/// Adds part 2 to a puzzle that is on disk without it.
pub fn refresh_puzzle(site: &Site, puzzle: Puzzle) -> Result<()> {
    let saved = saved_puzzle(puzzle.day)?;
    if saved.is_empty() || Page::has_part_two(&saved) {
        return Ok(());
    }
    save_page(puzzle.day, &site.page(puzzle)?, false)
}

fn save_page(day: Day, page: &Page, afresh: bool) -> Result<()> {
    let path = day.puzzle();
    let saved = if afresh { String::new() } else { saved_puzzle(day)? };
    let is_saved = [Page::has_part_one(&saved), Page::has_part_two(&saved)];
    let missing = page.parts.iter().zip(is_saved).filter(|(_, is_saved)| !is_saved);
    let missing = missing.map(|(part, _)| part).join("\n");
    if saved.is_empty() {
        files::replace(&path, missing.as_bytes())?;
        say!("Saved the puzzle as {}.", path.display());
    } else if missing.is_empty() {
        say!("{} is up to date: part 2 is not open yet.", path.display());
    } else {
        // The file may hold the user's notes, so it only grows.
        files::write(&path, format!("{saved}\n\n{missing}").as_bytes())?;
        say!("Added {} to {}.", if is_saved[0] { "part 2" } else { "the puzzle" }, path.display());
    }
    match &page.first_block {
        Some(block) if afresh || !files::has_content(&day.guessed_example()) => {
            files::replace(&day.guessed_example(), block.as_bytes())
        }
        _ => Ok(()),
    }
}

fn saved_puzzle(day: Day) -> Result<String> {
    Ok(files::read(&day.puzzle())?.unwrap_or_default().trim_end().to_owned())
}

/// Puts the guess at the example into the day's crate, if that has none yet.
pub fn offer_example(day: Day) -> Result<()> {
    let Some(guess) = files::read(&day.guessed_example())? else { return Ok(()) };
    let example = day.file("example.txt");
    if !day.has_crate() {
        say!("`cargo xtask new {}` will pick up the title, and a guess at the example.", day.0);
    } else if files::is_blank(&example) {
        fs::write(&example, guess)
            .with_context(|| format!("cannot write {}", example.display()))?;
        say!(
            "Filled {day}/example.txt from the puzzle's first code block. That is a guess: check it."
        );
    }
    Ok(())
}
