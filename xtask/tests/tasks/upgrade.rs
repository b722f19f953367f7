//! The manual's git commands for taking a newer harness.

use aoc_common::testing::transcript;

use crate::manual::code_under;
use crate::scratch::{Scratch, expect};

pub const MAKE_IT_YOURS: [&str; 2] = ["git remote remove origin", "git rm -r day02 day04 day07"];
const USERS: [&str; 5] =
    ["README.md", "Cargo.toml", "Cargo.lock", "day07/lib.rs", "2025/day01/lib.rs"];
const LINES: &str = "1\n2\n3\n4\n5\n";
const IS_TAKEN: &str = "git merge-base --is-ancestor FETCH_HEAD HEAD";
const IS_MERGED: &str = "Merge made";

/// Each of these changes what `git diff` or `git merge` does.
const SETTINGS: &str = "[user]\nname = A test\nemail = test@example.com
    [diff]\nexternal = true\nnoprefix = true\ncontext = 0\n[color]\nui = always
    [merge]\nff = only\n";

fn shell(scratch: &Scratch, folder: &str, script: &str) -> String {
    let mut shell = scratch.command("sh", "-c");
    transcript(shell.arg(script).env("LC_ALL", "C").current_dir(scratch.path(folder)))
}

/// Commits a `version` of the project in `ours`. Each file's last line has a trailing blank.
fn release(scratch: &Scratch, version: &str) {
    let files = "README.md Cargo.toml Cargo.lock day02/lib.rs day04/lib.rs day07/lib.rs \
        xtask/Cargo.toml aoc-common/lib.rs";
    for file in files.split(' ') {
        scratch.write(&format!("ours/{file}"), &format!("{file}\n{LINES}{version} \n"));
    }
    let _ = std::fs::remove_file(scratch.path("ours/xtask/first.rs"));
    scratch.write(&format!("ours/xtask/{version}.rs"), version);
    scratch.write(&format!("ours/day02/{version}.rs"), version);
    expect(shell(scratch, "ours", "git add . && git commit -m release"), 0, "");
}

/// With a user's repository in `theirs`, as cloned on a new machine from their own remote.
fn made_their_own() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("home/.gitconfig", SETTINGS);
    expect(shell(&scratch, "", "git init -b main ours && git init -b main --bare host"), 0, "");
    release(&scratch, "first");
    expect(shell(&scratch, "", "git clone ours first"), 0, "");
    // To git, this copy looks as if day 4 had been moved.
    scratch.write("first/2023/day04/lib.rs", &scratch.read("first/day04/lib.rs"));
    expect(shell(&scratch, "first", &MAKE_IT_YOURS.join(" && ")), 0, "");
    USERS.iter().for_each(|file| scratch.write(&format!("first/{file}"), "mine"));
    scratch.edit("first/aoc-common/lib.rs", "aoc-common", "my helper");
    let publish = "git add . && git commit -m mine && git remote add origin ../host \
        && git push --set-upstream origin main && git clone ../host ../theirs";
    expect(shell(&scratch, "first", publish), 0, "");
    scratch
}

fn recipe() -> String {
    let recipe = code_under("docs/your-repository.md", "Taking a newer harness", "sh").concat();
    recipe.replace("HARNESS_URL", "../ours")
}

#[test]
fn an_upgrade_takes_the_harness_and_leaves_what_is_the_users() {
    let scratch = made_their_own();
    for version in ["second", "third"] {
        release(&scratch, version);
        expect(shell(&scratch, "theirs/xtask", &recipe()), 0, IS_MERGED);
        expect(shell(&scratch, "theirs", IS_TAKEN), 0, "");
        assert!(scratch.read("theirs/2023/day04/lib.rs").ends_with("first \n"));
        for file in USERS {
            assert_eq!(scratch.read(&format!("theirs/{file}")), "mine");
        }
        assert!(!scratch.path("theirs/day02").exists());
        assert_eq!(scratch.list("theirs/xtask"), scratch.list("ours/xtask"));
        let common = scratch.read("theirs/aoc-common/lib.rs");
        assert_eq!(common, format!("my helper/lib.rs\n{LINES}{version} \n"));

        // With nothing new, there is no empty merge.
        let head = shell(&scratch, "theirs", "git rev-parse HEAD");
        expect(shell(&scratch, "theirs", &recipe()), 1, "FETCH_HEAD");
        assert_eq!(shell(&scratch, "theirs", "git rev-parse HEAD"), head);
    }
}

#[test]
fn an_upgrade_with_conflicts_is_taken_only_once_they_are_resolved() {
    let scratch = made_their_own();
    let theirs = |script: &str| shell(&scratch, "theirs", script);
    scratch.edit("theirs/xtask/Cargo.toml", "first", "my line");
    // The next release deletes this file.
    scratch.write("theirs/xtask/first.rs", "mine");
    expect(theirs("git commit -am mine"), 0, "");
    release(&scratch, "second");

    expect(theirs(&recipe()), 1, "CONFLICT");
    expect(theirs(IS_TAKEN), 1, "");
    assert!(theirs("git merge --abort && git status --short").starts_with("--- stderr"));

    expect(theirs(&recipe()), 1, "CONFLICT");
    expect(
        theirs("git diff --name-only --diff-filter=U"),
        0,
        "xtask/Cargo.toml\nxtask/first.rs\n---",
    );
    expect(theirs("git add xtask && git commit --no-edit"), 0, "");
    expect(theirs(IS_TAKEN), 0, "");
    assert!(scratch.read("theirs/aoc-common/lib.rs").ends_with("second \n"));
    assert_eq!(USERS.map(|file| scratch.read(&format!("theirs/{file}"))), ["mine"; 5]);
}

#[test]
fn an_upgrade_keeps_the_users_files_that_git_does_not_track() {
    let files = ["README.md", "Cargo.lock", "day02/lib.rs", "day02/second.rs"];
    for ignored in [String::new(), files.join("\n")] {
        let scratch = made_their_own();
        expect(shell(&scratch, "theirs", "git rm README.md Cargo.lock && git commit -m rm"), 0, "");
        scratch.write("theirs/.git/info/exclude", &ignored);
        files.iter().for_each(|file| scratch.write(&format!("theirs/{file}"), "mine"));
        release(&scratch, "second");
        let output = shell(&scratch, "theirs", &recipe());
        assert_eq!(files.map(|file| scratch.read(&format!("theirs/{file}"))), ["mine"; 4]);
        expect(output, 0, IS_MERGED);
    }
}

#[test]
fn an_upgrade_lists_an_ignored_file_that_is_in_its_way_and_stops() {
    // The next release changes the one, and adds the other.
    for (file, once_moved) in [("xtask/Cargo.toml", "CONFLICT"), ("xtask/second.rs", IS_MERGED)] {
        let scratch = made_their_own();
        let theirs = |script: &str| shell(&scratch, "theirs", script);
        let untrack = format!("git rm --ignore-unmatch {file} && git commit --allow-empty -m rm");
        expect(theirs(&untrack), 0, "");
        scratch.write("theirs/.git/info/exclude", file);
        scratch.write(&format!("theirs/{file}"), "mine");
        release(&scratch, "second");
        let output = shell(&scratch, "theirs/xtask", &recipe());
        assert_eq!(scratch.read(&format!("theirs/{file}")), "mine");
        expect(output, 1, &format!("{file}\n--- stderr"));
        expect(theirs("git merge --abort"), 128, "no merge to abort");

        let output = theirs(&format!("mv {file} .. && {}", recipe()));
        assert!(output.contains(once_moved), "{output}");
    }
}

#[test]
fn an_upgrade_of_the_users_paths_alone_lists_no_file() {
    let scratch = made_their_own();
    scratch.write("theirs/notes.txt", "mine");
    scratch.write("ours/README.md", "second");
    expect(shell(&scratch, "ours", "git commit -am release"), 0, "");
    expect(shell(&scratch, "theirs", &recipe()), 0, IS_MERGED);
}

#[test]
fn an_upgrade_does_not_follow_a_file_of_the_harness_into_a_day() {
    let scratch = made_their_own();
    let moved = "git mv xtask/Cargo.toml 2025/day01 && git commit -m moved";
    expect(shell(&scratch, "theirs", moved), 0, "");
    release(&scratch, "second");
    let output = shell(&scratch, "theirs", &recipe());
    assert!(scratch.read("theirs/2025/day01/Cargo.toml").ends_with("first \n"), "{output}");
    expect(output, 1, "CONFLICT");
}

#[test]
fn an_upgrade_keeps_work_that_is_not_committed() {
    for (file, is_in_the_way) in
        [("day07/lib.rs", false), ("aoc-common/lib.rs", true), ("xtask/second.rs", true)]
    {
        let scratch = made_their_own();
        release(&scratch, "second");
        scratch.write(&format!("theirs/{file}"), "unsaved");
        let output = shell(&scratch, "theirs", &recipe());
        assert_eq!(scratch.read(&format!("theirs/{file}")), "unsaved");
        assert!(output.contains(if is_in_the_way { file } else { IS_MERGED }), "{output}");
        expect(shell(&scratch, "theirs", IS_TAKEN), is_in_the_way.into(), "");
    }
}

#[test]
fn a_wrong_address_ends_the_upgrade_with_gits_error() {
    let output = shell(&made_their_own(), "theirs", &recipe().replace("../ours", "../mistyped"));
    expect(output, 128, "fatal:");
}
