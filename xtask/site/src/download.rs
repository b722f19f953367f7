//! `cargo xtask download`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result};
use clap::ArgMatches;
use itertools::Itertools;
use xtask::calendar::time_until;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::{FileYears, Input};
use xtask::store::record::Record;
use xtask::store::saved;
use xtask::tasks::new;
use xtask::workspace::Workspace;
use xtask::{note, say};

use crate::client::Site;
use crate::{advice, save, timing};

pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    if args.get_flag("missing") {
        return download_missing(workspace);
    }
    let may_wait = args.get_flag("wait");
    let days = match args.get_many::<u8>("DAY") {
        Some(days) => days.copied().unique().map(Some).collect(),
        None => vec![None],
    };
    // A mistake in any day's number should show before the first request.
    let puzzles: Vec<_> =
        days.into_iter().map(|day| choose(workspace, day, may_wait)).try_collect()?;
    for puzzle in puzzles {
        download(workspace, puzzle, may_wait, args.get_flag("force"))?;
        new::offer_example(workspace, puzzle)?;
    }
    Ok(())
}

/// `new --download`. The download comes first, for the title. The crate is made even if it fails.
pub fn and_create(workspace: &Workspace, args: &ArgMatches) -> Result<()> {
    let may_wait = args.get_flag("wait");
    let puzzle = choose(workspace, args.get_one("DAY").copied(), may_wait)?;
    let hint = workspace.command_for(puzzle, "download", &[]);
    new::check_free(puzzle).with_context(|| format!("use {hint} alone"))?;
    let downloaded = download(workspace, puzzle, may_wait, false);
    new::create(workspace, puzzle)?;
    downloaded.with_context(|| format!("the download failed, and {hint} tries again"))
}

fn choose(workspace: &Workspace, day: Option<u8>, may_wait: bool) -> Result<Puzzle> {
    if day.is_none() && may_wait {
        return workspace.nearest_puzzle(SystemTime::now());
    }
    workspace.given_or_todays_puzzle(day, SystemTime::now())
}

fn download(workspace: &Workspace, puzzle: Puzzle, may_wait: bool, is_forced: bool) -> Result<()> {
    let has_both_parts = save::has_both_parts(puzzle)?;
    let must_wait = may_wait && puzzle.opens_within_a_day(SystemTime::now());
    if !must_wait {
        puzzle.check_unlocked(SystemTime::now())?;
    }
    let needs_input = is_forced || Input::of(puzzle)?.usable_fingerprint().is_none();
    if !needs_input {
        say!("{} is here already; --force asks for it again.", puzzle.input().display());
        // With everything on disk, no token is needed.
        if has_both_parts {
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
    if needs_input {
        save::input(puzzle, &site.input(puzzle)?)?;
    }
    let page = site.page(puzzle)?;
    let new_parts = save::page(puzzle, &page, is_forced)?;
    advice::on_examples(puzzle, &page, &new_parts);
    Ok(())
}

/// `download --missing`. It needs no note of how far it got, as the files on disk tell.
fn download_missing(workspace: &Workspace) -> Result<()> {
    // Fail now if the record cannot be changed: each page, with its stars, is fetched only once.
    Record::edit()?;
    let missing = missing_downloads(workspace)?;
    if missing.is_empty() {
        say!("Every open day has its input and its puzzle.");
        return Ok(());
    }
    let site = Site::new(&workspace.contact)?;
    let fetch = |puzzle, needs_input| {
        if needs_input {
            save::input(puzzle, &site.input(puzzle)?)?;
        }
        save::page(puzzle, &site.page(puzzle)?, false)
    };
    for (number, &(puzzle, needs_input)) in (1..).zip(&missing) {
        note!("Downloading day {} of {} ({number} of {}).", puzzle.day, puzzle.year, missing.len());
        fetch(puzzle, needs_input)
            .with_context(|| format!("stopped at {puzzle}, where the same command goes on"))?;
    }
    Ok(())
}

/// The open puzzles that have a crate but lack their input or their text, each with whether the
/// input is lacking.
fn missing_downloads(workspace: &Workspace) -> Result<Vec<(Puzzle, bool)>> {
    let file_years = FileYears::read()?;
    let mut missing = Vec::new();
    for puzzle in workspace.puzzles_with_a_crate()? {
        if puzzle.check_in_calendar().is_err() || SystemTime::now() < puzzle.unlock() {
            continue;
        }
        let needs_input = file_years.input(puzzle).usable_fingerprint().is_none();
        let needs_text = saved::heading(&saved::markdown(puzzle)?).is_none();
        if needs_input || needs_text {
            missing.push((puzzle, needs_input));
        }
    }
    Ok(missing)
}
