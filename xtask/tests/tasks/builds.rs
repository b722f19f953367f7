//! How xtask has cargo build the days. `aoc-common` is a stub here, so that builds are quick.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use aoc_common::testing::transcript;

use crate::scratch::{Scratch, expect};
use crate::submit::WRONG;

const STUB: &str = r##"pub fn report(answer: u32) {
    let part = format!(r#"{{"part":1,"status":"solved","answer":"{answer}","seconds":0}}"#);
    print!(r#"{{"title":"","source":"","example":false,"parse_seconds":0,"parts":[{part}]}}"#);
}"##;

/// With a day for each of these expressions, from day 1 on, and a target folder of its own.
fn days_that_answer(answers: &[&str]) -> Scratch {
    let mut scratch = Scratch::new();
    scratch.target = scratch.path("target");
    let root = "members = ['aoc-common', 'day0?']\nresolver = '3'\nmetadata.aoc = { year = 2023, top-level-year = 2023 }";
    scratch.write("Cargo.toml", &format!("[workspace]\n{root}"));
    add_crate(&scratch, "aoc-common", "", STUB);
    for (day, answer) in (1..).zip(answers) {
        scratch.save_input(day, "1");
        let day = format!("day0{day}");
        add_crate(&scratch, &day, "aoc-common.path = '../aoc-common'", "");
        scratch.write(&format!("{day}/src/main.rs"), &main(answer));
    }
    scratch
}

fn main(answer: &str) -> String {
    format!("fn main() {{ aoc_common::report({answer}) }}")
}

fn add_crate(scratch: &Scratch, folder: &str, dependencies: &str, lib: &str) {
    let name = folder.rsplit('/').next().unwrap();
    let package = format!("[package]\nname = '{name}'\nedition = '2024'");
    let manifest = format!("{package}\n[dependencies]\n{dependencies}\n");
    scratch.write(&format!("{folder}/Cargo.toml"), &manifest);
    scratch.write(&format!("{folder}/src/lib.rs"), lib);
}

fn add_to_manifest(scratch: &Scratch, folder: &str, lines: &str) {
    let path = format!("{folder}/Cargo.toml");
    scratch.write(&path, &(scratch.read(&path) + lines + "\n"));
}

/// Gives the files a date long past, as an archive or a backup does.
fn backdate(scratch: &Scratch, folder: &str) {
    for file in scratch.files(folder) {
        let file = File::options().write(true).open(scratch.path(&file)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000)).unwrap();
    }
}

/// Each day's answer in the output of `all`.
fn answers(output: &str) -> Vec<&str> {
    let rows = output.lines().filter(|row| row.starts_with("day0") && row.contains(" 1 "));
    rows.map(|row| row.split_whitespace().nth(2).unwrap()).collect()
}

/// Runs `all`, and gives the days that it had to build.
#[track_caller]
fn built_by_all(scratch: &Scratch) -> Vec<String> {
    let output = scratch.run("all");
    assert!(output.ends_with("exit 0"), "{output}");
    let names = output.lines().filter_map(|line| line.strip_prefix("Built ")?.split(' ').next());
    let mut names: Vec<_> = names.map(str::to_owned).collect();
    names.sort();
    names
}

#[test]
fn a_second_program_that_does_not_compile_stops_nothing() {
    let scratch = days_that_answer(&["11"]);
    scratch.write("day01/src/bin/draw.rs", "broken");
    expect(scratch.sent("1 1", WRONG), 1, "11 is wrong");
    scratch.write("day01/src/main.rs", &main("12"));
    backdate(&scratch, "day01");
    expect(scratch.run("all"), 0, " 12 ");
}

#[test]
fn cargos_settings_neither_stop_a_build_nor_keep_a_stale_one() {
    let version = Scratch::new().cargo("-vV");
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    for (variable, value) in [
        ("CARGO_BUILD_TARGET", host),
        ("CARGO_BUILD_DEP_INFO_BASEDIR", ".."),
        ("CARGO_BUILD_BUILD_DIR", "elsewhere"),
    ] {
        let scratch = days_that_answer(&["11"]);
        let all = || transcript(scratch.xtask("all").env(variable, value));
        expect(all(), 0, " 11 ");
        scratch.write("day01/src/main.rs", &main("12"));
        let mut build = scratch.command(env!("CARGO"), "build --release");
        expect(transcript(build.env(variable, value)), 0, "");
        expect(all(), 0, " 12 ");
        scratch.write("day01/src/main.rs", &main("13"));
        backdate(&scratch, "day01");
        expect(all(), 0, " 13 ");
    }
}

#[test]
fn only_what_has_changed_is_built_again() {
    let generated = r#"include!(concat!(env!("OUT_DIR"), "/n"))"#;
    let scratch = days_that_answer(&[generated, "day03::N", "33"]);
    let write = r#"std::fs::write(std::env::var("OUT_DIR").unwrap() + "/n", "11").unwrap()"#;
    scratch.write("day01/build.rs", &format!("fn main() {{ {write} }}"));
    add_to_manifest(&scratch, "day02", "day03.path = '../day03'");
    scratch.write("day03/src/lib.rs", "pub const N: u32 = 22;");
    assert_eq!(built_by_all(&scratch), ["day01", "day02", "day03"]);
    assert_eq!(built_by_all(&scratch), [""; 0]);

    for file in ["notes/TODO.md", "inputs/day01.txt", "day02/src/.lib.rs.swp", "venv/lib/a.rs"] {
        scratch.write(file, "new");
    }
    for folder in ["notes", "inputs", "venv"] {
        backdate(&scratch, folder);
    }
    assert_eq!(built_by_all(&scratch), [""; 0]);
    scratch.write("day03/src/lib.rs", "pub const N: u32 = 23;");
    assert_eq!(built_by_all(&scratch), ["day02", "day03"]);
    assert_eq!(answers(&scratch.run("all")), ["11", "23", "33"]);
}

#[test]
fn neither_an_old_date_nor_another_checkout_gets_other_code_run() {
    let checkout = |own: &str, shared: u32| {
        let scratch = days_that_answer(&[&format!("{own} + intcode::N")]);
        add_crate(&scratch, "intcode", "", &format!("pub const N: u32 = {shared};"));
        add_to_manifest(&scratch, "day01", "intcode.path = '../intcode'");
        backdate(&scratch, ".");
        scratch
    };
    let (theirs, mut ours) = (checkout("10", 1), checkout("20", 2));
    ours.target = theirs.target.clone();
    expect(theirs.run("all"), 0, " 11 ");
    expect(ours.run("all"), 0, " 22 ");
    ours.edit("intcode/src/lib.rs", "= 2", "= 3");
    backdate(&ours, "intcode");
    expect(ours.sent("1 1", WRONG), 1, "23 is wrong");
}

#[test]
fn submit_compiles_its_day_afresh() {
    let scratch = days_that_answer(&[r#"include!("../../numbers/n.rs")"#]);
    scratch.write("numbers/n.rs", "11");
    expect(scratch.run("all"), 0, " 11 ");
    // Neither cargo's dates nor xtask's hashes show this change.
    scratch.write("numbers/n.rs", "12");
    backdate(&scratch, "numbers");
    expect(scratch.sent("1 1", WRONG), 1, "12 is wrong");
}

#[test]
fn a_day_is_told_of_its_own_package_as_under_cargo_run() {
    let read = r#"std::fs::read_to_string(var("CARGO_MANIFEST_DIR").unwrap() + "/n").unwrap()"#;
    let scratch = days_that_answer(&[&format!(
        r#"{{
            use std::env::var;
            assert_eq!(var("CARGO_PKG_NAME").unwrap(), "day01");
            assert!(var("CARGO_PKG_DESCRIPTION").unwrap_or_default().is_empty());
            {read}.parse().unwrap()
        }}"#
    )]);
    scratch.write("day01/n", "11");
    let xtasks = ["CARGO_MANIFEST_DIR", "CARGO_PKG_NAME", "CARGO_PKG_DESCRIPTION"];
    expect(transcript(scratch.xtask("all").envs(xtasks.map(|it| (it, "xtask")))), 0, " 11 ");
}

#[cfg(unix)]
#[test]
fn a_typed_answer_is_not_sent_after_a_build_that_was_stopped() {
    let scratch = days_that_answer(&["11"]);
    let script =
        r#"std::fs::write("../cargo.pid", std::os::unix::process::parent_id().to_string())"#;
    let script =
        format!("{script}.unwrap(); std::thread::sleep(std::time::Duration::from_secs(20))");
    scratch.write("day01/build.rs", &format!("fn main() {{ {script} }}"));
    // Cargo may hear a Ctrl-C before xtask does, which is the second case.
    for is_cargo_alone in [false, true] {
        scratch.write("cargo.pid", "");
        let mut submit = crate::background::Background::start(scratch.xtask("submit 1 1 42"));
        submit.wait_until(|| !scratch.read("cargo.pid").is_empty());
        if is_cargo_alone {
            let mut kill = scratch.command("sh", "-c");
            expect(transcript(kill.arg("kill -s INT $(cat cargo.pid)")), 0, "");
        } else {
            submit.press_ctrl_c();
        }
        submit.wait_for_line("error: not sent: the build was interrupted");
    }
    assert!(scratch.site.take().is_empty());
}

#[test]
fn the_users_builds_and_xtasks_leave_each_other_alone() {
    let scratch = days_that_answer(&["11", "22"]);
    built_by_all(&scratch);
    expect(scratch.cargo("build --release"), 0, "Compiling day01");
    assert_eq!(built_by_all(&scratch), [""; 0]);
    scratch.write("day01/src/main.rs", &main("12"));
    expect(scratch.cargo("build --release"), 0, "Compiling day01");
    assert_eq!(built_by_all(&scratch), ["day01"]);
    assert!(!scratch.cargo("build --release").contains("Compiling"));
}

#[test]
fn a_day_gets_no_feature_of_another_days() {
    let scratch = days_that_answer(&["shared::N", "shared::N"]);
    let lib = r#"pub const N: u32 = if cfg!(feature = "more") { 22 } else { 11 };"#;
    add_crate(&scratch, "shared", "[features]\nmore = []", lib);
    add_to_manifest(&scratch, "day01", "shared.path = '../shared'");
    add_to_manifest(&scratch, "day02", "shared = { path = '../shared', features = ['more'] }");
    for _ in ["built", "kept"] {
        assert_eq!(answers(&scratch.run("all")), ["11", "22"]);
    }
}

#[test]
fn a_day_whose_program_has_a_namesake_is_refused_until_one_is_renamed() {
    let scratch = days_that_answer(&["11", "22", "33", "44"]);
    // As in a day that was copied from another.
    add_to_manifest(&scratch, "day02", "[[bin]]\nname = 'day01'\npath = 'src/main.rs'");
    scratch.edit("day02/Cargo.toml", "edition", "default-run = 'day01'\nedition");
    scratch.write("day04/src/bin/day03.rs", &main("99"));
    let output = scratch.run("all");
    assert_eq!(answers(&output), ["44"]);
    assert!(output.contains("under `[[bin]]` and `default-run`"), "{output}");
    expect(output, 1, "day03 and day04 both have a program `day03`: rename one");
    expect(scratch.unsent("2 1"), 1, "day02 and day01 both have a program `day01`");

    scratch.edit("day02/Cargo.toml", "'day01'", "'day02'");
    fs::remove_file(scratch.path("day04/src/bin/day03.rs")).unwrap();
    for day in ["day03", "day04"] {
        scratch.write(&format!("{day}/src/bin/draw.rs"), &main("99"));
    }
    assert_eq!(answers(&scratch.run("all")), ["11", "22", "33", "44"]);
}

#[test]
fn an_error_is_shown_once_and_the_other_days_still_run() {
    let scratch = days_that_answer(&["11", "22", "{ let unused = 0; 33 }", "nonsense"]);
    add_crate(&scratch, "shared", "", "compile_error!(concat!(\"as \", \"asked\"));");
    add_to_manifest(&scratch, "day01", "shared.path = '../shared'");
    add_to_manifest(&scratch, "day02", "shared.path = '../shared'\n[features]\nown = []");
    let output = scratch.run("all");
    let counts = ["error: as asked", "cannot find value", "does not compile", "unused"];
    assert_eq!(counts.map(|text| output.matches(text).count()), [1, 1, 3, 0], "{output}");
    expect(output, 1, " 33 ");
}

#[test]
fn a_day_may_depend_on_a_crate_that_another_workspace_does_not_list() {
    let (scratch, outside) = (days_that_answer(&["near::N"]), Scratch::new());
    add_crate(&outside, "near", "", "pub const N: u32 = 11;");
    let near = outside.path("near").display().to_string();
    add_to_manifest(&scratch, "day01", &format!("near.path = '{near}'"));
    expect(scratch.run("all"), 0, " 11 ");
}

#[test]
fn all_with_no_input_prepares_what_submit_needs() {
    let scratch = days_that_answer(&["11"]);
    fs::remove_file(scratch.path("inputs/day01.txt")).unwrap();
    let script = r#"fn main() { std::fs::write("../inputs/built", "").unwrap() }"#;
    scratch.write("aoc-common/build.rs", script);
    expect(scratch.run("all"), 0, "There is no input for 1 day");
    fs::remove_file(scratch.path("inputs/built")).expect("aoc-common was not built");

    scratch.write("inputs/day01.txt", "1");
    expect(scratch.sent("1 1", WRONG), 1, "11 is wrong");
    assert!(!scratch.path("inputs/built").exists());
}

#[test]
fn a_day_that_cargo_does_not_see_is_named() {
    let scratch = days_that_answer(&["11", "22"]);
    scratch.edit("Cargo.toml", "day0?", "day02");
    let output = scratch.run("all");
    assert!(output.contains(" 22 "), "{output}");
    expect(output, 1, "day01 is not in the workspace: add \"day[0-9][0-9]\" to `members`");
}
