//! The runner, on the days in `fixtures/days.rs`.

use std::process::Command;

use aoc_common::internal::{Outcome, Report};
use aoc_common::testing::transcript;
use insta::assert_snapshot;
use serde_json::{Value, json};

fn program(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fixture-days"));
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
    let output = transcript(program("panics").arg("-e").env_remove("RUST_BACKTRACE"));
    assert!(output.starts_with("Part 2: 64\n--- stderr"), "{output}");
    assert!(output.contains("error: part 1 failed: panicked\n"), "{output}");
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

#[test]
fn each_answer_is_held_against_the_published_one() {
    assert_snapshot!(day("published", &[]), @"
    Part 1: 64
    Part 2: 128
    --- stderr
    Input: worked example 1
    Part 1 gives the published answer.
    Input: worked example 2
    error: part 2 gives 128, but the published answer is 129
    --- exit 1
    ");
    assert!(day("published", &["--part", "1"]).ends_with("exit 0"));
    let output = day("published", &["--json"]);
    assert!(output.contains(r#""published":"64","as_published":true"#), "{output}");
    assert!(output.contains(r#""published":"129","as_published":false"#), "{output}");
}

#[test]
fn xtask_reads_the_report_that_a_day_writes() {
    let output = day("published", &["--xtask"]);
    let report = Report::read(&output).unwrap();
    let parts = report.parts.iter().map(|it| (it.outcome.clone(), it.is_as_published()));
    let solved = |answer: &str| Outcome::Solved(answer.to_owned());
    assert_eq!(Vec::from_iter(parts), [(solved("64"), Some(true)), (solved("128"), Some(false))]);
    assert!(report.is_example && report.title == "Published" && !output.contains("Input:"));
    let table = Report::read(&day("sums", &["--xtask", "--explain"])).unwrap().table;
    assert_eq!(table.unwrap(), "term\n   3\n   4\n   7\n");
}

#[test]
fn a_deep_recursion_has_room() {
    let output = transcript(program("deep").arg("--example").env_remove("RUST_MIN_STACK"));
    assert!(output.starts_with("Part 1: 100001\n"), "{output}");
}

#[test]
fn a_thread_that_still_prints_does_not_hide_the_json() {
    for _ in 0..20 {
        let output = program("chatters").args(["--example", "--json"]).output().unwrap().stdout;
        let last_line = str::from_utf8(&output).unwrap().lines().last().unwrap();
        assert_eq!(serde_json::from_str::<Value>(last_line).unwrap()["parts"][0]["answer"], "64");
    }
}

#[test]
fn a_panic_gives_its_place_and_its_message_once() {
    let output = transcript(program("panics").arg("-e").env("RUST_BACKTRACE", "0"));
    assert_eq!(output.matches("index out of bounds").count(), 1, "{output}");
    assert!(output.contains("panicked at aoc-common"), "{output}");
}

#[test]
fn a_backtrace_comes_after_the_message() {
    let output = transcript(program("panics").args(["-e", "--json"]).env("RUST_BACKTRACE", "1"));
    let (json, errors) = output.split_once("--- stderr").unwrap();
    let (before, after) = errors.split_once("fixture_days::panics").unwrap();
    assert!(before.contains("index out of") && !after.contains("index out of"), "{errors}");
    assert!(after.contains("error: part 1 failed"), "{errors}");
    assert!(json.contains("part 1 failed: panicked: index out of bounds"), "{json}");
}

#[test]
fn an_endless_recursion_is_called_a_stack_overflow() {
    // Wine leaves an unoptimised standard library too little stack to say so, in any program.
    let may_be_silent = cfg!(debug_assertions) && std::env::var_os("WINELOADER").is_some();
    for (name, start) in [("endless", "Part 1: 64\n--- stderr"), ("endless thread", "--- stderr")] {
        let output = day(name, &[]);
        assert!(output.starts_with(start) && !output.ends_with("exit 0"), "{output}");
        assert!(output.contains("overflowed its stack") || may_be_silent, "{output}");
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_slow_part_in_a_dev_build_suggests_release() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut slow = program("slow");
    slow.arg("-e").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut slow = slow.spawn().unwrap();
    let hint = BufReader::new(slow.stderr.take().unwrap()).lines().nth(1).unwrap().unwrap();
    assert!(slow.wait().unwrap().success());
    assert!(hint.contains("`cargo run --release -p aoc-common`"), "{hint}");
}

#[test]
fn the_options_used_most_have_a_letter() {
    assert!(transcript(program("sums").args(["-e", "-p", "2"])).starts_with("Part 2: 12\n---"));
}

#[test]
fn a_day_of_one_part_is_benchmarked_on_its_own_input_and_the_large_stack() {
    let root = tempfile::tempdir().unwrap();
    let inputs = root.path().join("inputs");
    std::fs::create_dir(&inputs).unwrap();
    std::fs::write(inputs.join("aoc-common.txt"), "30000").unwrap();
    let mut bench = Command::new(env!("CARGO_BIN_EXE_fixture-benchmarks"));
    let output = transcript(bench.args(["--bench", "--sample-count=1"]).current_dir(inputs));
    assert!(output.contains("part1") && output.ends_with("exit 0"), "{output}");
}

fn echo(text: &str, args: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    transcript(program("echo").arg(file.path()).args(args))
}

#[test]
fn an_empty_answer_is_a_failure() {
    let output = echo("__\n_", &[]);
    assert!(output.starts_with("--- stderr") && output.ends_with("exit 1"), "{output}");
    assert!(output.contains("part 1 failed: its answer is empty"), "{output}");
}

#[test]
fn a_picture_comes_with_its_letters() {
    let picture = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";
    assert!(echo(picture, &[]).starts_with(&format!("Part 1: HI\n{picture}\n---")));
    let json: Value =
        serde_json::from_str(echo(picture, &["--json"]).lines().nth(1).unwrap()).unwrap();
    assert_eq!([&json["parts"][0]["answer"], &json["parts"][0]["letters"]], [picture, "HI"]);
}

#[test]
fn a_picture_indented_with_tabs_comes_with_its_letters() {
    let picture = "\t#..#.###\n\t#..#..#.\n\t####..#.\n\t#..#..#.\n\t#..#..#.\n\t#..#.###";
    assert!(echo(picture, &[]).starts_with(&format!("Part 1: HI\n{picture}\n---")));
    assert!(echo(picture, &["--json"]).contains(r#""letters":"HI""#));
}
