//! After `year` has changed.

use crate::scratch::{Scratch, expect};
use crate::stand_in::{PART_ONE, both_parts, ok, page, status};
use crate::submit::WRONG;

const NEXT_YEARS: &str = "<article class=\"day-desc\"><h2>--- Day 5: Later ---</h2></article>";

fn next_year(scratch: &Scratch) {
    scratch.edit("Cargo.toml", "year = 2023", "year = 2024");
    scratch.site.take();
}

fn downloaded_last_year() -> Scratch {
    let scratch = Scratch::new();
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    expect(scratch.run("download 5"), 0, "Saved");
    next_year(&scratch);
    scratch
}

#[test]
fn last_years_files_are_kept_and_not_used() {
    let scratch = downloaded_last_year();
    let read = |label| {
        ["day05#.txt", "day05#.md", "day05.example#.txt"]
            .map(|name| scratch.read(&format!("inputs/{}", name.replace('#', label))))
    };
    let last_years = read("");
    expect(scratch.unsent("5 1 42"), 1, "inputs/day05.txt is your input of 2023");
    expect(scratch.sent("5 1 42 --force", WRONG), 1, "is wrong");
    expect(scratch.run("new 5"), 0, "No download was picked up: inputs/day05.md is of 2023");

    scratch.site.will_reply([ok("8\n"), page(NEXT_YEARS)]);
    expect(scratch.run("download 5"), 0, "as inputs/day05-2023-1.txt");
    assert_eq!(scratch.site.take(), ["GET /2024/day/5/input", "GET /2024/day/5"]);
    assert_eq!(read("-2023-1"), last_years);
    assert_eq!(read(""), ["8\n", "# Day 5: Later\n\n\n", ""]);
    assert_eq!(scratch.read("day05/example.txt"), "");
    expect(scratch.unsent("5 1 42"), 1, "rejected before");
    expect(scratch.sent("5 1 43", WRONG), 1, "is wrong");
}

#[test]
fn an_input_replaced_by_hand_is_not_taken_for_last_years() {
    let scratch = downloaded_last_year();
    scratch.write("inputs/day05.txt", "8\n");
    expect(scratch.sent("5 1 42", WRONG), 1, "is wrong");
    scratch.site.will_reply([page(NEXT_YEARS)]);
    expect(scratch.run("download 5"), 0, "as inputs/day05-2023-1.md");
    assert_eq!(scratch.site.take(), ["GET /2024/day/5"]);
}

#[test]
fn the_record_tells_the_year_of_earlier_files_even_across_a_failure() {
    let scratch = Scratch::new().with_released_inputs();
    next_year(&scratch);
    scratch.site.will_reply([ok("8\n"), status(500, ""), page(NEXT_YEARS)]);
    expect(scratch.run("download 5"), 1, "as inputs/day05-2023-1.txt");
    expect(scratch.run("download 5"), 0, "as inputs/day05-2023-1.md");
}

#[test]
fn another_title_tells_when_nothing_else_does() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.txt", "7\n");
    scratch.write("inputs/day05.md", "# Day 5: Earlier\n\nMy notes");
    scratch.site.will_reply([both_parts(), ok("8\n")]);
    expect(scratch.run("download 5"), 0, "Recorded 42");
    assert_eq!(scratch.read("inputs/day05-old-1.md"), "# Day 5: Earlier\n\nMy notes");
    assert_eq!(scratch.read("inputs/day05-old-1.txt"), "7\n");
    assert_eq!(scratch.read("inputs/day05.txt"), "8\n");
    assert!(scratch.read("inputs/day05.md").starts_with("# Day 5: Elves"));
}
