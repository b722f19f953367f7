//! What the tests that `main!` writes do with each kind of snapshot.

use std::fs;
use std::path::PathBuf;

use aoc_common::testing::transcript;
use xtask::cargo::build_program;

use crate::released::sample;
use crate::scratch::{Scratch, expect};

const MAIN: &str = r#"use aoc_common::{day, prelude::*};

fn parse(input: &str) -> Result<Vec<u32>> {
    parse::all(input, lines(number))
}

fn sum(terms: &[u32]) -> Result<u32> {
    Ok(terms.iter().sum::<u32>() + u32::from(std::env::var("IS_WRONG").is_ok()))
}

fn explain(terms: &[u32], part: Part) -> Result<Table> {
    if part == Part::One { Ok(Table::new().column("term", terms)) } else { not_written() }
}

aoc_common::main! {
    day!("Sums", parse, sum, sum)
        .example("3\n4\n")
        .answer(Part::One, 7)
        .answer(Part::Two, 7)
        .explain(explain)
}
"#;

const PATH: &str = "day05/snapshots/part1.snap";
const PENDING: &str = "day05/snapshots/part1.snap.new";
const SAME: &str =
    "---\nsource: day05/src/main.rs\nexpression: examples\n---\nPart 1: 7\n\nterm\n   3\n   4\n";

const ANSWER_ALONE: &str = "---\nsource: day05/src/main.rs\nexpression: examples\n---\nPart 1: 7\n";

const INPUT: &str = "11\n19\n";

type Variables<'a> = &'a [(&'a str, &'a str)];

const AT_HOME: [Variables; 3] = [&[], &[("CI", "false")], &[("INSTA_UPDATE", "auto")]];
/// The last is what `cargo insta test --check` sets.
const READ_ONLY: [Variables; 3] =
    [&[("CI", "true")], &[("TF_BUILD", "True")], &[("INSTA_UPDATE", "no")]];

struct Day {
    scratch: Scratch,
    tests: PathBuf,
    /// The snapshot that its test should leave.
    right: &'static str,
}

impl Day {
    fn new() -> Self {
        Self::with_files(&[("day05/src/main.rs", MAIN)])
    }

    /// It shows no working, like a day from the template.
    fn plain() -> Self {
        let main = MAIN.replace(".explain(explain)", "").replace("fn explain", "fn _explain");
        Self { right: ANSWER_ALONE, ..Self::with_files(&[("day05/src/main.rs", &main)]) }
    }

    /// With a second example, whose answer is 30. It is the file at `path`, by way of a constant.
    fn including(path: &str) -> Self {
        let example = ".example(INPUT).answer(Part::One, 30).explain(";
        let constant = format!("const INPUT: &str = include_str!(\"../../{path}\");");
        let main = MAIN.replace(".explain(", example) + &constant;
        Self::with_files(&[("day05/src/main.rs", &main), (path, INPUT)])
    }

    fn with_files(files: &[(&str, &str)]) -> Self {
        let scratch = Scratch::new().in_turn();
        expect(scratch.run("new 5"), 0, "Created");
        files.iter().for_each(|(path, text)| scratch.write(path, text));
        let build = scratch.command(env!("CARGO"), "test --quiet --no-run --bins -p day05");
        Self { tests: build_program(build).unwrap().unwrap(), scratch, right: SAME }
    }

    /// Tests part 1 against this `snapshot`, from the workspace's root as a debugger would. Gives the
    /// output, and the files that have changed.
    fn test(&self, snapshot: Option<&str>, variables: Variables) -> (String, Vec<String>) {
        let Self { scratch, tests, .. } = self;
        fs::remove_dir_all(scratch.path("day05/snapshots")).ok();
        snapshot.inspect(|text| scratch.write(PATH, text));
        let files = || scratch.files(".").into_iter().map(|it| (scratch.read(&it), it));
        let before = Vec::from_iter(files());
        let output = transcript(scratch.command(tests, "part1").envs(variables.iter().copied()));
        let changed = files().filter(|file| !before.contains(file));
        (output, changed.map(|(_, path)| path[2..].to_owned()).collect())
    }

    #[track_caller]
    fn expect(&self, snapshot: Option<&str>, modes: &[Variables], phrase: &str, written: &[&str]) {
        for variables in modes {
            let (output, changed) = self.test(snapshot, variables);
            assert_eq!(changed, written, "{snapshot:?} with {variables:?}");
            expect(output, if phrase == PASSES { 0 } else { 101 }, phrase);
            if written == [PATH] {
                assert_eq!(self.scratch.read(PATH), self.right);
            }
        }
    }
}

const PASSES: &str = "ok. 1 passed";

#[test]
fn the_same_snapshot_passes_and_is_what_insta_would_write() {
    let day = Day::new();
    for same in [SAME, &SAME.replace('\n', "\r\n")] {
        day.expect(Some(same), &[&AT_HOME[..], &READ_ONLY].concat(), PASSES, &[]);
    }
    let strict = [("INSTA_REQUIRE_FULL_MATCH", "1"), ("INSTA_UPDATE", "force")];
    day.expect(Some(SAME), &[&strict[..1], &strict[1..]], PASSES, &[]);
}

#[test]
fn new_answers_are_recorded_only_where_insta_may_write() {
    let day = Day::plain();
    for other in [None, Some("nonsense"), Some(&*ANSWER_ALONE.replace(": 7", ": 77"))] {
        day.expect(other, &AT_HOME, PASSES, &[PATH]);
        day.expect(other, &READ_ONLY, "+Part 1: 7", &[]);
    }
}

#[test]
fn new_answers_are_recorded_beside_a_working_that_stays() {
    Day::new().expect(Some(&SAME.replace(": 7", ": 7, 8")), &AT_HOME, PASSES, &[PATH]);
}

#[test]
fn a_new_working_is_never_written_without_a_review() {
    let day = Day::including("day05/input.txt");
    for old in [None, Some(""), Some(ANSWER_ALONE), Some(SAME), Some(WITHOUT_INPUT)] {
        day.expect(old, &AT_HOME, "+  19", &[PENDING]);
    }
}

#[test]
fn another_working_is_for_insta_to_review() {
    let day = Day::new();
    for other in [SAME.replace("   4", "   5"), SAME.replace("\nterm\n   3\n   4\n", "")] {
        day.expect(Some(&other), &AT_HOME, "+   4", &[PENDING]);
        assert!(day.scratch.read(PENDING).ends_with("---\nPart 1: 7\n\nterm\n   3\n   4\n"));
        day.expect(Some(&other), &READ_ONLY, "+   4", &[]);
    }
}

#[test]
fn new_answers_bring_no_changed_working_with_them() {
    let day = Day::new();
    let earlier = SAME.replace(": 7", ": 7, 8");
    for other in [
        earlier.replace("   4", "   5"),
        earlier.replace("   4\n", ""),
        earlier + "\n\nterm\n   8\n",
    ] {
        day.expect(Some(&other), &AT_HOME, "+Part 1: 7", &[PENDING]);
    }
}

#[test]
fn only_insta_writes_once_it_has_been_told_where_or_how() {
    let day = Day::plain();
    let elsewhere = day.scratch.path("pending");
    let elsewhere = [("INSTA_PENDING_DIR", elsewhere.to_str().unwrap())];
    let new: [Variables; 2] = [&[("INSTA_UPDATE", "new")], &[("INSTA_UPDATE", "new"), ("CI", "1")]];
    for old in [None, Some(""), Some(&*ANSWER_ALONE.replace(": 7", ": 77"))] {
        day.expect(old, &[&elsewhere], "+Part 1: 7", &[&format!("pending/{PENDING}")]);
        fs::remove_dir_all(day.scratch.path("pending")).unwrap();
        day.expect(old, &new, "+Part 1: 7", &[PENDING]);
        day.expect(old, &[&[("INSTA_UPDATE", "always")]], PASSES, &[PATH]);
    }
}

const NO_UPDATE: &str = "behavior:\n  update: \"no\"\n";

#[test]
fn any_settings_file_of_instas_leaves_the_writing_to_insta() {
    let day = Day::plain();
    // insta reads its settings only at the workspace's root.
    day.scratch.write("day05/insta.yaml", NO_UPDATE);
    day.expect(None, &[&[]], PASSES, &[PATH]);
    for file in [".config/insta.yaml", "insta.yaml", ".insta.yaml"] {
        day.scratch.write(file, "behavior:\n  output: diff\n");
        day.expect(Some(""), &[&[]], "+Part 1: 7", &[PENDING]);
        day.expect(Some(""), &READ_ONLY, PASSES, &[]);
        day.scratch.write(file, NO_UPDATE);
        day.expect(None, &[&[]], "+Part 1: 7", &[]);
        fs::remove_file(day.scratch.path(file)).unwrap();
    }
}

#[test]
fn instas_settings_are_read_from_the_root_that_it_is_given() {
    let day = Day::plain();
    day.scratch.write("elsewhere/insta.yaml", NO_UPDATE);
    let root = day.scratch.path("elsewhere");
    day.expect(None, &[&[("INSTA_WORKSPACE_ROOT", root.to_str().unwrap())]], "+Part 1: 7", &[]);
}

/// The snapshot of a day from [`Day::including`].
const WITHOUT_INPUT: &str = include_str!("../released/snapshots-left-out/part1.snap");

#[test]
fn the_working_of_a_real_input_is_written_nowhere() {
    for path in ["inputs/day05.txt", "inputs/2025/day05.txt"] {
        let day = Day::including(path);
        day.expect(Some(WITHOUT_INPUT), &[&AT_HOME[..], &READ_ONLY].concat(), PASSES, &[]);
        let changed = SAME.replace("   4", "   5");
        for (old, update, written) in [
            (None, "", PENDING),
            (Some(SAME), "", PATH),
            (None, "always", PATH),
            (None, "new", PENDING),
            (Some(&*changed), "", PENDING),
        ] {
            let (output, changed) = day.test(old, &[("INSTA_UPDATE", update)]);
            assert_eq!(changed, [written], "{path}: {output}");
            let text = |file: &str| file.rsplit("---\n").next().unwrap().to_owned();
            assert_eq!(text(&day.scratch.read(written)), text(WITHOUT_INPUT), "{path}");
        }
    }
}

#[test]
fn the_answer_to_a_real_input_is_still_checked() {
    let day = Day::including("inputs/day05.txt");
    day.scratch.edit("day05/src/main.rs", "One, 30", "One, 31");
    let phrase = "worked example 2: part 1 gives 30, but the published answer is 31";
    expect(day.scratch.cargo("test --bins -p day05"), 101, phrase);
}

#[test]
fn the_working_of_a_text_in_the_days_folder_stays_whatever_is_among_the_inputs() {
    let day = Day::new();
    day.scratch.write("inputs/day05.example.txt", "3\n4\n");
    day.scratch.write("inputs/2025/day05.example2.txt", "3\n4\n");
    day.expect(Some(SAME), &AT_HOME, PASSES, &[]);

    day.scratch.write("inputs/day05.txt", "\u{feff}3\r\n4");
    day.scratch.write("day05/example.txt", "3\n4\n");
    day.expect(Some(SAME), &[&AT_HOME[..], &READ_ONLY].concat(), PASSES, &[]);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_days_folder_does_not_publish_an_input() {
    let day = Day::including("inputs/day05.txt");
    std::os::unix::fs::symlink("../inputs/day05.txt", day.scratch.path("day05/input.txt")).unwrap();
    expect(day.test(Some(SAME), &[]).0, 0, PASSES);
    assert_eq!(day.scratch.read(PATH), WITHOUT_INPUT);
}

#[test]
fn the_empty_file_from_new_passes_anywhere() {
    let day = Day::plain();
    day.expect(Some(""), &AT_HOME, PASSES, &[PATH]);
    day.expect(Some(""), &READ_ONLY, PASSES, &[]);
}

#[test]
fn a_wrong_answer_fails_first_and_touches_nothing() {
    let day = Day::new();
    let modes = [("CI", ""), ("CI", "true"), ("INSTA_UPDATE", "always")];
    let [others, working] = [SAME.replace(": 7", ": 8"), SAME.replace("   4", "   5")];
    for snapshot in [Some(SAME), None, Some(&others), Some(&working), Some("")] {
        for mode in modes {
            let phrase = "part 1 gives 8, but the published answer is 7";
            day.expect(snapshot, &[&[mode, ("IS_WRONG", "")]], phrase, &[]);
        }
    }
}

#[test]
fn a_crate_that_has_moved_since_its_build_keeps_its_own_snapshots() {
    let day = Day::plain();
    let moved = day.scratch.path("moved");
    let (output, changed) = day.test(None, &[("CARGO_MANIFEST_DIR", moved.to_str().unwrap())]);
    expect(output, 0, PASSES);
    assert_eq!(changed, ["moved/snapshots/part1.snap"]);
}

#[test]
fn released_snapshots_pass_unchanged() {
    let Day { scratch, .. } = Day::new();
    let paths = [1, 2].map(|part| format!("day05/snapshots/part{part}.snap"));
    for version in ["snapshots", "snapshots-with-source"] {
        let samples = [1, 2].map(|part| sample(&format!("{version}/part{part}.snap")));
        paths.iter().zip(&samples).for_each(|(path, text)| scratch.write(path, text));
        for is_ci in ["false", "true"] {
            let mut test = scratch.command(env!("CARGO"), "test --bins -p day05");
            expect(transcript(test.env("CI", is_ci)), 0, "2 passed");
            assert_eq!(paths.each_ref().map(|path| scratch.read(path)), samples);
        }
    }
}
