//! The manual's git commands for taking a newer harness.

use aoc_common::testing::transcript;

use crate::manual::code_under;
use crate::scratch::{Scratch, expect};

/// Runs a shell `script` in a `folder`, and stops at its first failure.
#[track_caller]
fn shell(scratch: &Scratch, folder: &str, script: &str) {
    let mut shell = scratch.command("sh", "-ec");
    expect(transcript(shell.arg(script).current_dir(scratch.path(folder))), 0, "");
}

#[test]
fn an_upgrade_takes_the_harness_and_leaves_what_is_the_users() {
    let scratch = Scratch::new();
    scratch.write("home/.gitconfig", "[user]\nname = A test\nemail = test@example.com\n");
    let days = ["day02/lib.rs", "day04/lib.rs", "day07/lib.rs"];
    let users = ["README.md", "Cargo.toml", "Cargo.lock"];
    let harness = ["CHANGELOG.md", "xtask/Cargo.toml", "aoc-common/lib.rs"];
    let lines = "1\n2\n3\n4\n5\n";
    let release = |last_line: &str| {
        for file in [days, users, harness].concat() {
            scratch.write(&format!("ours/{file}"), &format!("{file}\n{lines}{last_line}"));
        }
    };
    release("first");
    scratch.write("ours/xtask/old.rs", "old");
    shell(&scratch, "ours", "git init -b main; git add .; git commit -m 1; git clone . ../theirs");

    let manual = |heading| code_under("docs/your-repository.md", heading, "sh").concat();
    shell(&scratch, "theirs", &manual("Making it yours"));
    for file in users.iter().chain(&["day07/lib.rs", "2025/day01/lib.rs"]) {
        scratch.write(&format!("theirs/{file}"), "mine");
    }
    scratch.edit("theirs/aoc-common/lib.rs", "aoc-common", "my helper");
    shell(&scratch, "theirs", "git add .; git commit -m mine");

    shell(&scratch, "ours", "git rm xtask/old.rs");
    for version in ["second", "third"] {
        release(version);
        scratch.write(&format!("ours/xtask/{version}.rs"), version);
        scratch.write(&format!("ours/day02/{version}.rs"), version);
        shell(&scratch, "ours", "git add .; git commit -m next");
        // These files are no workspace, so cargo has nothing to check.
        shell(&scratch, "theirs", &manual("Taking a newer harness").replace("cargo ", "true "));

        for file in users.iter().chain(&["day07/lib.rs", "2025/day01/lib.rs"]) {
            assert_eq!(scratch.read(&format!("theirs/{file}")), "mine");
        }
        assert!(!scratch.path("theirs/day02").exists());
        assert_eq!(scratch.list("theirs/xtask"), scratch.list("ours/xtask"));
        assert!(scratch.read("theirs/xtask/Cargo.toml").ends_with(version));
        let common = scratch.read("theirs/aoc-common/lib.rs");
        assert_eq!(common, format!("my helper/lib.rs\n{lines}{version}"));
    }
}
