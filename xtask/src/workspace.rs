//! The workspace's settings, and which of its puzzles a command means.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::calendar;
use crate::manifest::{self, Fields};
use crate::puzzle::{Puzzle, parse_year};

#[derive(Default)]
pub struct Workspace {
    /// The root's `year`, which is what a day's number means if nothing else names a year.
    pub default_year: i16,
    /// The year whose days and inputs are in no folder of their year.
    pub top_level_year: i16,
    pub contact: String,
    /// The folder that the user is in.
    pub users_folder: PathBuf,
    /// The year that the user's folder belongs to, as `2025/`, `inputs/2025/` and any day's do.
    pub folder_year: Option<i16>,
    /// The day that the user's folder belongs to.
    pub folder_day: Option<u8>,
    /// The value of `--year`.
    pub named_year: Option<i16>,
}

impl Workspace {
    /// Makes the workspace's root the current folder, from which all other paths in xtask start.
    pub fn enter(named_year: Option<i16>) -> Result<Self> {
        let users_folder = env::current_dir()?;
        let (root, settings) = find_root(&users_folder)?;
        env::set_current_dir(root)?;
        let workspace = Self::from_settings(settings)
            .context("cannot use [workspace.metadata.aoc] in Cargo.toml")?;
        let (folder_year, folder_day) = workspace.date_of(users_folder.strip_prefix(root)?);
        Ok(Self { users_folder, folder_year, folder_day, named_year, ..workspace })
    }

    fn from_settings(mut settings: Fields) -> Result<Self> {
        let default_year: i16 = settings.take("year")?;
        let top_level_year = settings.optional("top-level-year")?.unwrap_or(default_year);
        let contact = settings.optional("contact")?.unwrap_or_default();
        settings.check_all_taken()?;
        for year in [default_year, top_level_year] {
            ensure!(parse_year(&year.to_string()).is_ok(), "there is no event in {year}");
        }
        let in_folder = |day| Puzzle { year: top_level_year, day, is_top_level: false };
        ensure!(
            !(1..=25).map(in_folder).any(Puzzle::has_crate),
            "the days of {top_level_year} are in {top_level_year}/, so those at the top level are \
            of another year. State it there, as in `top-level-year = 2023`"
        );
        Ok(Self { default_year, top_level_year, contact, ..Self::default() })
    }

    /// The year and the day that a `folder` belongs to, such as `day05/src` or `inputs/2025`.
    fn date_of(&self, folder: &Path) -> (Option<i16>, Option<u8>) {
        let folder = folder.strip_prefix("inputs").unwrap_or(folder);
        let mut names = folder.iter().map(|name| name.to_str().unwrap_or_default());
        let day_in = |name: &str| name.strip_prefix("day")?.parse().ok();
        let first = names.next().unwrap_or_default();
        if let Ok(year) = parse_year(first) {
            (Some(year), names.next().and_then(day_in))
        } else if let Some(day) = day_in(first) {
            (Some(self.top_level_year), Some(day))
        } else {
            (None, None)
        }
    }

    /// The year that the user has asked for, by `--year` or by being in its folder.
    pub fn asked_year(&self) -> Option<i16> {
        self.named_year.or(self.folder_year)
    }

    /// The puzzle that a day's number means. The calendar need not have it.
    pub fn puzzle(&self, day: u8) -> Puzzle {
        self.puzzle_of(self.asked_year().unwrap_or(self.default_year), day)
    }

    pub fn puzzle_of(&self, year: i16, day: u8) -> Puzzle {
        Puzzle { year, day, is_top_level: year == self.top_level_year }
    }

    /// The puzzle of this `day`, or with no day, the one that unlocked within the last 24 hours.
    pub fn given_or_todays_puzzle(&self, day: Option<u8>, now: SystemTime) -> Result<Puzzle> {
        let Some(day) = day else {
            return self.puzzle_from_calendar(calendar::today(now), "came out today");
        };
        let puzzle = self.puzzle(day);
        puzzle.check_in_calendar()?;
        Ok(puzzle)
    }

    /// The puzzle whose unlock is nearest.
    pub fn nearest_puzzle(&self, now: SystemTime) -> Result<Puzzle> {
        self.puzzle_from_calendar(calendar::nearest(now), "opens within a day")
    }

    /// The puzzle of a `date` that the clock has chosen. Only `--year` can rule its year out.
    fn puzzle_from_calendar(&self, date: Option<(i16, u8)>, when: &str) -> Result<Puzzle> {
        match (date, self.named_year) {
            (Some((year, day)), None) => Ok(self.puzzle_of(year, day)),
            (Some((year, day)), Some(named)) if year == named => Ok(self.puzzle_of(year, day)),
            (_, Some(named)) => bail!("name a day: no puzzle of {named} {when}"),
            (None, None) => bail!("name a day: no puzzle {when}"),
        }
    }

    /// The day whose folder the user is in, unless `--year` names another year than that day's.
    pub fn day_of_users_folder(&self) -> Option<u8> {
        if self.asked_year() == self.folder_year { self.folder_day } else { None }
    }

    /// The years that may have days or inputs on disk, in order.
    pub fn years(&self) -> Vec<i16> {
        let entries = [".", "inputs"].into_iter().flat_map(fs::read_dir).flatten().flatten();
        let folders = entries.filter_map(|entry| parse_year(entry.file_name().to_str()?).ok());
        folders.chain([self.top_level_year]).sorted().dedup().collect()
    }

    /// The puzzles that have a crate, in order: those of the year that is asked for, or else all.
    pub fn puzzles_with_a_crate(&self) -> Result<Vec<Puzzle>> {
        let of_year = |year| (1..=99).map(move |day| self.puzzle_of(year, day));
        let all = self.years().into_iter().flat_map(of_year).filter(|puzzle| puzzle.has_crate());
        let Some(year) = self.asked_year() else { return Ok(all.collect()) };
        let puzzles = all.filter(|puzzle| puzzle.year == year).collect_vec();
        ensure!(!puzzles.is_empty(), "there is no crate for any day of {year}");
        Ok(puzzles)
    }

    pub fn check_has_crate(&self, puzzle: Puzzle) -> Result<()> {
        let new = self.command_for(puzzle, "new", &[]);
        let advice = format!("{new} makes one, and --year names another year than {}", puzzle.year);
        ensure!(puzzle.has_crate(), "there is no {puzzle} crate: {advice}");
        Ok(())
    }

    /// What to type, where the user is, to do a `task` for this puzzle. It comes in backticks.
    pub fn command_for(&self, puzzle: Puzzle, task: &str, arguments: &[&str]) -> String {
        let mut command = format!("cargo xtask {task} {}", puzzle.day);
        for argument in arguments {
            command += &format!(" {argument}");
        }
        if self.named_year.is_some() || self.puzzle(puzzle.day) != puzzle {
            command += &format!(" --year {}", puzzle.year);
        }
        format!("`{command}`")
    }
}

/// The nearest folder at or above `folder` whose manifest has our settings, and those settings.
fn find_root(folder: &Path) -> Result<(&Path, Fields)> {
    for root in folder.ancestors() {
        let manifest = root.join("Cargo.toml");
        if manifest.exists()
            && let Some(settings) = manifest::settings(&manifest, "workspace")?
        {
            return Ok((root, settings));
        }
    }
    bail!("no Cargo.toml here or above has a [workspace.metadata.aoc] table with the year")
}
