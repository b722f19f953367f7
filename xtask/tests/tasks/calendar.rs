use std::time::SystemTime;

use aoc_common::Part;
use xtask::puzzle::Puzzle;
use xtask::workspace::{Settings, Workspace};

fn at(time: &str) -> SystemTime {
    humantime::parse_rfc3339(time).unwrap()
}

fn puzzle(year: i16, day: u8) -> anyhow::Result<Puzzle> {
    workspace(Some(year)).chosen_puzzle(Some(day), SystemTime::now())
}

fn workspace(named_year: Option<i16>) -> Workspace {
    let settings = Settings { year: 2023, top_level_year: Some(2023), ..Settings::default() };
    Workspace { settings, named_year, ..Workspace::default() }
}

#[test]
fn a_puzzle_unlocks_at_five_utc() {
    let puzzle = puzzle(2023, 5).unwrap();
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
    let today =
        |year, time| workspace(Some(year)).chosen_puzzle(None, at(time)).ok().map(|it| it.day);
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
        let puzzle = workspace(None).nearest_puzzle(at(time)).ok();
        assert_eq!(puzzle.map(|it| (it.day, it.opens_within_a_day(at(time)))), expected, "{time}");
    }
    assert!(!puzzle(2023, 6).unwrap().opens_within_a_day(at("2023-12-05T05:00:00Z")));
}

#[test]
fn a_year_has_25_days_until_2024_and_then_12() {
    for (year, last) in [(2015, 25), (2024, 25), (2025, 12), (2030, 12)] {
        assert!(puzzle(year, 0).is_err());
        assert!(puzzle(year, last - 1).unwrap().has_part(Part::Two));
        assert!(!puzzle(year, last).unwrap().has_part(Part::Two));
        assert!(puzzle(year, last + 1).is_err());
    }
}

#[test]
fn with_no_day_it_is_todays_puzzle_whatever_the_roots_year() {
    let (now, workspace) = (at("2025-12-05T04:55:00Z"), workspace(None));
    assert_eq!(workspace.chosen_puzzle(None, now).unwrap().to_string(), "2025/day04");
    assert_eq!(workspace.nearest_puzzle(now).unwrap().to_string(), "2025/day05");
    assert_eq!(workspace.chosen_puzzle(Some(4), now).unwrap().to_string(), "day04");
    assert_eq!(
        workspace.chosen_puzzle(None, at("2023-12-05T12:00:00Z")).unwrap().to_string(),
        "day05"
    );
}

#[test]
fn a_days_folder_comes_before_today_unless_another_year_is_named() {
    for ((folder_year, folder_day), named_year, expected) in [
        ((None, None), None, "2025/day04"),
        ((Some(2023), Some(7)), None, "day07"),
        ((Some(2023), Some(7)), Some(2023), "day07"),
        ((Some(2023), Some(7)), Some(2025), "2025/day04"),
        ((Some(2019), Some(7)), None, "2019/day07"),
        ((Some(2019), None), None, "2025/day04"),
        ((Some(2019), Some(7)), Some(2020), "name a day: no puzzle of 2020 came out today"),
    ] {
        let workspace = Workspace { folder_year, folder_day, ..workspace(named_year) };
        let now = at("2025-12-04T12:00:00Z");
        let chosen = workspace.chosen_puzzle(None, now);
        assert_eq!(chosen.map_or_else(|why| why.to_string(), |it| it.to_string()), expected);
    }
}
