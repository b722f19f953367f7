//! Which year a file under `inputs/` is from.
//!
//! A file can lie in another year's place: it was copied there, or the year of the top level has
//! changed. It is known by its content, so one that the user replaces is not taken for the old one.

use std::path::Path;

use anyhow::Result;

use super::record::{self, Fingerprint, Record};
use super::{files, saved};
use crate::puzzle::Puzzle;

/// It has a line for each download: `2023 FINGERPRINT` for an input, and `2023 Day 5: Title` for
/// a puzzle.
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
        Ok(FileYears::read()?.input(puzzle))
    }

    /// The fingerprint, unless there is no input or it is another year's.
    pub fn usable_fingerprint(self) -> Option<Fingerprint> {
        if self.other_year.is_some() { None } else { self.fingerprint.ok() }
    }
}

/// All that tells a file's year: the list of downloads, and the record of answers.
pub struct FileYears {
    downloads: Vec<(i16, String)>,
    record: Record,
}

impl FileYears {
    pub fn read() -> Result<Self> {
        // A damaged record is passed over here, and is reported by the tasks that need it.
        Ok(Self { downloads: read_downloads()?, record: Record::read().unwrap_or_default() })
    }

    pub fn input(&self, puzzle: Puzzle) -> Input {
        let fingerprint = Fingerprint::of(&puzzle.input());
        let Ok(input) = &fingerprint else { return Input { fingerprint, other_year: None } };
        let mut years = self.years_of_download(input.as_str());
        if years.is_empty() {
            years = self.record.years_of(input);
        }
        Input { fingerprint, other_year: other_year_among(&years, puzzle) }
    }

    /// The year that the `markdown` saved for this puzzle is from, if that is another year.
    pub fn other_year_of_markdown(&self, puzzle: Puzzle, markdown: &str) -> Option<i16> {
        let years = self.years_of_download(saved::heading(markdown)?);
        if years.is_empty() {
            // The list does not have this puzzle, so it is taken to have come with the input.
            return self.input(puzzle).other_year;
        }
        other_year_among(&years, puzzle)
    }

    fn years_of_download(&self, name: &str) -> Vec<i16> {
        self.downloads.iter().filter(|(_, listed)| listed == name).map(|&(year, _)| year).collect()
    }
}

/// The last of a file's `years`, unless the puzzle's is among them. A file can have several, as two
/// years can have the same short input.
fn other_year_among(years: &[i16], puzzle: Puzzle) -> Option<i16> {
    if years.contains(&puzzle.year) { None } else { years.last().copied() }
}

/// Adds a download to the list. Its `name` is an input's fingerprint or a puzzle's heading.
pub fn remember(name: &str, year: i16) -> Result<()> {
    let _lock = record::lock()?;
    if read_downloads()?.contains(&(year, name.to_owned())) {
        return Ok(());
    }
    let lines = format!("{}\n{year} {name}\n", files::load(Path::new(PATH))?);
    files::write(Path::new(PATH), lines.trim_start().as_bytes())
}

fn read_downloads() -> Result<Vec<(i16, String)>> {
    let download = |line: &str| {
        let (year, name) = line.trim().split_once(' ')?;
        Some((year.parse().ok()?, name.to_owned()))
    };
    Ok(files::load(Path::new(PATH))?.lines().filter_map(download).collect())
}
