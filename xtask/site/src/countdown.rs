//! Waiting for a puzzle to unlock, without asking the site.

use std::time::{Duration, SystemTime};

use xtask::calendar::{Puzzle, time_until};
use xtask::note;
use xtask::output::Progress;

/// The site is asked only once, and this clock may be a little ahead.
const MARGIN: Duration = Duration::from_secs(1);

pub fn wait(puzzle: Puzzle, now: impl Fn() -> SystemTime, sleep: impl Fn(Duration)) {
    let (day, end) = (puzzle.day.0, puzzle.unlock() + MARGIN);
    note!("Waiting for day {day}, which opens in {}.", time_until(puzzle.unlock(), now()));
    // The clock is read each second, as a long sleep does not count a laptop's own.
    while let Ok(left) = end.duration_since(now())
        && !left.is_zero()
    {
        let _progress = Progress::show(&time_until(end, now()));
        sleep(left.min(Duration::from_secs(1)));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use xtask::workspace::Day;

    use super::*;

    #[test]
    fn it_ends_just_after_the_unlock_however_long_a_sleep_takes() {
        let puzzle = Puzzle::new(2023, Day(5)).unwrap();
        for (overslept, late) in [(0, 1000), (3600, 3_510_500)] {
            let clock = Cell::new(puzzle.unlock() - Duration::from_millis(90_500));
            let sleep = |time| clock.set(clock.get() + time + Duration::from_secs(overslept));
            wait(puzzle, || clock.get(), sleep);
            assert_eq!(clock.get(), puzzle.unlock() + Duration::from_millis(late));
        }
    }
}
