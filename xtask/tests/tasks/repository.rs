//! What git makes of the workspace's own settings.

use aoc_common::testing::transcript;

use crate::scratch::{Scratch, expect, real};

fn git(scratch: &Scratch, args: &str) -> String {
    transcript(&mut scratch.command("git", args))
}

fn repository() -> Scratch {
    let scratch = Scratch::new();
    for file in [".gitignore", ".gitattributes"] {
        std::fs::copy(real(file), scratch.path(file)).unwrap();
    }
    expect(git(&scratch, "init"), 0, "");
    scratch
}

#[test]
fn scripts_keep_their_line_ends_on_any_system() {
    let scratch = repository();
    scratch.write(".ci/run", "set -e\ntrue\n");
    expect(git(&scratch, "add .ci/run"), 0, "");
    expect(git(&scratch, "-c core.autocrlf=true checkout-index --prefix=out/ .ci/run"), 0, "");
    assert_eq!(scratch.read("out/.ci/run"), "set -e\ntrue\n");
}

#[test]
fn a_working_under_review_is_not_published() {
    let scratch = repository();
    for day in ["day05", "2025/day05"] {
        for file in ["part1.snap", "part1.snap.new", "part2.snap.new"] {
            scratch.write(&format!("{day}/snapshots/{file}"), "");
        }
    }
    expect(git(&scratch, "add -A"), 0, "");
    let added = git(&scratch, "ls-files *.snap*");
    let accepted = "2025/day05/snapshots/part1.snap\nday05/snapshots/part1.snap\n---";
    assert!(added.starts_with(accepted), "{added}");
}

#[test]
fn nothing_else_that_insta_leaves_keeps_a_days_folder_alive() {
    let scratch = repository();
    for file in ["Cargo.toml", "src/.main.rs.pending-snap", "src/snapshots/a.snap.new"] {
        scratch.write(&format!("day05/{file}"), "");
    }
    expect(git(&scratch, "clean -d --force day05"), 0, "");
    assert!(!scratch.path("day05").exists());
}

#[test]
fn inputs_is_ignored_even_if_it_is_no_folder() {
    let scratch = repository();
    // To git, a link is a file.
    scratch.write("inputs", "../private");
    expect(git(&scratch, "check-ignore inputs"), 0, "inputs");
}

#[test]
fn every_day_at_the_top_level_can_go_in_one_step() {
    let scratch = Scratch::with_sums(&[2]);
    expect(scratch.run("new 1 --year 2025"), 0, "Created");
    std::fs::remove_dir_all(scratch.path("day02")).unwrap();
    expect(scratch.cargo("pkgid y2025-day01"), 0, "2025/day01");
    // It is this file that keeps the pattern for the top level from matching nothing.
    std::fs::remove_file(scratch.path("day00")).unwrap();
    expect(scratch.cargo("pkgid y2025-day01"), 101, "day[0-9][0-9]");
}
