//! Which year a downloaded file belongs to.
//!
//! A file is known by its content, so that one replaced by hand is not taken for the earlier one.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::calendar::Puzzle;
use crate::record::{Fingerprint, Record};
use crate::{files, saved};

/// Lines such as `2023 Day 5: Title` and `2023 FINGERPRINT`. Of several for one file, the last holds.
const PATH: &str = "inputs/years.txt";

/// The year of the input on disk, if it is known to be another than the puzzle's.
pub fn of_stale_input(puzzle: Puzzle) -> Result<Option<i16>> {
    let Ok(input) = Fingerprint::of(&puzzle.day.input()) else { return Ok(None) };
    of_stale(&input, puzzle)
}

/// The same for an input whose fingerprint is at hand.
pub fn of_stale(input: &Fingerprint, puzzle: Puzzle) -> Result<Option<i16>> {
    // A damaged record is reported by the tasks that need it.
    let by_its_answers = || Record::read().ok()?.other_year(input, puzzle.year);
    Ok(look_up(input.as_str())?.or_else(by_its_answers).filter(|&year| year != puzzle.year))
}

/// The same for the saved puzzle, which its input may give away.
pub fn of_stale_puzzle(puzzle: Puzzle) -> Result<Option<i16>> {
    let text = saved::puzzle(puzzle.day)?;
    let Some(heading) = saved::heading(&text) else { return Ok(None) };
    match look_up(heading)? {
        Some(year) => Ok((year != puzzle.year).then_some(year)),
        None => of_stale_input(puzzle),
    }
}

/// The input on disk, unless it is known to be another year's.
pub fn current_input(puzzle: Puzzle) -> Result<Option<Fingerprint>> {
    let Ok(input) = Fingerprint::of(&puzzle.day.input()) else { return Ok(None) };
    Ok(of_stale(&input, puzzle)?.is_none().then_some(input))
}

/// `name` is an input's fingerprint, or a puzzle's heading.
pub fn remember(name: &str, year: i16) -> Result<()> {
    if look_up(name)? == Some(year) {
        return Ok(());
    }
    // Appending loses nothing when several downloads run at once.
    let file = File::options().create(true).append(true).open(PATH);
    file.and_then(|mut file| file.write_all(format!("{year} {name}\n").as_bytes()))
        .with_context(|| format!("cannot write {PATH}"))
}

pub fn look_up(name: &str) -> Result<Option<i16>> {
    let text = files::read(Path::new(PATH))?.unwrap_or_default();
    let mut lines = text.lines().filter_map(|line| line.split_once(' '));
    Ok(lines.rfind(|(_, known)| *known == name).and_then(|(year, _)| year.parse().ok()))
}
