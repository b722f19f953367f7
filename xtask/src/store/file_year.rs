//! Which year a downloaded file belongs to, since the root's `year` may have changed after it came.
//!
//! A file is known by its content, so that one replaced by hand is not taken for the earlier one.

use std::path::Path;

use anyhow::Result;

use super::record::{self, Fingerprint, Record};
use super::{files, saved};
use crate::puzzle::Puzzle;

/// Its lines are `2023 FINGERPRINT` for an input, and `2023 Day 5: Title` for a puzzle.
const PATH: &str = "inputs/years.txt";

/// What is known of the file at the path of a puzzle's input.
pub struct Input {
    /// An error if the file is missing, or is no puzzle input.
    pub fingerprint: Result<Fingerprint>,
    /// The file's year, if that is known and is not the puzzle's.
    pub other_year: Option<i16>,
}

impl Input {
    pub fn of(puzzle: Puzzle) -> Result<Self> {
        let fingerprint = Fingerprint::of(&puzzle.input());
        let Ok(input) = &fingerprint else { return Ok(Self { fingerprint, other_year: None }) };
        let mut years = noted(input.as_str())?;
        // A damaged record is passed over here, and is reported by the tasks that need it.
        if years.is_empty() {
            years = Record::read().map(|record| record.years_of(input)).unwrap_or_default();
        }
        Ok(Self { fingerprint, other_year: other_year(years, puzzle) })
    }

    /// The fingerprint, unless there is no input or it is another year's.
    pub fn if_usable(self) -> Option<Fingerprint> {
        self.fingerprint.ok().filter(|_| self.other_year.is_none())
    }
}

/// The year of the saved `text`, if it is not the puzzle's. One with no note has its input's year.
pub fn other_year_of_text(puzzle: Puzzle, text: &str) -> Result<Option<i16>> {
    let Some(heading) = saved::heading(text) else { return Ok(None) };
    let years = noted(heading)?;
    Ok(if years.is_empty() { Input::of(puzzle)?.other_year } else { other_year(years, puzzle) })
}

/// Two years can have the same short input, so a file belongs to every year that it is noted for.
fn other_year(mut years: Vec<i16>, puzzle: Puzzle) -> Option<i16> {
    if years.contains(&puzzle.year) { None } else { years.pop() }
}

/// Notes the year of `name`, which is an input's fingerprint or a puzzle's heading.
pub fn remember(name: &str, year: i16) -> Result<()> {
    let _lock = record::lock()?;
    if noted(name)?.contains(&year) {
        return Ok(());
    }
    let lines = format!("{}\n{year} {name}\n", files::load(Path::new(PATH))?);
    files::write(Path::new(PATH), lines.trim_start().as_bytes())
}

fn noted(name: &str) -> Result<Vec<i16>> {
    let text = files::load(Path::new(PATH))?;
    let lines = text.lines().filter_map(|line| line.trim().split_once(' '));
    Ok(lines.filter(|(_, known)| *known == name).flat_map(|(year, _)| year.parse()).collect())
}
