//! The workspace's settings, and which of its puzzles a command means.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;

use crate::puzzle::{Puzzle, parse_year};
use crate::{calendar, manifest};

/// `[workspace.metadata.aoc]` in the root's manifest.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// What a day's number means if nothing else names a year.
    pub year: i16,
    /// The year whose days and inputs are in no folder of their year.
    pub top_level_year: Option<i16>,
    #[serde(default)]
    pub contact: String,
}

#[derive(Default)]
pub struct Workspace {
    pub settings: Settings,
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
        let (folder_year, folder_day) = date_of(users_folder.strip_prefix(root)?, &settings);
        check_years(&settings)?;
        Ok(Self { settings, users_folder, folder_year, folder_day, named_year })
    }

    /// The year that the user has asked for, by `--year` or by being in its folder.
    pub fn asked_year(&self) -> Option<i16> {
        self.named_year.or(self.folder_year)
    }

    /// The puzzle that a day's number means. The calendar need not have it.
    pub fn puzzle(&self, day: u8) -> Puzzle {
        self.puzzle_of(self.asked_year().unwrap_or(self.settings.year), day)
    }

    pub fn puzzle_of(&self, year: i16, day: u8) -> Puzzle {
        Puzzle { year, day, is_top_level: Some(year) == self.settings.top_level_year }
    }

    /// The puzzles of these `days`, or with no day, the one that unlocked within the last 24 hours.
    pub fn given_or_todays_puzzles(&self, days: &[u8], now: SystemTime) -> Result<Vec<Puzzle>> {
        if days.is_empty() {
            return Ok(vec![self.todays_puzzle(now)?]);
        }
        days.iter().unique().map(|&day| self.puzzle_in_calendar(day)).collect()
    }

    /// The puzzle of this `day`, or else that of the user's folder, or else today's.
    pub fn chosen_puzzle(&self, day: Option<u8>, now: SystemTime) -> Result<Puzzle> {
        match day.or(self.day_of_users_folder()) {
            Some(day) => self.puzzle_in_calendar(day),
            None => self.todays_puzzle(now),
        }
    }

    fn puzzle_in_calendar(&self, day: u8) -> Result<Puzzle> {
        let puzzle = self.puzzle(day);
        puzzle.check_in_calendar()?;
        Ok(puzzle)
    }

    fn todays_puzzle(&self, now: SystemTime) -> Result<Puzzle> {
        self.puzzle_from_calendar(calendar::today(now), "came out today")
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
    fn day_of_users_folder(&self) -> Option<u8> {
        if self.asked_year() == self.folder_year { self.folder_day } else { None }
    }

    /// The years that may have days or inputs on disk, in order.
    pub fn years(&self) -> Vec<i16> {
        let entries = [".", "inputs"].into_iter().flat_map(fs::read_dir).flatten().flatten();
        let folders = entries.filter_map(|entry| parse_year(entry.file_name().to_str()?).ok());
        folders.chain(self.settings.top_level_year).sorted().dedup().collect()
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
        let mut advice = format!("{new} makes one");
        if self.named_year.is_none() {
            advice += &format!(". For another year than {}, add --year", puzzle.year);
        }
        ensure!(puzzle.has_crate(), "there is no {puzzle} crate: {advice}");
        Ok(())
    }

    /// What to type, where the user is, to do a `task` for this puzzle. It comes in backticks.
    pub fn command_for(&self, puzzle: Puzzle, task: &str, arguments: &[&str]) -> String {
        if self.named_year.is_some() || self.puzzle(puzzle.day) != puzzle {
            return command_with_year(puzzle, task, arguments);
        }
        command(puzzle, task, arguments)
    }
}

/// Like [`Workspace::command_for`], but it always names the year.
pub fn command_with_year(puzzle: Puzzle, task: &str, arguments: &[&str]) -> String {
    command(puzzle, task, &[arguments, &["--year", &puzzle.year.to_string()]].concat())
}

fn command(puzzle: Puzzle, task: &str, arguments: &[&str]) -> String {
    let words = [&[task, &puzzle.day.to_string()], arguments].concat().join(" ");
    format!("`cargo xtask {words}`")
}

/// The year and the day that a `folder` belongs to, such as `day05/src` or `inputs/2025`.
fn date_of(folder: &Path, settings: &Settings) -> (Option<i16>, Option<u8>) {
    let folder = folder.strip_prefix("inputs").unwrap_or(folder);
    let mut names = folder.iter().map(|name| name.to_str().unwrap_or_default());
    let day_in = |name: &str| name.strip_prefix("day")?.parse().ok();
    let first = names.next().unwrap_or_default();
    if let Ok(year) = parse_year(first) {
        (Some(year), names.next().and_then(day_in))
    } else if let (Some(year), Some(day)) = (settings.top_level_year, day_in(first)) {
        (Some(year), Some(day))
    } else {
        (None, None)
    }
}

/// Fails unless the settings give each day and each input on disk one year.
fn check_years(&Settings { year, top_level_year, .. }: &Settings) -> Result<()> {
    for year in [year].into_iter().chain(top_level_year) {
        ensure!(parse_year(&year.to_string()).is_ok(), "Cargo.toml: there is no event in {year}");
    }
    if let Some(year) = top_level_year {
        let in_folder = |day| Puzzle { year, day, is_top_level: false };
        ensure!(
            !(1..=25).map(in_folder).any(Puzzle::has_crate),
            "the days of {year} are in {year}/, so it cannot be the `top-level-year` in Cargo.toml"
        );
        return Ok(());
    }
    let top_level = (1..=25).map(|day| Puzzle { year, day, is_top_level: true });
    let mut files = top_level.flat_map(|puzzle| [puzzle.file("Cargo.toml"), puzzle.input()]);
    let Some(file) = files.find(|file| file.exists()) else { return Ok(()) };
    bail!(
        "{} is in no year's folder, so Cargo.toml must state its year. If that is {year}, add the \
        line `top-level-year = {year}` below `year`",
        file.display()
    )
}

/// The nearest folder at or above `folder` whose manifest has our settings, and those settings.
fn find_root(folder: &Path) -> Result<(&Path, Settings)> {
    for root in folder.ancestors() {
        let manifest = root.join("Cargo.toml");
        if manifest.exists()
            && let Some(settings) = manifest::settings(&manifest)?
        {
            return Ok((root, settings));
        }
    }
    bail!("no Cargo.toml here or above has a [workspace.metadata.aoc] table with the year")
}
