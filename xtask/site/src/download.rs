//! `cargo xtask download`

use std::time::SystemTime;

use anyhow::{Context, Result};
use aoc_common::internal::decode;
use clap::ArgMatches;
use itertools::Itertools;
use xtask::calendar::Puzzle;
use xtask::saved::{self, offer_example};
use xtask::workspace::{Day, Workspace};
use xtask::{files, say};

use crate::client::Site;
use crate::page::Page;

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let now = SystemTime::now();
    let puzzle = Puzzle::or_today(workspace.year, args.get_one("DAY").copied(), now)?;
    puzzle.check_unlocked(now)?;
    let day = puzzle.day;
    let saved = saved_puzzle(day)?;
    // With everything on disk, no token is needed.
    let site = || Site::new(&workspace.contact);

    if args.get_flag("force") || aoc_common::load(day.input()).is_err() {
        save_input(day, &site()?.input(puzzle)?)?;
    } else {
        say!("{} is here already; --force asks for it again.", day.input().display());
    }
    if args.get_flag("force") || !saved::has_part_two(&saved) {
        save_page(day, &site()?.page(puzzle)?, args.get_flag("force"))?;
    }
    offer_example(day)
}

fn save_input(day: Day, input: &[u8]) -> Result<()> {
    let path = day.input();
    // The loader knows an error page from an input.
    decode(input.to_vec()).context("the site's reply is no puzzle input, and was not saved")?;
    files::replace(&path, input)?;
    say!("Saved the input as {}.", path.display());
    Ok(())
}

/// Adds part 2 to a puzzle that is on disk without it.
pub fn refresh_puzzle(site: &Site, puzzle: Puzzle) -> Result<()> {
    let saved = saved_puzzle(puzzle.day)?;
    if saved.is_empty() || saved::has_part_two(&saved) {
        return Ok(());
    }
    save_page(puzzle.day, &site.page(puzzle)?, false)
}

fn save_page(day: Day, page: &Page, afresh: bool) -> Result<()> {
    let path = day.puzzle();
    let saved = if afresh { String::new() } else { saved_puzzle(day)? };
    let is_saved = [saved::title(&saved).is_some(), saved::has_part_two(&saved)];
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
