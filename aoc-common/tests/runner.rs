//! The runner, on the days in `examples/other_days.rs`.

use std::env;
use std::process::Command;

use aoc_common::testing::transcript;
use insta::assert_snapshot;
use serde_json::{Value, json};

fn program(name: &str) -> Command {
    let program = format!("../examples/other_days{}", env::consts::EXE_SUFFIX);
    let program = env::current_exe().unwrap().with_file_name(program);
    assert!(program.exists(), "build it with `cargo build -p aoc-common --examples`");
    let mut command = Command::new(program);
    command.env("DAY", name);
    command
}

fn day(name: &str, args: &[&str]) -> String {
    transcript(program(name).arg("--example").args(args))
}

#[test]
fn answers_may_borrow_and_may_have_several_lines() {
    assert_snapshot!(day("text", &[]), @"
    Part 1: ab
    Part 2:
    ab
    cd
    --- stderr
    Input: the worked example
    --- exit 0
    ");
}

#[test]
fn each_part_may_have_its_own_examples_and_parameters() {
    assert_snapshot!(day("examples", &[]), @"
    Part 1: -64
    Part 2: 128
    Part 2: 18
    --- stderr
    Input: worked example 1
    Input: worked example 2
    Input: worked example 3
    --- exit 0
    ");
}

#[test]
fn an_example_in_a_file_gets_the_real_parameters_and_a_note() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "3").unwrap();
    let output = transcript(program("examples").arg(file.path()));
    assert!(output.contains("Part 2: 192\n") && output.contains("use --example"), "{output}");
}

#[test]
fn a_part_may_have_no_example() {
    assert_snapshot!(day("one example", &[]), @"
    Part 2: 64
    --- stderr
    Input: the worked example
    Part 1 has no example.
    --- exit 0
    ");
}

#[test]
fn a_panic_does_not_hide_the_other_part() {
    let output = day("panics", &[]);
    assert!(output.starts_with("Part 2: 64\n--- stderr"), "{output}");
    assert!(output.contains("error: part 1 failed: panicked: index out of bounds"), "{output}");
    assert!(output.ends_with("exit 1"));
}

#[test]
fn json_has_the_last_line_to_itself() {
    let output = day("fails", &["--json"]);
    let last_line = output.split_once("--- stderr").unwrap().0.lines().last().unwrap();
    let parts = &serde_json::from_str::<Value>(last_line).unwrap()["parts"];
    assert_eq!([&parts[0]["answer"], &parts[1]["answer"]], [&json!("64"), &Value::Null]);
    assert_eq!(parts[1]["error"], "part 2 failed: no way down");
    assert!(output.starts_with("a debug print\n") && output.ends_with("exit 1"));
}

#[test]
fn parts_not_written_are_no_failure() {
    assert_snapshot!(day("new", &["--explain"]), @"
    --- stderr
    This day shows no working: its `main` does not call `explain`.
    Input: the worked example
    Part 1 is not written yet.
    Part 2 is not written yet.
    --- exit 0
    ");
}

#[test]
fn an_empty_example_has_no_answer() {
    assert_snapshot!(day("half done", &[]), @"
    --- stderr
    Input: the worked example
    error: the example is empty: paste it into the day's example.txt
    Part 2 is not written yet.
    --- exit 1
    ");
}

#[test]
fn the_last_day_has_no_part_2() {
    assert_snapshot!(day("last", &["--part", "2"]), @"
    --- stderr
    error: this day has no part 2
    --- exit 2
    ");
}

#[test]
fn a_fault_in_a_piece_is_placed_in_the_whole_input() {
    assert_snapshot!(day("last", &[]), @"
    --- stderr
    Input: the worked example
    error: expected a number
     --> the worked example:3:1
      |
    3 | x
      | ^
    --- exit 1
    ");
}
