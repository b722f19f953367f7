//! `cargo xtask run` and `cargo xtask test`

use std::fs::File;

use aoc_common::testing::transcript;

use crate::scratch::{Scratch, expect};

/// It shows what it is given, and waits for ever if that is `hang`.
const ECHO: &str = r#"fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let stdin = std::io::read_to_string(std::io::stdin()).unwrap();
    let has_token = std::env::var("AOC_SESSION").is_ok();
    println!("{} {args:?} {stdin:?} {} {has_token}", env!("CARGO_PKG_NAME"), cfg!(debug_assertions));
    while args == ["hang"] { std::thread::park() }
    std::process::exit(7)
}
#[test] fn passes() {}
#[test] fn fails() { panic!() }"#;

/// With day 6 of 2024, which is the root's year, and day 6 of 2023.
fn two_years() -> Scratch {
    let mut scratch = Scratch::new();
    scratch.target = scratch.path("target");
    scratch.set_year(2024);
    scratch.edit("Cargo.toml", "\"day[0-9][0-9]\"", "\"day06\", \"2024/day06\"");
    for (folder, name) in [("day06", "day06"), ("2024/day06", "y2024-day06")] {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2024'");
        scratch.write(&format!("{folder}/Cargo.toml"), &manifest);
        scratch.write(&format!("{folder}/src/main.rs"), ECHO);
    }
    scratch
}

#[test]
fn run_is_cargo_run_for_the_chosen_day() {
    let scratch = two_years();
    for (folder, args, shown) in [
        ("", "6", r#"y2024-day06 [] "" true false"#),
        ("", "day06 --year 2023 -q", "\nday06 [] "),
        ("", "6 --release --year 2023 -- -e", "\nday06 [\"-e\"] \"\" false"),
        ("", "6 -q --year=2023 --release", "\nday06 [] \"\" false"),
        ("", "6 -q -- --year 2023", r#"y2024-day06 ["--year", "2023"] "#),
        ("", "6 -- -e --year 1 -- x", r#"y2024-day06 ["-e", "--year", "1", "--", "x"] "#),
        ("", "6 --release -q -- -p 1", r#"y2024-day06 ["-p", "1"] "" false"#),
        ("", "6 mine.txt", r#"y2024-day06 ["mine.txt"] "#),
        ("day06/src", "-- -e", "\nday06 [\"-e\"] "),
        ("2024/day06", "--release -- 5", r#"y2024-day06 ["5"] "" false"#),
    ] {
        expect(format!("\n{}", scratch.run_in(folder, &format!("run {args}"))), 7, shown);
    }
    scratch.write("mine.txt", "piped");
    let piped = File::open(scratch.path("mine.txt")).unwrap();
    expect(transcript(scratch.xtask("run 6").stdin(piped)), 7, "\"piped\"");
    assert!(!scratch.path("target/xtask").exists());

    expect(scratch.run("run 7"), 1, "there is no 2024/day07 crate: `cargo xtask new 7` makes");
    expect(scratch.run("run 7 --release --year 2020"), 1, "new 7 --year 2020` makes one\n");
    expect(scratch.run("run --year 2023"), 1, "name a day");
}

#[test]
fn test_is_cargo_test_for_the_chosen_day() {
    let scratch = two_years();
    expect(scratch.run("test 6"), 101, "rerun pass `-p y2024-day06");
    expect(scratch.run("test 6 -q fails --year 2023"), 101, "rerun pass `-p day06");
    expect(scratch.run("test 6 passes -- --exact"), 0, "1 passed; 0 failed");
}

#[test]
fn test_takes_no_day_for_a_filter() {
    let scratch = two_years();
    let refused = |args: &str, word: &str| {
        let output = scratch.run_in("day06", &format!("test {args}"));
        assert!(output.contains("takes one day, before cargo's options"), "{output}");
        assert!(output.contains("part2"), "{output}");
        expect(output, 1, &format!("would take `{word}` for a filter"));
    };
    for before in ["6", "day06", "-q", "6 --release", "6 -j 2", "--jobs=1", "6 --year 2024"] {
        refused(&format!("{before} 4"), "4");
        refused(&format!("{before} day04 -- --exact"), "day04");
    }
    for word in [".", "day04/", "../day04", "2024/day06", "y2024-day06", "4,7", "4-7", "2024"] {
        refused(word, word);
    }
}

#[test]
fn test_passes_on_a_value_that_looks_like_a_day() {
    let scratch = two_years();
    for args in [
        "6 -j 2",
        "6 -j2",
        "--jobs 1",
        "6 --bin day06",
        "-p y2024-day06",
        "6 -- --test-threads 1",
        "6 -q -- --test-threads 1",
    ] {
        expect(scratch.run_in("day06", &format!("test {args}")), 101, "1 passed; 1 failed");
    }
    expect(scratch.run("test 6 part2"), 0, "2 filtered out");
}

#[cfg(unix)]
#[test]
fn ctrl_c_reaches_the_day() {
    let scratch = two_years();
    let mut run = scratch.xtask("run 6 -- hang");
    run.stdin(std::process::Stdio::null());
    let run = crate::background::Background::start(run);
    run.wait_for_line("y2024-day06 [");
    run.press_ctrl_c();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&run.finish().0), Some(2));
}
