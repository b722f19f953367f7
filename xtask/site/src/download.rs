//! `cargo xtask download`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::ArgMatches;
use xtask::calendar::time_until;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::Input;
use xtask::store::saved;
use xtask::tasks::new;
use xtask::workspace::Workspace;
use xtask::{note, say};

use crate::client::Site;
use crate::{save, timing};

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let puzzle = choose(workspace, args)?;
    download(workspace, puzzle, args.get_flag("wait"), args.get_flag("force"))?;
    new::offer_example(workspace, puzzle)
}

/// `new --download`. The download comes first, for the title. The crate is made even if it fails.
pub fn and_create(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let puzzle = choose(workspace, args)?;
    let hint = workspace.command("download", puzzle);
    new::check_free(puzzle).with_context(|| format!("use {hint} alone"))?;
    let downloaded = download(workspace, puzzle, args.get_flag("wait"), false);
    new::create(workspace, puzzle)?;
    downloaded.with_context(|| format!("the download failed, and {hint} tries again"))
}

fn choose(workspace: &Workspace, args: &ArgMatches) -> Result<Puzzle> {
    let choose = if args.get_flag("wait") { Workspace::or_nearest } else { Workspace::or_today };
    choose(workspace, args.get_one("DAY").copied(), SystemTime::now())
}

fn download(workspace: &Workspace, puzzle: Puzzle, may_wait: bool, force: bool) -> Result<()> {
    let is_whole = save::is_whole(puzzle, &saved::text(puzzle)?)?;
    let must_wait = may_wait && puzzle.opens_soon(SystemTime::now());
    if !must_wait {
        puzzle.check_unlocked(SystemTime::now())?;
    }
    let has_input = !force && Input::of(puzzle)?.if_usable().is_some();
    if has_input {
        say!("{} is here already; --force asks for it again.", puzzle.input().display());
        // With everything on disk, no token is needed.
        if is_whole {
            return Ok(());
        }
    }

    // This comes before the wait, so that a missing token is reported in good time.
    let site = Site::new(&workspace.contact)?;
    if must_wait {
        let left = time_until(puzzle.unlock(), SystemTime::now());
        note!("Waiting for day {}, which opens in {left}.", puzzle.day);
        timing::count_down(puzzle.unlock(), SystemTime::now, thread::sleep)?;
    }
    if !has_input {
        save::input(puzzle, &site.input(puzzle)?)?;
    }
    save::page(puzzle, &site.page(puzzle)?, force)
}
