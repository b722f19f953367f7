//! After the top level has been given to another year, with the earlier year's files still there.

use std::fs;

use crate::released::sample;
use crate::scratch::{Scratch, expect};
use crate::stand_in::{PART_ONE, ok, page, status};
use crate::submit::WRONG;

const NEXT_YEARS: &str = "<article class=\"day-desc\"><h2>--- Day 5: Later ---</h2></article>";

fn next_year(scratch: &Scratch) {
    // With no `top-level-year`, as in a manifest of 0.1.0, the top level follows `year`.
    scratch.edit("Cargo.toml", "top-level-year = 2023\n", "");
    scratch.set_year(2024);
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
fn the_notes_are_read_and_added_to_however_they_were_saved() {
    let notes = sample("years.txt");
    let utf16 = format!("\u{feff}{notes}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [notes.clone(), format!("\u{feff}{}", notes.trim_end().replace('\n', "\r\n"))];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let scratch = Scratch::new().with_released_inputs();
        // Now only the notes tell the year.
        fs::remove_file(scratch.path("inputs/record.toml")).unwrap();
        fs::write(scratch.path("inputs/years.txt"), bytes).unwrap();
        next_year(&scratch);
        expect(scratch.unsent("5 1 42"), 1, "inputs/day05.txt is your input of 2023");
        scratch.site.will_reply([ok("8\n"), page(NEXT_YEARS)]);
        expect(scratch.run("download 5"), 0, "as inputs/day05-2023-1.md");
        let eight = "2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3";
        let added = format!("2024 {eight}\n2024 Day 5: Later\n");
        assert_eq!(scratch.read("inputs/years.txt"), notes.clone() + &added);
    }
}
