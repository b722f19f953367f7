use insta::assert_snapshot;
use itertools::Itertools;

use crate::scratch::{Scratch, expect};

/// The table and the exit status, without the times.
pub fn table(output: &str) -> String {
    let is_time = |word: &&str| word.contains('.') && word.ends_with('s');
    let (table, _) = output.split_once("--- stderr").unwrap();
    let lines = table.lines().chain(output.lines().last());
    lines.map(|line| line.split_whitespace().filter(|word| !is_time(word)).join(" ")).join("\n")
}

#[test]
fn no_day_hides_another() {
    let scratch = Scratch::with_sums(&[1, 2, 3, 4, 5, 6, 7, 8]);
    for (day, input) in (2..).zip(["1", "panic\n2", "exit\n3", "hang\n4", "", "half\n5", "6\n0"]) {
        scratch.write(&format!("inputs/day0{day}.txt"), input);
    }
    scratch.write("day02/src/lib.rs", "broken");
    scratch.edit("day07/Cargo.toml", "day07", "misnamed");
    scratch.edit("day07/src/main.rs", "day07", "misnamed");
    let output = scratch.run("all --timeout 3");
    assert!(output.replace('\\', "/").contains("day02/src/lib.rs:1"), "{output}");
    assert_snapshot!(table(&output).replace("exit code", "exit status"), @"
    day part answer time check
    day01 no input
    day02 FAILED: day02 does not compile
    day03 1 FAILED: part 1 failed: panicked: as asked
    day03 2 2 not recorded
    day04 1 FAILED: crashed (exit status: 3)
    day04 2 3 not recorded
    day05 1 FAILED: timed out after 3s
    day05 2 4 not recorded
    day06 FAILED: inputs/day06.txt: the file is empty or blank; paste your puzzle input into it, and save it
    day07 1 5 not recorded
    day07 2 not written yet
    day08 1 6 not recorded
    day08 2 FAILED: part 2 failed: no zeros

    Total time:
    --- exit 1
    ");
}

#[test]
fn what_is_missing_is_no_failure() {
    let scratch = Scratch::with_sums(&[1, 25]);
    scratch.write("inputs/day25.txt", "picture");
    expect(scratch.run("new 2"), 0, "Created");
    scratch.write("inputs/day02.txt", "1");
    assert_snapshot!(table(&scratch.run("all")), @"
    day part answer time check
    day01 no input
    day02 1 not written yet
    day02 2 not written yet
    day25 1 (below) not recorded

    X.X
    .X.


    Total time:
    --- exit 0
    ");
    assert!(!scratch.path("inputs/record.toml").exists());
}

#[test]
fn a_changed_answer_is_a_mismatch_but_a_changed_input_is_not() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.write("inputs/day05.txt", "5\n6\n");
    expect(scratch.run("all --record"), 0, "  recorded\n");
    expect(scratch.run("all"), 0, "agrees with the record");
    scratch.write("inputs/day05.txt", "5\n7\n");
    expect(scratch.run("all"), 0, "not recorded");
    scratch.write("inputs/day05.txt", "5\n6\n");
    scratch.edit("day05/src/lib.rs", ".product()", ".count() as i64");
    expect(scratch.run("all"), 1, "MISMATCH: the record has 30");
    scratch.save_input(5, "5\n6\n");
    expect(scratch.run("submit 5 2"), 1, "2 differs from the recorded answer, 30");
}

#[test]
fn a_recorded_answer_is_replaced_only_if_its_day_is_named() {
    let scratch = Scratch::with_sums(&[5, 6]);
    scratch.write("inputs/day05.txt", "5\n6\n");
    expect(scratch.run("all --record"), 0, "  recorded\n");
    scratch.edit("day05/src/lib.rs", ".product()", ".count() as i64");
    scratch.write("inputs/day06.txt", "3\n4\n");
    assert_snapshot!(table(&scratch.run("all --record")), @"
    day part answer time check
    day05 1 11 agrees with the record
    day05 2 2 MISMATCH: the record has 30; to replace it, run `cargo xtask all 5 --record --year 2023`
    day06 1 7 recorded
    day06 2 12 recorded

    Total time:
    --- exit 1
    ");
    // Neither a year nor the day's folder names a day.
    for (folder, all) in
        [("", "all --record --year 2023"), ("day05", "all --record"), ("", "all 5")]
    {
        expect(scratch.run_in(folder, all), 1, "MISMATCH: the record has 30");
    }
    expect(scratch.run("all 5 --record --year 2023"), 0, "recorded, in place of 30");
    assert_eq!(scratch.run("all").matches("agrees with the record").count(), 4);
}

#[cfg(unix)]
#[test]
fn what_the_record_gains_while_the_days_run_is_not_replaced() {
    let scratch = Scratch::with_sums(&[1, 2, 3]);
    scratch.save_input(1, "picture\n5\n6\n");
    scratch.write("inputs/day02.txt", "7\n8\n");
    scratch.write("inputs/day03.txt", "hang");
    let all = crate::background::Background::start(scratch.xtask("all --record --timeout 600"));
    all.wait_for_line(" 56 ");
    // Day 1 gains a star and another answer, and day 2 the same answers.
    scratch.sent("1 1 HI", "That's the right answer!");
    scratch.edit("day01/src/lib.rs", ".product()", ".count() as i64");
    scratch.write("inputs/day03.txt", "1");
    expect(scratch.run("all --record"), 1, "  recorded\n");
    let record = scratch.read("inputs/record.toml");
    all.press_ctrl_c();
    let (_, output) = all.finish();
    assert_eq!(scratch.read("inputs/record.toml"), record);
    let error = "error: not recorded, as the record changed while the days ran";
    assert!(output.ends_with(&format!("{error}: day01 part 1, day01 part 2\n")), "{output}");
}

#[test]
fn recording_never_overrules_the_site() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.sent("5 1 10", "That's the right answer!");
    scratch.sent("5 2 20", "That's not the right answer; your answer is too high.");
    let record = scratch.read("inputs/record.toml");
    assert_snapshot!(table(&scratch.run("all --record")), @"
    day part answer time check
    day05 1 11 MISMATCH: the site accepted 10
    day05 2 30 MISMATCH: the site called 20 too high

    Total time:
    --- exit 1
    ");
    assert_eq!(scratch.read("inputs/record.toml"), record);
    scratch.edit("day05/src/lib.rs", "sum::<i64>()", "fold(-1, |sum, it| sum + it)");
    expect(scratch.run("all"), 1, "agrees with the site");
}

#[test]
fn an_answer_agrees_as_it_was_sent() {
    let scratch = Scratch::with_prebuilt_sums();
    for (input, typed, check) in [("padded", "5 1", "the site"), ("picture", "5 1 V", "the record")]
    {
        scratch.save_input(5, input);
        scratch.sent(typed, "That's the right answer!");
        scratch.run("all 5 --record");
        let output = scratch.run("all");
        assert!(output.lines().nth(1).unwrap().ends_with(check), "{output}");
    }
}

#[test]
fn the_times_add_up_to_the_total_and_count_a_days_parsing_once() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.write("inputs/day05.txt", "5\n6\n");
    // In place of a clock, the day states its times: 4 seconds to parse, and 1 and 2 for the parts.
    let main = r##"fn main() {
        let part = if std::env::args().any(|it| it == "--part=1") { 1 } else { 2 };
        let part = format!(r#"{{"part":{part},"status":"solved","answer":"1","seconds":{part}}}"#);
        print!(r#"{{"title":"","source":"","example":false,"parse_seconds":4,"parts":[{part}]}}"#);
    }"##;
    scratch.write("day05/src/main.rs", main);
    expect(scratch.run("all --markdown"), 0, "| 5.0s | 2.0s |\n\nTotal time: 7.0s\n");
}

#[test]
fn it_runs_only_the_days_named() {
    let scratch = Scratch::with_sums(&[1, 2, 3]);
    scratch.write("inputs/day02.txt", "panic");
    scratch.write("inputs/day03.txt", "5\n6\n");
    assert_snapshot!(table(&scratch.run("all 3 day01 3")), @"
    day part answer time check
    day01 no input
    day03 1 11 not recorded
    day03 2 30 not recorded

    Total time:
    --- exit 0
    ");
    expect(scratch.run("all 3 4"), 1, "there is no day04 crate");
}

#[test]
fn markdown_gives_no_answer_away() {
    let scratch = Scratch::with_sums(&[1, 2, 3]);
    scratch.edit("day02/src/main.rs", "Day 2", "A|B <i>*");
    scratch.write("inputs/day02.txt", "half\n5");
    scratch.save_input(3, "5\n6\n");
    scratch.sent("3 1 10", "That's the right answer!");
    let output = scratch.run("all --markdown");
    assert_snapshot!(table(&output), @r"
    | Day | Title | Part 1 | Part 2 |
    |--:|---|--:|--:|
    | 2 | A\|B \<i\>\* | | |
    | 3 | Day 3 | failed | |

    Total time:
    --- exit 1
    ");
    assert_eq!(output.matches("s |").count(), 2, "{output}");
    expect(output, 1, "day01 is left out: no input\nday03 part 1: MISMATCH: the site accepted 10");
}

#[test]
fn with_no_input_at_all_it_names_the_command_that_fetches_them() {
    let scratch = Scratch::with_sums(&[1, 2]);
    assert_snapshot!(scratch.run("all"), @"
    --- stderr
    There is no input for 2 days: `cargo xtask download --missing` fetches them all.
    --- exit 0
    ");
}

#[cfg(unix)]
#[test]
fn each_row_comes_when_its_day_has_run_and_ctrl_c_loses_none() {
    let scratch = Scratch::with_sums(&[1, 2]);
    scratch.write("inputs/day01.txt", "5\n6\n");
    scratch.write("inputs/day02.txt", "hang");
    let all = crate::background::Background::start(scratch.xtask("all --record --timeout 600"));
    all.wait_for_line(" 30 ");
    all.press_ctrl_c();
    assert!(!all.finish().0.success());
    assert_eq!(scratch.run("all 1").matches("agrees with the record").count(), 2);
}

#[test]
fn a_stack_overflow_is_named() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.write("inputs/day05.txt", "recurse");
    expect(scratch.run("all"), 1, "overflow");
}

#[test]
fn an_empty_answer_is_not_recorded_and_blocks_nothing() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.write("inputs/day05.txt", "draw\n");
    expect(scratch.run("all --record"), 1, "FAILED: part 1 failed: its answer is empty");
    assert!(!scratch.read("inputs/record.toml").contains("part = 1"));

    scratch.save_input(5, "5\n6\n");
    expect(scratch.run("all --record"), 0, "recorded");
    scratch.edit("inputs/record.toml", "\"11\"", "\"\"");
    expect(scratch.run("all"), 0, "not recorded");
    expect(scratch.sent("5 1", "That's the right answer!"), 0, "11 is right");
}
