//! Which puzzles a year has, and when each unlocks.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use itertools::Itertools;

use crate::workspace::Day;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub year: i16,
    pub day: Day,
}

impl Puzzle {
    pub fn new(year: i16, day: Day) -> Result<Self> {
        let last = last_day(year);
        ensure!((1..=last).contains(&day.0), "{year} has days 1 to {last}, and no day {}", day.0);
        Ok(Self { year, day })
    }

    /// That `day`'s puzzle, or with no `day`, the one that unlocked within the last 24 hours.
    pub fn or_today(year: i16, day: Option<Day>, now: SystemTime) -> Result<Self> {
        if let Some(day) = day {
            return Self::new(year, day);
        }
        Self::all(year)
            .find(|puzzle| (puzzle.unlock()..puzzle.unlock() + DAY).contains(&now))
            .with_context(|| format!("name a day: no puzzle of {year} came out today"))
    }

    /// The puzzle whose unlock is nearest, if within a day: someone who is just late means that one.
    pub fn nearest(year: i16, now: SystemTime) -> Result<Self> {
        let distance =
            |it: &Self| it.unlock().duration_since(now).unwrap_or_else(|past| past.duration());
        Self::all(year)
            .min_by_key(distance)
            .filter(|puzzle| distance(puzzle) < DAY)
            .with_context(|| format!("name a day: no puzzle of {year} opens within a day"))
    }

    fn all(year: i16) -> impl Iterator<Item = Self> {
        (1..=last_day(year)).map(move |day| Self { year, day: Day(day) })
    }

    /// A year's last day has no second puzzle.
    pub fn has(self, part: Part) -> bool {
        part == Part::One || self.day.0 < last_day(self.year)
    }

    pub fn opens_soon(self, now: SystemTime) -> bool {
        now < self.unlock() && self.unlock() < now + DAY
    }

    pub fn check_unlocked(self, now: SystemTime) -> Result<()> {
        let Self { year, day: Day(day) } = self;
        let unlock = self.unlock();
        ensure!(
            now >= unlock,
            "day {day} is still locked: it opens on {year}-12-{day:02} at 05:00 UTC, in {}",
            time_until(unlock, now)
        );
        Ok(())
    }

    pub fn unlock(self) -> SystemTime {
        let time = format!("{}-12-{:02}T05:00:00Z", self.year, self.day.0);
        humantime::parse_rfc3339(&time).expect("the year and the day have been checked")
    }
}

fn last_day(year: i16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// Rounded up, so that waiting that long is enough.
pub fn time_until(then: SystemTime, now: SystemTime) -> String {
    let seconds = then.duration_since(now).unwrap_or_default().as_secs_f64().ceil() as u64;
    match seconds / DAY.as_secs() {
        days @ 2.. => format!("over {days} days"),
        _ => {
            let units = [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
            let units = units.iter().filter(|(count, _)| *count > 0);
            units.map(|(count, unit)| format!("{count}{unit}")).join(" ")
        }
    }
}
