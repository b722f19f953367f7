//! `compare` on a new day, beside solvers in `sh`.

use std::process::Command;

use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::background::Background;
use crate::scratch::{Scratch, expect};

/// Runs `on_line` for each line, `$n`, of a solver that is otherwise right.
fn solver(scratch: &Scratch, on_line: &str) {
    let script = format!(
        "s=0 p=1; while read n; do s=$((s+n)) p=$((p*n)); {on_line}; done
         echo \"working...\n\nPart 1: $s\n\n  $p \n\""
    );
    scratch.write("solver.sh", &script);
}

fn sums() -> Scratch {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.write("inputs/day05.txt", "1\n2\n5\n6\n7\n9\n");
    solver(&scratch, ":");
    scratch
}

/// A zombie has stopped. A slim Linux may have no `ps`.
fn is_running(pid: &str) -> bool {
    let pid = pid.trim();
    if cfg!(target_os = "linux") {
        let state = std::fs::read_to_string(format!("/proc/{pid}/stat"));
        return state.is_ok_and(|state| !state.contains(") Z "));
    }
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    !matches!(state.trim_ascii(), [] | [b'Z', ..])
}

#[test]
fn a_right_solver_agrees_however_it_reads_and_prints() {
    let scratch = sums();
    scratch.write("day05/tricky/ones.txt", "1\n1\n");
    scratch.write("day05/example2.txt", "0\n");
    assert_snapshot!(scratch.run("compare 5 -- sh solver.sh"), @"
    day05/example.txt: the answers agree
    day05/example2.txt: skipped, as day05 has no answer for it: part 2 failed: no zeros
    inputs/day05.txt: the answers agree
    day05/tricky/ones.txt: the answers agree
    No difference on 3 inputs.
    --- stderr
    --- exit 0
    ");
    scratch.write(
        "by-path.sh",
        "test -z \"$AOC_SESSION$ADVENT_OF_CODE_SESSION$(cat)\" && sh solver.sh < \"$1\"",
    );
    expect(scratch.run("compare 5 -- sh by-path.sh {}"), 0, "No difference on 3 inputs");
    expect(scratch.run("compare 5 --part 2 -- sh solver.sh"), 0, "No difference");

    scratch.write("elsewhere/mine.txt", "\u{feff}8\r\n9");
    let mut elsewhere = scratch.xtask("compare 5 --input mine.txt -- sh ../solver.sh");
    elsewhere.current_dir(scratch.path("elsewhere"));
    expect(transcript(&mut elsewhere), 0, "mine.txt: the answers agree");
}

#[test]
fn a_difference_is_shrunk_and_saved_beside_earlier_ones() {
    let scratch = sums();
    scratch.write("inputs/day05-shrunk-1.txt", "earlier");
    solver(&scratch, "[ $n = 2 ] && two=1; [ $n$two = 71 ] && p=0");
    assert_snapshot!(scratch.run("compare 5 -- sh solver.sh"), @"
    day05/example.txt: the answers agree
    inputs/day05.txt: part 2 differs

    Shrunk from 6 lines to 2, and saved as inputs/day05-shrunk-2.txt:

    2
    7

    part  ours  yours
       1     9      9
       2    14      0
    --- stderr
    --- exit 1
    ");
    assert_eq!(scratch.read("inputs/day05-shrunk-1.txt"), "earlier");
    assert_eq!(scratch.read("inputs/day05-shrunk-2.txt"), "2\n7\n");
}

#[test]
fn shrinking_keeps_the_same_failure() {
    let scratch = sums();
    // It crashes on a 7 with no 2 before it, and is wrong on a 7 with one.
    solver(&scratch, "[ $n = 2 ] && two=1; [ $n$two = 7 ] && exit 1; [ $n = 7 ] && s=0");
    expect(scratch.run("compare 5 -- sh solver.sh"), 1, ":\n\n2\n7\n\npart");
    solver(&scratch, "[ $n = 2 ] && why=Key; [ $n = 7 ] && { echo ${why}Error >&2; exit 1; }");
    assert_snapshot!(scratch.run("compare 5 -- sh solver.sh"), @"
    day05/example.txt: the answers agree
    inputs/day05.txt: your solver crashed (exit status: 1)

    Shrunk from 6 lines to 2, and saved as inputs/day05-shrunk-1.txt:

    2
    7

    part  ours  yours
       1     9  none
       2    14  none

    Its standard error ends:

        KeyError
    --- stderr
    --- exit 1
    ");
}

#[test]
fn shrinking_leaves_no_stray_blank_line_to_trip_on() {
    let scratch = sums();
    scratch.write("inputs/day05.txt", "1\n\n7\n\n2\n\n5\n");
    // It is wrong on a 7, and on a last line that is blank.
    let script = "s=0; while read n; do s=$((s+n)) last=$n; [ \"$n\" = 7 ] && s=0; done";
    scratch.write("solver.sh", &format!("{script}; [ -z \"$last\" ] && s=0; echo $s"));
    expect(scratch.run("compare 5 --part 1 -- sh solver.sh"), 1, "part 1 differs");
    assert_eq!(scratch.read("inputs/day05-shrunk-1.txt"), "7\n");
}

#[test]
fn a_solver_that_hangs_or_floods_is_a_finding_and_is_stopped() {
    let scratch = sums();
    scratch.write("inputs/day05.txt", "1\n7\n");
    solver(&scratch, "[ $n = 7 ] && { sleep 600 & echo $! > pid; wait; }");
    let output = scratch.run("compare 5 --timeout 2 -- sh solver.sh");
    expect(output, 1, "raise --timeout)\n\nShrunk from 2 lines to 1");
    assert!(!is_running(&scratch.read("pid")));

    solver(&scratch, "sleep 600 & echo $! > pid");
    expect(scratch.run("compare 5 -- sh solver.sh"), 0, "No difference");
    assert!(!is_running(&scratch.read("pid")));

    solver(&scratch, "[ $n = 7 ] && exec yes");
    expect(scratch.run("compare 5 --timeout 600 -- sh solver.sh"), 1, "printed more than 64 MiB");
}

#[test]
fn an_interrupted_search_stops_the_solver_and_shows_what_it_has() {
    let scratch = sums();
    scratch.write(
        "solver.sh",
        "read n; [ \"$n\" = 4 ] && { echo $$ > p; mv p pid; sleep 600; }; echo $n; echo $n",
    );
    let mut compare = Background::start(scratch.xtask("compare 5 --timeout 600 -- sh solver.sh"));
    compare.wait_until(|| scratch.path("pid").exists());
    compare.press_ctrl_c();
    let (_, output) = compare.finish();
    assert!(output.ends_with("error: the input may shrink further: interrupted\n"), "{output}");
    assert_eq!(scratch.read("inputs/day05-shrunk-1.txt"), "3\n4\n");
    assert!(!is_running(&scratch.read("pid")));
}

#[test]
fn output_with_no_answer_is_shown() {
    let scratch = sums();
    assert_snapshot!(scratch.run("compare 5 -- printf 7\\n\\033[1mDone!"), @r"
    Whatever the input, your solver's output holds no answer.
    If it opens a file itself, name that file: `--as input.txt`.

    part  ours  yours
       1     7  7
       2    12  none

    Label the answers `Part 1` and `Part 2`, or end the last two lines with them; with --part, the last line alone.

    Its standard output ends:

        7
        \u{1b}[1mDone!
    --- stderr
    --- exit 1
    ");
    scratch.edit("solver.sh", "Part 1: ", "");
    expect(scratch.run("compare 5 --part 1 -- sh solver.sh"), 1, "taken from the last line");
    expect(scratch.run("compare 5 -- echo 7"), 1, "holds no answer");
    expect(scratch.run("compare 5 -- true"), 1, "Your solver printed nothing");
}

#[test]
fn labelled_answers_come_first_and_a_debug_line_gets_a_hint() {
    let scratch = sums();
    let script = "s=0 p=1; while read n; do s=$((s+n)) p=$((p*n)); done";
    let labelled = r#"printf "part two: \033[1m$p\033[0m\nPart1=$s\nDone in $$\n""#;
    scratch.write("solver.sh", &format!("{script}; {labelled}"));
    expect(scratch.run("compare 5 -- sh solver.sh"), 0, "No difference");
    scratch.write("solver.sh", &format!("{script}; echo lines: 0; echo $p"));
    expect(scratch.run("compare 5 -- sh solver.sh"), 1, "a debug line, or the solver answers one");
    expect(scratch.run("compare 5 --part 2 -- sh solver.sh"), 0, "No difference");
}

#[test]
fn a_solver_that_opens_a_file_itself_gets_no_line_blamed() {
    let scratch = sums();
    scratch.write("own.sh", &format!("exec < input.txt; {}", scratch.read("solver.sh")));
    expect(scratch.run("compare 5 -- sh own.sh"), 1, "Whatever the input, your solver crashed");
    scratch.write("input.txt", "5\n6\n");
    let output = scratch.run("compare 5 -- sh own.sh");
    assert!(output.contains("`--as input.txt`") && !output.contains("differs"), "{output}");
    expect(output, 1, "do not depend on its input");
    assert_eq!(scratch.list("inputs"), ["day05.txt"]);

    expect(scratch.run("compare 5 --as input.txt -- sh own.sh"), 0, "No difference on 2 inputs");
    expect(scratch.run("compare 5 --as other.txt -- sh own.sh"), 1, "does not seem to open other");
    scratch.write("named.sh", &format!("exec < $1; {}; : > $1", scratch.read("solver.sh").trim()));
    for path in ["input.txt", "./input.txt", "data/5.txt", "../../in/../input.txt"] {
        expect(scratch.run(&format!("compare 5 --as {path} -- sh named.sh {path}")), 0, "No diff");
    }
    expect(scratch.run("compare 5 --as ./input.txt -- sh named.sh input.txt"), 0, "No difference");
    let absolute = format!("compare 5 --as {} -- sh own.sh", scratch.path("input.txt").display());
    expect(scratch.run(&absolute), 2, "expected a file's relative path");
    assert_eq!(scratch.read("input.txt"), "5\n6\n");
}

#[test]
fn numbered_lines_count_from_one_again_and_the_working_is_shown() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.edit(
        "day05/Cargo.toml",
        "[lints]",
        "[package.metadata.aoc]\nnumbered-lines = true\n[lints]",
    );
    scratch.edit(
        "day05/src/lib.rs",
        "input.lines()",
        "input.lines().flat_map(|it| it.split(' ').last())",
    );
    let explain =
        ".explain(|terms: &[&str], _| Ok(aoc_common::Table::new().column(\"term\", terms)))";
    scratch.edit("day05/src/main.rs", ".example(", &format!("{explain}.example("));
    scratch.write("day05/example.txt", "");
    scratch.write("inputs/day05.txt", "#1 5\n#2 6\n#3 7\n#4 8\n");
    let script = "s=0; while read id n; do [ $n = 7 ] || s=$((s+n)); done; echo $s";
    scratch.write("solver.sh", script);
    assert_snapshot!(scratch.run("compare 5 --part 1 -- sh solver.sh"), @"
    inputs/day05.txt: part 1 differs

    Shrunk from 4 lines to 1, and saved as inputs/day05-shrunk-1.txt:

    #1 7

    part  ours  yours
       1     7      0

    Our working:

    term
       7
    --- stderr
    --- exit 1
    ");
    scratch.edit("day05/Cargo.toml", "numbered-lines = true", "numbered-lines = \"true\"");
    expect(scratch.run("compare 5 --part 1 -- sh solver.sh"), 1, "must be true or false");
}

#[test]
fn what_cannot_be_compared_is_an_error() {
    let scratch = sums();
    expect(scratch.run("compare 5 -- no-such-program"), 1, "cannot start `no-such-program`");
    expect(
        scratch.run("compare 5 --input gone.txt -- true"),
        1,
        "gone.txt: the file does not exist",
    );
    expect(scratch.run("compare 6 -- true"), 1, "there is no day06 crate");
    for (input, cause) in
        [("0", "day05 has no answer for"), ("half", "not written yet"), ("picture", "not one word")]
    {
        scratch.write("inputs/day05.txt", input);
        expect(scratch.run("compare 5 -- sh solver.sh"), 1, cause);
    }
    std::fs::remove_file(scratch.path("inputs/day05.txt")).unwrap();
    scratch.write("day05/example.txt", "");
    expect(scratch.run("compare 5 -- sh solver.sh"), 1, "nothing to compare on");
}
