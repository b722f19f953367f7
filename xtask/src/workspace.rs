//! The workspace's settings, and which of its puzzles a command means.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::manifest::{self, Fields};
use crate::puzzle::{Puzzle, parse_year};
use crate::{calendar, process};

#[derive(Default)]
pub struct Workspace {
    /// The year of the days at the top level.
    pub root_year: i16,
    pub contact: String,
    /// The folder that the user is in.
    pub start: PathBuf,
    /// The year and the day that the path of that folder names.
    pub folder: (Option<i16>, Option<u8>),
    /// The value of `--year`.
    pub named_year: Option<i16>,
}

impl Workspace {
    /// Moves to the workspace's root, from which all other paths start.
    pub fn enter(named_year: Option<i16>) -> Result<Self> {
        let start = env::current_dir()?;
        for root in start.ancestors().filter(|folder| folder.join("Cargo.toml").exists()) {
            let Some(settings) = manifest::settings(&root.join("Cargo.toml"), "workspace")? else {
                continue;
            };
            let (root_year, contact) =
                year_and_contact(settings).context("cannot read [workspace.metadata.aoc]")?;
            env::set_current_dir(root)?;
            check_root_year(root_year)?;
            let folder = year_and_day(start.strip_prefix(root)?);
            return Ok(Self { root_year, contact, start, folder, named_year });
        }
        bail!("no Cargo.toml here or above has a [workspace.metadata.aoc] table with the year")
    }

    /// Cargo runs where the user ran it, as a relative `CARGO_TARGET_DIR` starts from there.
    pub fn cargo(&self) -> Command {
        let mut cargo = process::command(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.start);
        cargo
    }

    /// A quiet cargo that starts from a day's manifest.
    pub fn cargo_on(&self, puzzle: Puzzle, args: &[&str]) -> Result<Command> {
        let (mut cargo, manifest) = (self.cargo(), path::absolute(puzzle.file("Cargo.toml"))?);
        cargo.args(args).args(["--quiet", "--manifest-path"]).arg(manifest);
        Ok(cargo)
    }

    /// The command that does `task` for this puzzle where the user is, in backticks, for a message.
    /// Any words of `task` but the first go after the day.
    pub fn command(&self, task: &str, Puzzle { year, day, is_top_level }: Puzzle) -> String {
        let (task, arguments) = task.split_at(task.find(' ').unwrap_or(task.len()));
        let is_implied = is_top_level && self.folder.0.is_none();
        let year = if is_implied { String::new() } else { format!(" --year {year}") };
        format!("`cargo xtask {task} {day}{arguments}{year}`")
    }

    /// The year that the user has asked for, by `--year` or by being in its folder.
    pub fn asked_year(&self) -> Option<i16> {
        self.named_year.or(self.folder.0)
    }

    /// The puzzle that a day's number means. The calendar need not have it.
    pub fn puzzle(&self, day: u8) -> Puzzle {
        self.puzzle_of((self.asked_year().unwrap_or(self.root_year), day))
    }

    fn puzzle_of(&self, (year, day): (i16, u8)) -> Puzzle {
        Puzzle { year, day, is_top_level: year == self.root_year }
    }

    /// That `day`'s puzzle. With no `day`, it is the one that unlocked within the last 24 hours.
    pub fn or_today(&self, day: Option<u8>, now: SystemTime) -> Result<Puzzle> {
        self.or_else(day, calendar::today(now), "came out today")
    }

    /// That `day`'s puzzle. With no `day`, it is the one whose unlock is nearest.
    pub fn or_nearest(&self, day: Option<u8>, now: SystemTime) -> Result<Puzzle> {
        self.or_else(day, calendar::nearest(now), "opens within a day")
    }

    /// That `day`'s puzzle. With no `day`, it is the one whose folder the user is in, or today's.
    pub fn or_here(&self, day: Option<u8>, now: SystemTime) -> Result<Puzzle> {
        let (year, here) = (self.folder.0.unwrap_or(self.root_year), self.folder.1);
        // The folder says nothing about the day if `--year` names another year than the folder's.
        self.or_today(day.or(here.filter(|&day| self.puzzle(day).year == year)), now)
    }

    /// The `default` may be of any year, unless `--year` names one.
    fn or_else(&self, day: Option<u8>, default: Option<(i16, u8)>, when: &str) -> Result<Puzzle> {
        let default = default.filter(|&(year, _)| self.named_year.is_none_or(|it| it == year));
        let puzzle = day.map(|day| self.puzzle(day)).or(default.map(|date| self.puzzle_of(date)));
        let year = self.asked_year().unwrap_or(self.root_year);
        puzzle.with_context(|| format!("name a day: no puzzle of {year} {when}"))?.if_in_calendar()
    }

    /// Every puzzle that has a crate, by year and then by day.
    pub fn crates(&self) -> Result<Vec<Puzzle>> {
        let names = fs::read_dir(".")?.flatten().map(|entry| entry.file_name());
        let years = names.filter_map(|name| parse_year(name.to_str()?).ok());
        let dates = years.chain([self.root_year]).sorted().dedup().cartesian_product(1..=99);
        Ok(dates.map(|date| self.puzzle_of(date)).filter(|puzzle| puzzle.has_crate()).collect())
    }
}

/// What a path from the root names, as in `day05/src`, `2025/day05` or `inputs/2025`.
fn year_and_day(folder: &Path) -> (Option<i16>, Option<u8>) {
    let names = folder.iter().map_while(|name| name.to_str()).skip_while(|&name| name == "inputs");
    let names = names.collect_vec();
    let year = names.first().and_then(|name| parse_year(name).ok());
    let day = names.get(usize::from(year.is_some())).and_then(|name| name.strip_prefix("day"));
    (year, day.and_then(|number| number.parse().ok()))
}

fn year_and_contact(mut fields: Fields) -> Result<(i16, String)> {
    let known = (fields.take("year")?, fields.optional("contact")?.unwrap_or_default());
    fields.finish(known)
}

/// A year with days in its folder cannot own the top level too, or a day would have two crates.
fn check_root_year(year: i16) -> Result<()> {
    ensure!(parse_year(&year.to_string()).is_ok(), "Cargo.toml: there is no event in {year}");
    ensure!(
        !(1..=99).any(|day| Puzzle { year, day, is_top_level: false }.has_crate()),
        "Cargo.toml: `year` is for the days at the top level, but those of {year} are in {year}/. \
        Change `year` back, and use --year {year}"
    );
    Ok(())
}
