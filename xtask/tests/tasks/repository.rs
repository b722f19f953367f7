//! What git makes of the workspace's own settings.

use aoc_common::testing::transcript;

use crate::scratch::{Scratch, expect, real};

fn git(scratch: &Scratch, args: &str) -> String {
    let mut git = scratch.command("git", args);
    // Inside a hook, these would lead to the real repository.
    for variable in ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "XDG_CONFIG_HOME"] {
        git.env_remove(variable);
    }
    transcript(&mut git)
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
fn nothing_that_insta_leaves_keeps_a_days_folder_alive() {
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
