//! `cargo xtask download`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::ArgMatches;
use xtask::calendar::Puzzle;
use xtask::workspace::Workspace;
use xtask::{new, note, saved, say, years};

use crate::client::Site;
use crate::{countdown, store};

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let puzzle = choose(workspace, args)?;
    download(workspace, puzzle, args.get_flag("wait"), args.get_flag("force"))?;
    saved::offer_example(puzzle.day)
}

/// `new --download`. The crate comes second so as to get the title, and comes in any case.
pub fn run_with_new(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let puzzle = choose(workspace, args)?;
    let hint = format!("`cargo xtask download {}`", puzzle.day.0);
    new::check_free(puzzle.day).with_context(|| format!("use {hint} alone"))?;
    let downloaded = download(workspace, puzzle, args.get_flag("wait"), false);
    new::create(puzzle)?;
    downloaded.with_context(|| format!("the download failed, and {hint} tries again"))
}

fn choose(workspace: &Workspace, args: &ArgMatches) -> Result<Puzzle> {
    match args.get_one("DAY").copied() {
        None if args.get_flag("wait") => Puzzle::nearest(workspace.year, SystemTime::now()),
        day => Puzzle::or_today(workspace.year, day, SystemTime::now()),
    }
}

fn download(workspace: &Workspace, puzzle: Puzzle, may_wait: bool, force: bool) -> Result<()> {
    let (input, text) = (puzzle.day.input(), saved::puzzle(puzzle.day)?);
    let must_wait = may_wait && puzzle.opens_soon(SystemTime::now());
    if !must_wait {
        puzzle.check_unlocked(SystemTime::now())?;
    }
    let has_input = !force && years::current_input(puzzle)?.is_some();
    let here_already = || say!("{} is here already; --force asks for it again.", input.display());
    // With everything on disk, no token is needed.
    if has_input && store::is_whole(puzzle, &text)? {
        here_already();
        return Ok(());
    }

    // A missing token is better found before the wait.
    let site = Site::new(&workspace.contact)?;
    if workspace.contact.trim().is_empty() {
        note!("The site asks who sends a tool's requests: set `contact` in Cargo.toml.");
    }
    if must_wait {
        countdown::wait(puzzle, SystemTime::now, thread::sleep);
    }
    if !has_input {
        store::input(&site, puzzle)?;
    }
    let page = site.page(puzzle)?;
    if has_input && !store::doubts_input(puzzle, &text, &page)? {
        here_already();
    }
    store::page(&site, puzzle, &page, force)
}
