//! The manual's git commands for taking a newer harness.

use aoc_common::testing::transcript;

use crate::manual::code_under;
use crate::scratch::{Scratch, expect};

pub const MAKE_IT_YOURS: [&str; 2] = ["git remote remove origin", "git rm -r day02 day04 day07"];
const USERS: [&str; 5] =
    ["README.md", "Cargo.toml", "Cargo.lock", "day07/lib.rs", "2025/day01/lib.rs"];
const LINES: &str = "1\n2\n3\n4\n5\n";
const MERGED: &str = "Merge made by the 'ours' strategy";

/// Each of these changes what `git diff`, `git apply` or `git merge` does.
const SETTINGS: &str = "[user]\nname = A test\nemail = test@example.com
    [diff]\nexternal = true\nnoprefix = true\ncontext = 0\n[color]\nui = always
    [apply]\nwhitespace = error\n[merge]\nff = only\n";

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
        expect(shell(&scratch, "theirs/xtask", &recipe()), 0, MERGED);
        for file in USERS {
            assert_eq!(scratch.read(&format!("theirs/{file}")), "mine");
        }
        assert!(!scratch.path("theirs/day02").exists());
        assert_eq!(scratch.list("theirs/xtask"), scratch.list("ours/xtask"));
        let common = scratch.read("theirs/aoc-common/lib.rs");
        assert_eq!(common, format!("my helper/lib.rs\n{LINES}{version} \n"));
        expect(shell(&scratch, "theirs", &recipe()), 128, "No valid patches");
    }
}

#[test]
fn an_upgrade_that_fails_is_not_noted_as_taken() {
    let scratch = made_their_own();
    scratch.edit("theirs/aoc-common/lib.rs", "first", "my line");
    expect(shell(&scratch, "theirs", "git rm xtask/Cargo.toml && git commit -am mine"), 0, "");
    release(&scratch, "second");
    let is_taken = "git merge-base --is-ancestor latest-harness HEAD";

    expect(shell(&scratch, "theirs", &recipe()), 1, "does not exist in index");
    expect(shell(&scratch, "theirs", is_taken), 1, "");
    let recipe = recipe().replace(" -- ", " -- :^xtask/Cargo.toml ");
    expect(shell(&scratch, "theirs", &recipe), 1, "with conflicts");
    expect(shell(&scratch, "theirs", is_taken), 1, "");

    // Someone who keeps their own side of a conflict may have nothing to commit.
    let last_two_commands = &recipe[recipe.find("git commit").unwrap()..];
    expect(
        shell(&scratch, "theirs", &format!("git reset --hard && {last_two_commands}")),
        0,
        MERGED,
    );
    expect(shell(&scratch, "theirs", is_taken), 0, "");
}
