//! Links, modes, signals and output that goes nowhere.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::background::Background;
use crate::scratch::{Scratch, expect};
use crate::stand_in::{PART_ONE, ok, page, verdict};
use crate::submit::{RIGHT, WRONG};

#[test]
fn a_broken_link_to_the_folder_is_named() {
    let scratch = Scratch::with_prebuilt_sums();
    symlink("private/inputs", scratch.path("inputs")).unwrap();
    for task in ["all", "all --record", "download 5", "submit 5 1", "submit 5 1 42"] {
        expect(scratch.run(task), 1, "inputs is a broken link: private/inputs does not exist");
    }
    assert!(scratch.site.take().is_empty());
    // A crate needs no input.
    expect(scratch.run("new 6"), 0, "inputs is a broken link");
}

#[test]
fn a_link_to_a_file_not_yet_there_is_written_through() {
    let scratch = Scratch::with_prebuilt_sums();
    let names = ["day05.md", "day05.txt", "record.toml"];
    for folder in ["inputs", "private"] {
        fs::create_dir(scratch.path(folder)).unwrap();
    }
    for name in names {
        symlink(format!("../private/{name}"), scratch.path("inputs").join(name)).unwrap();
    }
    expect(scratch.run("all"), 1, "inputs/day05.txt is a broken link");
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), verdict(WRONG)]);
    expect(scratch.run("download 5"), 0, "Saved the puzzle");
    expect(scratch.run("submit 5 1 42"), 1, "42 is wrong");
    assert_eq!(scratch.list("private"), names);
    assert!(names.iter().all(|name| scratch.path("inputs").join(name).is_symlink()));
}

#[test]
fn a_file_keeps_its_mode_and_a_new_one_gets_the_usual() {
    let scratch = Scratch::new();
    let mode = |path| scratch.path(path).metadata().unwrap().permissions().mode() & 0o777;
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    scratch.run("download 5");
    scratch.site.take();
    assert_eq!(mode("inputs/record.toml"), mode("Cargo.toml"));
    fs::set_permissions(scratch.path("inputs/record.toml"), Permissions::from_mode(0o660)).unwrap();
    scratch.sent("5 1 2", WRONG);
    assert_eq!(mode("inputs/record.toml"), 0o660);
}

#[test]
fn nothing_is_sent_if_the_verdict_could_not_be_recorded() {
    let scratch = Scratch::knowing(&[5]);
    scratch.sent("5 1 1", WRONG);
    // Unlike a mode, a limit of no bytes holds for root too.
    let submit = scratch.xtask("submit 5 1 2");
    let mut limited = scratch.command("sh", "-c");
    limited.arg("trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\"");
    limited.arg(submit.get_program()).args(submit.get_args());
    let output = aoc_common::testing::transcript(&mut limited);
    expect(output, 1, "not sent: cannot write inputs/record.toml");
    assert!(scratch.site.take().is_empty());
    expect(scratch.unsent("5 1 1"), 1, "rejected before");
}

#[test]
fn a_verdict_is_awaited_and_recorded_despite_ctrl_c() {
    let scratch = Scratch::knowing(&[5]);
    scratch.site.will_reply([verdict(&format!("{WRONG}  Please wait 5 minutes."))]);
    let silence = scratch.site.hold();
    let mut submit = Background::start(scratch.xtask("submit 5 1 42"));
    submit.wait_until(|| !scratch.site.take().is_empty());
    submit.press_ctrl_c();
    drop(silence);
    assert_eq!(submit.finish().0.code(), Some(1));
    expect(scratch.unsent("5 1 42"), 1, "rejected before");
    expect(scratch.unsent("5 1 43"), 1, "locked out");
}

#[test]
fn a_wait_for_the_record_is_announced_and_can_be_interrupted() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "5\n6\n");
    let lock = File::create(scratch.path("inputs/.record.lock")).unwrap();
    lock.lock().unwrap();
    for task in ["submit 5 1", "submit 5 1 42", "all --record"] {
        let waiting = Background::start(scratch.xtask(task));
        waiting.wait_for_line("Waiting for another xtask to finish with inputs/record.toml");
        waiting.press_ctrl_c();
        assert!(!waiting.finish().0.success());
    }
    assert!(scratch.site.take().is_empty());
}

#[test]
fn a_closed_pipe_is_harmless() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "5\n6\n");
    scratch.site.will_reply([verdict(RIGHT)]);
    for task in ["all", "submit 5 1 42"] {
        let (_, closed) = io::pipe().unwrap();
        assert!(scratch.xtask(task).stdout(closed).output().unwrap().status.success());
    }
    expect(scratch.run("submit 5 1 42"), 0, "solved already");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_fails_every_task_but_loses_no_verdict() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "3\n4\n");
    scratch.note_input(2023, 8, "1\n");
    scratch.write("solver.sh", "echo 7; echo 12");
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), verdict(RIGHT)]);
    let tasks =
        ["--help", "all", "new 6", "compare 5 -- sh solver.sh", "download 7", "submit 8 1 42"];
    for task in tasks {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = scratch.xtask(task).stdout(full).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(errors.contains("cannot print the result"), "{task}: {errors}");
        assert_eq!(output.status.code(), Some(1));
    }
    expect(scratch.run("submit 8 1 42"), 0, "solved already");
}

#[test]
fn a_relative_target_folder_starts_from_where_the_user_is() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    symlink(&scratch.target, scratch.path("day05/built")).unwrap();
    let mut all = scratch.xtask("all");
    all.current_dir(scratch.path("day05")).env("CARGO_TARGET_DIR", "built");
    expect(aoc_common::testing::transcript(&mut all), 0, "not recorded");
    assert!(!scratch.path("built").exists());
}
