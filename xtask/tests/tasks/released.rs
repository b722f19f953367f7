//! What version 0.1.0 left on disk goes on working. `tests/released` is its `inputs/`, unedited.

use std::fs;

use crate::scratch::{Scratch, expect, real};
use crate::submit::{RIGHT, WRONG};

impl Scratch {
    pub fn with_released_inputs(self) -> Self {
        for file in fs::read_dir(real("xtask/tests/released")).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(file.path()).unwrap();
            self.write(&format!("inputs/{}", file.file_name().display()), &text);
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
