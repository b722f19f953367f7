use insta::assert_snapshot;

use crate::scratch::{Scratch, expect, real};
use crate::stand_in::{PART_ONE, ok, page, status};

#[test]
fn a_new_day_runs_and_passes_the_checks_unedited() {
    let scratch = Scratch::new().in_turn();
    let manifest = scratch.read("Cargo.toml");
    assert_snapshot!(scratch.run("new 5"), @"
    Created day05. Solve it in day05/src/lib.rs, and run it with `cargo xtask run 5`.
    --- stderr
    --- exit 0
    ");
    assert_eq!(scratch.read("Cargo.toml"), manifest);
    assert_eq!(
        scratch.list(""),
        [".cargo", "Cargo.lock", "Cargo.toml", "day00", "day05", "inputs", "rustfmt.toml"]
    );
    assert_snapshot!(scratch.cargo("run --locked --quiet -p day05"), @"
    --- stderr
    For your own answers, save your puzzle input as inputs/day05.txt.
    Input: the worked example
    Part 1 is not written yet.
    Part 2 is not written yet.
    --- exit 0
    ");
    let tests = scratch.cargo("test --locked -p day05");
    assert!(tests.contains("ignored, no example states its answer yet"), "{tests}");
    expect(tests, 0, "0 passed; 0 failed; 2 ignored");
    let docs = scratch.cargo("doc --no-deps -p day05");
    assert!(docs.ends_with("exit 0") && !docs.contains("warning"), "{docs}");
    for check in ["fmt --check -p day05", "clippy --all-targets -p day05 -- --deny warnings"] {
        expect(scratch.cargo(check), 0, "");
    }
}

#[test]
fn stating_an_answer_turns_on_a_test_that_passes_only_if_it_is_right() {
    let scratch = Scratch::new().in_turn();
    expect(scratch.run("new day05"), 0, "Created day05");
    let files = scratch.files("day05");
    let snapshot = |part| scratch.read(&format!("day05/snapshots/part{part}.snap"));
    assert_eq!([1, 2].map(snapshot), ["", ""]);
    scratch.edit("day05/src/lib.rs", "not_written()", "Ok(_parsed.len() as i64 * 5_000_000_000)");
    scratch.write("day05/example.txt", "a\nb\n");
    let test = || scratch.cargo("test --bins -p day05");

    scratch.edit("day05/src/main.rs", "Two, \"\"", "Two, \"3\"");
    expect(test(), 101, "0 passed; 1 failed; 1 ignored");
    assert_eq!((scratch.files("day05"), snapshot(2)), (files.clone(), String::new()));

    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 10_000_000_000");
    scratch.edit("day05/src/main.rs", "\"3\"", "\"10000000000\"");
    expect(test(), 0, "2 passed; 0 failed");
    assert!(snapshot(1).ends_with("\nPart 1: 10000000000\n"), "{}", snapshot(1));
    assert!(snapshot(2).ends_with("\nPart 2: 10000000000\n"), "{}", snapshot(2));
    assert_eq!(scratch.files("day05"), files);
}

#[test]
fn another_parsed_type_leaves_the_untouched_part_compiling() {
    let scratch = Scratch::new().in_turn();
    expect(scratch.run("new 1 --year 2022"), 0, "Created");
    // The folder is there to copy an input into.
    std::fs::write(scratch.path("inputs/2022/day01.txt"), "ab\n").unwrap();
    let lib = "2022/day01/src/lib.rs";
    scratch.edit(lib, "Vec<String>;", "Vec<Elf>; pub struct Elf(i64);");
    scratch.edit(lib, "String::from", "|line| Elf(line.len() as i64)");
    let unwritten = "part1(_parsed: &Parsed) -> Result<i64> {\n    not_written()";
    scratch.edit(lib, unwritten, "part1(elves: &Parsed) -> Result<i64> { Ok(elves[0].0)");
    expect(scratch.run("run 1 --year 2022"), 0, "Part 1: 2\n");
}

#[test]
fn it_picks_up_an_earlier_download() {
    let scratch = Scratch::new().in_turn();
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    expect(scratch.run("download 5"), 0, "`cargo xtask new 5` will pick up");
    expect(scratch.run("new 5"), 0, "That is a guess");
    assert_eq!(scratch.read("day05/example.txt"), "  1\n2 <&_*\n");
    assert_eq!(scratch.read("inputs/day05.txt"), "7\n");
    expect(scratch.cargo("run --quiet -p day05 -- --help"), 0, "Elves' Sums\n");
}

#[test]
fn any_title_gives_formatted_source() {
    let long = "x".repeat(120);
    for (title, kept) in [("\"", "Day 5"), (r#"<b>"A\n" {} `[B]` */"#, "bAn  B"), (&long, &long)] {
        let scratch = Scratch::new();
        for day in ["05", "25"] {
            scratch.write(&format!("inputs/day{day}.md"), &format!("# Day {day}: {title}"));
            expect(scratch.run(&format!("new {day}")), 0, "Created");
        }
        assert!(scratch.read("day05/src/main.rs").contains(&format!("day!(\"{kept}\", parse")));
        assert!(scratch.read("day05/src/lib.rs").starts_with(&format!("//! # {kept}\n")));
        expect(scratch.cargo("fmt --check -p day05 -p day25"), 0, "");
    }
}

#[test]
fn a_years_last_day_has_no_part_two() {
    let scratch = Scratch::new().in_turn();
    scratch.edit("Cargo.toml", "year = 2023", "year = 2025");
    expect(scratch.run("new 12"), 0, "Created");
    let code = scratch.read("day12/src/lib.rs") + &scratch.read("day12/src/main.rs");
    assert!(!code.contains("part2") && !code.contains("Two"), "{code}");
    assert_eq!(scratch.list("day12/snapshots"), ["part1.snap"]);
    let tests = scratch.cargo("test --bins -p day12");
    assert!(!tests.contains("warning"), "{tests}");
    expect(tests, 0, "0 failed; 1 ignored");
}

#[test]
fn it_can_download_too_and_writes_no_guess_as_an_answer() {
    let scratch = Scratch::new();
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    let output = scratch.run("new 5 --download --wait");
    assert!(!output.contains("will pick up"), "{output}");
    expect(output, 0, "Filled day05/example.txt");
    let main = scratch.read("day05/src/main.rs");
    assert!(main.contains("Elves' Sums") && main.contains("(Part::One, \"\")"), "{main}");
    assert_eq!(scratch.site.take().len(), 2);

    expect(scratch.run("new 5 --download"), 1, "day05 already exists");
    assert!(scratch.site.take().is_empty());
    expect(scratch.run("new 6 --wait"), 2, "required arguments");
    scratch.site.will_reply([status(500, "")]);
    let output = scratch.run("new 6 --download");
    assert!(output.contains("Created day06"), "{output}");
    expect(output, 1, "`cargo xtask download 6` tries again: the site failed");
}

#[test]
fn it_makes_several_days_unless_one_of_them_cannot_be() {
    let scratch = Scratch::new();
    expect(scratch.run("new 1 2 1"), 0, "Created day02");
    expect(scratch.run("new 3 26"), 1, "no day 26");
    for task in ["new 3 2", "new 3 2 --download"] {
        expect(scratch.run(task), 1, "day02 already exists");
    }
    assert!(!scratch.path("day03").exists());
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), ok("8\n"), page(PART_ONE)]);
    expect(scratch.run("new 3 4 --download"), 0, "Filled day04/example.txt");
    assert_eq!([3, 4].map(|day| scratch.read(&format!("inputs/day0{day}.txt"))), ["7\n", "8\n"]);
}

#[test]
fn the_workspaces_version_is_the_users_own() {
    let scratch = Scratch::new();
    // Here aoc-common is a member, as it is in a clone.
    let manifest = std::fs::read_to_string(real("aoc-common/Cargo.toml")).unwrap();
    scratch.write("aoc-common/Cargo.toml", manifest.split("[features]").next().unwrap());
    scratch.write("aoc-common/src/lib.rs", "");
    let mut root: toml::Value = toml::from_str(&scratch.read("Cargo.toml")).unwrap();
    root["workspace"]["dependencies"]["aoc-common"]["path"] = "aoc-common".into();
    root["workspace"]["package"]["version"] = "71.0.0".into();
    scratch.write("Cargo.toml", &toml::to_string(&root).unwrap());
    expect(scratch.run("new 5"), 0, "Created");
    // For a lockfile, cargo 1.89 would look for aoc-common on crates.io.
    let package = "package --no-verify --exclude-lockfile -p aoc-common -p day05";
    expect(scratch.cargo(package), 0, "day05 v71.0.0");
}

#[test]
fn it_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.write("day05/notes.txt", "mine");
    let advice = "It is for 2023: for another year, use --year";
    expect(
        scratch.run("new 5"),
        1,
        &format!("day05 already exists, and was left as it is. {advice}"),
    );
    assert_eq!(scratch.list("day05"), ["notes.txt"]);
}

#[test]
fn a_failure_leaves_no_crate() {
    let scratch = Scratch::new();
    scratch.write("Cargo.lock", "damaged");
    expect(scratch.run("new 5"), 1, "day05 was not created: cannot update Cargo.lock");
    assert_eq!(scratch.list(""), [".cargo", "Cargo.lock", "Cargo.toml", "day00", "rustfmt.toml"]);
}

#[test]
fn the_day_must_be_one_of_the_year() {
    let scratch = Scratch::new();
    expect(scratch.run("new 0"), 1, "2023 has days 1 to 25, and no day 0");
    expect(scratch.run("new 26"), 1, "no day 26");
    expect(scratch.run("new five"), 2, "expected a day's number");
    expect(scratch.run("new --year 2023"), 1, "name a day");
    scratch.edit("Cargo.toml", "year = 2023", "year = 2025");
    expect(scratch.run("new 13"), 1, "2025 has days 1 to 12");
    scratch.edit("Cargo.toml", "year = 2025", "year = 23");
    expect(scratch.run("new 1"), 1, "there is no event in 23");
}

#[test]
fn a_part_with_a_wrong_signature_gets_one_error_that_names_the_cause() {
    let scratch = Scratch::new().in_turn();
    expect(scratch.run("new 5"), 0, "Created");
    let lib = scratch.read("day05/src/lib.rs");
    let start = &lib[..lib.find("pub fn part2").unwrap()];
    for (signature, cause) in [
        ("(_: &[u8]) -> Result<u8>", "expected `&[u8]`, found `&Vec<String>`"),
        ("(_: &Parsed) -> u8", "part 2 must return a `Result`, but it returns `u8`"),
        ("(_: &Parsed) -> Option<u8>", "part 2 must return a `Result`"),
        ("(_: &Parsed) -> Result<()>", "`()` doesn't implement `std::fmt::Display`"),
    ] {
        scratch.write("day05/src/lib.rs", &format!("{start}pub fn part2{signature} {{ todo!() }}"));
        let output = scratch.cargo("check --quiet --message-format=short -p day05");
        assert!(output.contains("1 previous error"), "{output}");
        expect(output, 101, cause);
    }
}
