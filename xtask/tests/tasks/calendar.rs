use std::time::SystemTime;

use aoc_common::Part;
use xtask::calendar::Puzzle;
use xtask::workspace::Day;

fn at(time: &str) -> SystemTime {
    humantime::parse_rfc3339(time).unwrap()
}

#[test]
fn a_puzzle_unlocks_at_five_utc() {
    let puzzle = Puzzle::new(2023, Day(5)).unwrap();
    assert!(puzzle.check_unlocked(at("2023-12-05T05:00:00Z")).is_ok());
    let refusal = |time| puzzle.check_unlocked(at(time)).unwrap_err().to_string();
    assert_eq!(
        refusal("2023-12-05T04:59:59.9Z"),
        "day 5 is still locked: it opens on 2023-12-05 at 05:00 UTC, in 1s"
    );
    assert!(refusal("2023-12-04T03:30:00Z").ends_with("in 25h 30m"));
    assert!(refusal("2023-12-01T00:00:00Z").ends_with("in over 4 days"));
}

#[test]
fn today_changes_at_the_unlock_and_only_during_the_event() {
    let today = |year, time| Puzzle::or_today(year, None, at(time)).ok().map(|it| it.day.0);
    assert_eq!(today(2023, "2023-12-01T04:59:59Z"), None);
    assert_eq!(today(2023, "2023-12-01T05:00:00Z"), Some(1));
    assert_eq!(today(2023, "2023-12-26T04:59:59Z"), Some(25));
    assert_eq!(today(2023, "2023-12-26T05:00:00Z"), None);
    assert_eq!(today(2023, "2024-12-05T12:00:00Z"), None);
    assert_eq!(today(2025, "2025-12-12T12:00:00Z"), Some(12));
    assert_eq!(today(2025, "2025-12-13T12:00:00Z"), None);
}

#[test]
fn a_wait_is_for_the_nearest_unlock_and_lasts_less_than_a_day() {
    for (time, expected) in [
        ("2023-11-30T05:00:00Z", None),
        ("2023-11-30T05:00:01Z", Some((1, true))),
        ("2023-12-05T04:55:00Z", Some((5, true))),
        ("2023-12-05T05:00:00Z", Some((5, false))),
        ("2023-12-05T18:00:00Z", Some((6, true))),
        ("2023-12-25T18:00:00Z", Some((25, false))),
    ] {
        let puzzle = Puzzle::nearest(2023, at(time)).ok();
        assert_eq!(puzzle.map(|it| (it.day.0, it.opens_soon(at(time)))), expected, "{time}");
    }
    assert!(!Puzzle::new(2023, Day(6)).unwrap().opens_soon(at("2023-12-05T05:00:00Z")));
}

#[test]
fn a_year_has_25_days_until_2024_and_then_12() {
    for (year, last) in [(2015, 25), (2024, 25), (2025, 12), (2030, 12)] {
        assert!(Puzzle::new(year, Day(0)).is_err());
        assert!(Puzzle::new(year, Day(last - 1)).unwrap().has(Part::Two));
        assert!(!Puzzle::new(year, Day(last)).unwrap().has(Part::Two));
        assert!(Puzzle::new(year, Day(last + 1)).is_err());
    }
}
