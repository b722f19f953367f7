//! Downloading several days, and all that a new machine lacks.

use crate::scratch::{Scratch, expect};
use crate::stand_in::{PART_ONE, both_parts, ok, page, status};

#[test]
fn several_days_are_downloaded_in_turn_up_to_the_first_refusal() {
    let scratch = Scratch::new();
    expect(scratch.run("download 3 26"), 1, "no day 26");
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), status(500, "")]);
    expect(scratch.run("download 3 3 1 2"), 1, "Saved the puzzle as inputs/day03.md");
    let asked = ["3/input", "3", "1/input"].map(|path| format!("GET /2023/day/{path}"));
    assert_eq!(scratch.site.take(), asked);
}

#[test]
fn what_is_missing_is_fetched_with_its_stars_and_a_stop_loses_nothing() {
    let scratch = Scratch::with_sums(&[5, 6]);
    for locked_or_not in ["new 1 --year 2019", "new 1 --year 9000"] {
        expect(scratch.run(locked_or_not), 0, "Created");
    }
    let asked = |paths: &[&str]| {
        assert_eq!(
            scratch.site.take(),
            Vec::from_iter(paths.iter().map(|it| format!("GET /{it}")))
        );
    };
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), ok("40\n2\n"), status(500, "")]);
    let output = scratch.run("download --missing");
    assert!(output.contains("Downloading day 5 of 2023 (2 of 3)."), "{output}");
    expect(output, 1, "stopped at day05, where the same command goes on: the site failed");
    asked(&["2019/day/1/input", "2019/day/1", "2023/day/5/input", "2023/day/5"]);

    // A day with no star may have earned one in a browser since.
    scratch.site.will_reply([page(PART_ONE), both_parts(), ok("8\n"), page(PART_ONE)]);
    let output = scratch.run("download --missing");
    assert!(!output.contains("A guess"), "{output}");
    expect(output, 0, "Recorded 42");
    asked(&["2019/day/1", "2023/day/5", "2023/day/6/input", "2023/day/6"]);
    expect(scratch.run("all 5"), 0, "agrees with the site");
    assert_eq!(scratch.read("2019/day01/example.txt"), "");
}

#[test]
fn nothing_is_fetched_while_the_stars_could_not_be_recorded() {
    let scratch = Scratch::new();
    expect(scratch.run("new 5"), 0, "Created");
    scratch.write("inputs/record.toml", "damaged");
    expect(scratch.run("download --missing"), 1, "is damaged");
    assert!(scratch.site.take().is_empty());
}
