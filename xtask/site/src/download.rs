//! `cargo xtask download`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result};
use aoc_common::Part;
use xtask::calendar::time_until;
use xtask::cli::{Download, New};
use xtask::puzzle::Puzzle;
use xtask::store::input::Input;
use xtask::store::record::{Origin, Record};
use xtask::store::{files, saved};
use xtask::tasks::new;
use xtask::workspace::Workspace;
use xtask::{note, say};

use crate::client::Site;
use crate::page::Page;
use crate::{account, advice, guard, save, timing};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Adds what is lacking, and advises on the examples.
    Add,
    /// `--missing` gives no advice, as its days are written already.
    Restore,
    /// `--force` takes everything afresh.
    Afresh,
}

pub fn run(workspace: &Workspace, args: &Download) -> Result<()> {
    if args.missing {
        return download_missing(workspace);
    }
    let mode = if args.force { Mode::Afresh } else { Mode::Add };
    for puzzle in choose(workspace, &args.days, args.wait)? {
        download(workspace, puzzle, args.wait, mode)?;
        new::offer_example(workspace, puzzle)?;
    }
    Ok(())
}

/// `new --download`. The download comes first, for the title. The crate is made even if it fails.
pub fn and_create(workspace: &Workspace, args: &New) -> Result<()> {
    let puzzles = choose(workspace, &args.days, args.wait)?;
    let hint = |puzzle| workspace.command_for(puzzle, "download", &[]);
    for &puzzle in &puzzles {
        new::check_free(puzzle).with_context(|| format!("use {} alone", hint(puzzle)))?;
    }
    for puzzle in puzzles {
        let downloaded = download(workspace, puzzle, args.wait, Mode::Add);
        new::create(workspace, puzzle)?;
        downloaded
            .with_context(|| format!("the download failed, and {} tries again", hint(puzzle)))?;
    }
    Ok(())
}

fn choose(workspace: &Workspace, days: &[u8], may_wait: bool) -> Result<Vec<Puzzle>> {
    if days.is_empty() && may_wait {
        return Ok(vec![workspace.nearest_puzzle(SystemTime::now())?]);
    }
    workspace.given_or_todays_puzzles(days, SystemTime::now())
}

/// `download --missing`. It needs no note of how far it got, as `inputs/` tells.
fn download_missing(workspace: &Workspace) -> Result<()> {
    let record = Record::read()?;
    let mut missing = Vec::new();
    for puzzle in workspace.puzzles_with_a_crate()? {
        let is_open = puzzle.check_in_calendar().is_ok() && puzzle.unlock() <= SystemTime::now();
        let has_input =
            Input::read(puzzle).is_ok_and(|it| record.origin(puzzle, &it) != Origin::Other);
        if is_open && (!has_input || needs_page(puzzle, &record)?) {
            missing.push(puzzle);
        }
    }
    if missing.is_empty() {
        say!("Every open day has its input, its puzzle and its stars.");
    }
    for (number, &puzzle) in (1..).zip(&missing) {
        note!("Downloading day {} of {} ({number} of {}).", puzzle.day, puzzle.year, missing.len());
        download(workspace, puzzle, false, Mode::Restore)
            .with_context(|| format!("stopped at {puzzle}, where the same command goes on"))?;
    }
    Ok(())
}

fn download(workspace: &Workspace, puzzle: Puzzle, may_wait: bool, mode: Mode) -> Result<()> {
    if may_wait && puzzle.opens_within_a_day(SystemTime::now()) {
        // A damaged record or a missing token should be reported in good time.
        Record::read()?;
        Site::new(&workspace.settings.contact)?;
        let left = time_until(puzzle.unlock(), SystemTime::now());
        note!("Waiting for day {}, which opens in {left}.", puzzle.day);
        timing::count_down(puzzle.unlock(), SystemTime::now, thread::sleep)?;
    }
    puzzle.check_unlocked(SystemTime::now())?;
    let site = Site::new(&workspace.settings.contact)?;
    let (path, afresh) = (puzzle.input(), mode == Mode::Afresh);
    if !afresh && let Ok(saved) = Input::read(puzzle) {
        if account::open_record(&site, puzzle)?.origin(puzzle, &saved) == Origin::Site {
            say!("{} is here already.", path.display());
        } else {
            say!("{}.", guard::not_the_sites_input(workspace, puzzle));
        }
    } else {
        let input = account::fetch_input(&site, puzzle, &mut Record::edit()?, afresh)?;
        files::replace(&path, &input)?;
        say!("Saved the input as {}.", path.display());
    }
    if afresh || needs_page(puzzle, &Record::read()?)? {
        page(&site, puzzle, mode)?;
    }
    Ok(())
}

/// Whether the page may have something new: part 2, or a star from a browser.
fn needs_page(puzzle: Puzzle, record: &Record) -> Result<bool> {
    let lacks_star = |part| puzzle.has_part(part) && record.star(puzzle, part).is_none();
    let has_part_two = saved::has_part(&saved::markdown(puzzle)?, Part::Two);
    Ok(!has_part_two || Part::BOTH.into_iter().any(lacks_star))
}

/// Asks for the puzzle's page, records its stars, and saves its text.
pub fn page(site: &Site, puzzle: Puzzle, mode: Mode) -> Result<Page> {
    let mut record = account::open_record(site, puzzle)?;
    let page = site.page(puzzle)?;
    account::take_stars(&mut record, puzzle, &page);
    record.save()?;
    let new_parts = save::text(puzzle, &page, mode == Mode::Afresh)?;
    if mode != Mode::Restore {
        advice::on_examples(puzzle, &page, &new_parts);
    }
    Ok(page)
}
