//! What earlier versions left on disk goes on working. `tests/released` holds their files, unedited.

use std::fs;

use crate::scratch::{Scratch, expect, real};
use crate::submit::{RIGHT, WRONG};

pub fn sample(name: &str) -> String {
    fs::read_to_string(real("xtask/tests/released").join(name)).unwrap()
}

impl Scratch {
    /// With `inputs/` as the first version wrote it, which had no `years.txt`.
    pub fn with_released_inputs(self) -> Self {
        for name in ["day05.txt", "day05.md", "day05.example.txt", "record.toml"] {
            self.write(&format!("inputs/{name}"), &sample(name));
        }
        self
    }
}

#[test]
fn its_inputs_open_whole() {
    let scratch = Scratch::new().with_released_inputs();
    let record = scratch.read("inputs/record.toml");
    expect(scratch.run("all --record"), 0, "Total");
    assert_eq!(scratch.read("inputs/record.toml"), record);

    expect(scratch.run("download 5"), 0, "is here already");
    expect(scratch.unsent("5 1 11"), 0, "11 agrees");
    expect(scratch.unsent("5 2 100"), 1, "99 was too high");
    expect(scratch.unsent("1 1 50"), 1, "50 was rejected before");
    expect(scratch.run("new 5"), 0, "Filled");
    assert_eq!(scratch.read("day05/example.txt"), "3\n4\n");
    assert!(scratch.read("day05/src/main.rs").contains("\"Sums\""));
    scratch.edit("inputs/record.toml", "until = \"2", "until = \"9");
    expect(scratch.unsent("1 1 49"), 1, "locked out");
}

#[test]
fn a_years_folder_of_inputs_opens_whole() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "year = 2023", "year = 2022");
    scratch.edit("Cargo.toml", "\"day[0-9][0-9]\"", "");
    for name in ["day05.txt", "day05.md", "day05.example.txt"] {
        scratch.write(&format!("inputs/2023/{name}"), &sample(name));
    }
    for name in ["record.toml", "years.txt"] {
        scratch.write(&format!("inputs/{name}"), &sample(name));
    }
    expect(scratch.run("download 5 --year 2023"), 0, "inputs/2023/day05.txt is here already");
    expect(scratch.unsent("5 1 11 --year 2023"), 0, "11 agrees");
    expect(scratch.run("new 5 --year 2023"), 0, "Filled 2023/day05/example.txt");
}

#[test]
fn a_day_from_its_template_works_with_every_task() {
    let scratch = Scratch::with_sums(&[5]).with_released_inputs();
    let main = r#"use day05::{parse, part1, part2};
        fn main() -> std::process::ExitCode {
            let day = aoc_common::day!("Sums", parse, part1, part2);
            day.example(include_str!("../example.txt")).run()
        }"#;
    scratch.write("day05/src/main.rs", main);
    scratch.edit("inputs/record.toml", "until = \"2026", "until = \"2020");
    expect(scratch.unsent("5 2 12"), 1, "12 is the worked example's answer");
    expect(scratch.sent("5 2 31", WRONG), 1, "31 is wrong");
    expect(scratch.sent("5 2", RIGHT), 0, "30 is right");
    assert_eq!(scratch.run("all").matches("agrees with the site").count(), 2);
}

#[test]
fn days_from_both_templates_build_unedited_and_a_failed_test_can_be_reviewed() {
    let scratch = Scratch::new().in_turn();
    for (day, template) in [("day01", "first-template"), ("day02", "second-template")] {
        expect(scratch.run(&format!("new {day}")), 0, "Created");
        fs::remove_dir_all(scratch.path(day).join("snapshots")).unwrap();
        for file in ["lib.rs", "main.rs"] {
            let code = sample(&format!("{template}/{file}")).replace("dayNN", day);
            scratch.write(&format!("{day}/src/{file}"), &code);
        }
    }
    let tests = scratch.cargo("test --tests");
    assert!(!tests.contains("warning") && tests.matches("2 ignored").count() == 2, "{tests}");
    expect(tests, 0, "0 failed");
    for day in ["day01", "day02"] {
        expect(scratch.cargo(&format!("run -p {day}")), 0, "Part 2 is not written yet");
    }

    // Each day now gives an answer, which is not what its inline snapshots hold.
    scratch.edit("day01/src/lib.rs", "aoc_common::not_written()", "Ok(1)");
    scratch.edit("day02/src/main.rs", "day().check(Part::One)", "1");
    let tests = scratch.cargo("test --tests --no-fail-fast -- --ignored part1");
    assert_eq!(tests.matches("snapshot assertion for").count(), 2, "{tests}");
    for pending in ["day01/src/.lib.rs.pending-snap", "day02/src/.main.rs.pending-snap"] {
        assert!(scratch.path(pending).exists(), "{tests}");
    }
}
