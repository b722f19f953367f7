//! Which puzzles a year has, and when each unlocks.

use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use aoc_common::Part;
use itertools::Itertools;

use crate::puzzle::Puzzle;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The year and the day of the puzzle that unlocked within the last 24 hours.
pub fn today(now: SystemTime) -> Option<(i16, u8)> {
    dates_of_this_year(now).find(|&date| (unlock(date)..unlock(date) + DAY).contains(&now))
}

/// The year and the day of the nearest unlock, if it is within a day. It may be in the past, as
/// someone who is just late means that puzzle.
pub fn nearest(now: SystemTime) -> Option<(i16, u8)> {
    let distance = |&date: &(i16, u8)| match unlock(date).duration_since(now) {
        Ok(ahead) => ahead,
        Err(behind) => behind.duration(),
    };
    dates_of_this_year(now).min_by_key(distance).filter(|date| distance(date) < DAY)
}

/// The year and the day of each puzzle in the year that it is `now`.
fn dates_of_this_year(now: SystemTime) -> impl Iterator<Item = (i16, u8)> {
    let year = humantime::format_rfc3339(now).to_string()[..4].parse();
    year.into_iter().flat_map(|year| (1..=last_day(year)).map(move |day| (year, day)))
}

impl Puzzle {
    pub fn check_in_calendar(self) -> Result<()> {
        let Self { year, day, .. } = self;
        let last = last_day(year);
        ensure!((1..=last).contains(&day), "{year} has days 1 to {last}, and no day {day}");
        Ok(())
    }

    /// A year's last day has no second puzzle.
    pub fn has_part(self, part: Part) -> bool {
        part == Part::One || self.day < last_day(self.year)
    }

    pub fn opens_within_a_day(self, now: SystemTime) -> bool {
        now < self.unlock() && self.unlock() < now + DAY
    }

    pub fn check_unlocked(self, now: SystemTime) -> Result<()> {
        let Self { year, day, .. } = self;
        let unlock = self.unlock();
        ensure!(
            now >= unlock,
            "day {day} is still locked: it opens on {year}-12-{day:02} at 05:00 UTC, in {}",
            time_until(unlock, now)
        );
        Ok(())
    }

    pub fn unlock(self) -> SystemTime {
        unlock((self.year, self.day))
    }
}

fn unlock((year, day): (i16, u8)) -> SystemTime {
    let time = humantime::parse_rfc3339(&format!("{year}-12-{day:02}T05:00:00Z"));
    time.expect("the year and the day have been checked")
}

fn last_day(year: i16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// The time from `now` until `then`, rounded up so that waiting that long is enough.
pub fn time_until(then: SystemTime, now: SystemTime) -> String {
    let seconds = then.duration_since(now).unwrap_or_default().as_secs_f64().ceil() as u64;
    if let days @ 2.. = seconds / DAY.as_secs() {
        return format!("over {days} days");
    }
    let units = [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
    let units = units.iter().filter(|(count, _)| *count > 0);
    units.map(|(count, unit)| format!("{count}{unit}")).join(" ")
}
