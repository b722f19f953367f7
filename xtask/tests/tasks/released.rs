//! What earlier versions left on disk goes on working. `tests/released` holds their files, unedited.

use std::fs;

use crate::scratch::{RECORD, Scratch, TOKEN, expect, real};
use crate::sites_input::DAY_5;

pub fn sample(name: &str) -> String {
    fs::read_to_string(real("xtask/tests/released").join(name)).unwrap()
}

/// Puts day 5's downloads into a `folder`, and the record of version 1 in its place.
fn add_released_inputs(scratch: &Scratch, folder: &str) {
    for name in ["day05.txt", "day05.md", "day05.example.txt"] {
        scratch.write(&format!("{folder}/{name}"), &sample(name));
    }
    scratch.write(RECORD, &sample("record.toml"));
}

#[test]
fn its_inputs_open_whole() {
    let scratch = Scratch::new();
    add_released_inputs(&scratch, "inputs");
    // A `submit` writes the record before it finds that the site gives no verdict.
    expect(scratch.run("submit 9 1 42"), 1, "no verdict");
    scratch.site.take();
    assert_eq!(scratch.read(RECORD), sample("record.toml").replace("version = 1", "version = 2"));

    expect(scratch.unsent("5 1 11"), 0, "11 agrees");
    expect(scratch.unsent("5 2 100 --force"), 1, "99 was too high");
    expect(scratch.unsent("1 1 50"), 1, "50 was rejected before");
    scratch.edit(RECORD, "until = \"2", "until = \"9");
    expect(scratch.unsent("1 1 49"), 1, "locked out");
    expect(scratch.run("new 5"), 0, "Filled");
    assert_eq!(scratch.read("day05/example.txt"), "3\n4\n");
    assert!(scratch.read("day05/src/main.rs").contains("\"Sums\""));
}

#[test]
fn its_verdicts_hold_before_and_after_the_site_is_asked_for_the_input() {
    let scratch = Scratch::with_prebuilt_sums();
    add_released_inputs(&scratch, "inputs");
    expect(scratch.run("all"), 0, "agrees with the site");
    expect(scratch.unsent("5 1"), 0, "11 agrees");
    assert_eq!(scratch.read(RECORD), sample("record.toml"));

    // Version 1 filed a verdict under whatever was on disk, which may not have been the site's.
    scratch.edit(RECORD, "4e\"\nanswer = \"99", "00\"\nanswer = \"20");
    scratch.site.account(TOKEN, |it| it.inputs.insert(DAY_5.into(), sample("day05.txt")));
    expect(scratch.run("submit 5"), 1, "so 30 is too. If that verdict was another account's");
    assert_eq!(scratch.site.take(), ["GET /2023/day/5/input"]);
}

#[test]
fn a_years_folder_of_inputs_opens_whole() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "year = 2023", "year = 2022");
    add_released_inputs(&scratch, "inputs/2023");
    scratch.write("inputs/years.txt", &sample("years.txt"));
    expect(scratch.unsent("5 1 11 --year 2023"), 0, "11 agrees");
    expect(scratch.run("new 5 --year 2023"), 0, "Filled 2023/day05/example.txt");
    assert_eq!(scratch.read("inputs/years.txt"), sample("years.txt"));
}

#[test]
fn a_record_of_version_2_opens_whole() {
    let scratch = Scratch::new();
    let record = sample("record-2.toml");
    scratch.write(RECORD, &record);
    scratch.write("inputs/day05.txt", "5\n");
    expect(scratch.unsent("5 2 30"), 1, "is not the site's input");
    expect(scratch.run("submit 9 1 42"), 1, "no verdict");
    assert_eq!(scratch.read(RECORD), record);
}
