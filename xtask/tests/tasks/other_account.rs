//! A token that is renewed, and one that is another account's.

use std::fs;

use insta::assert_snapshot;

use crate::scratch::{RECORD, Scratch, TOKEN, expect};
use crate::sites_input::{FILE, THEIR_TOKEN, WHOLE};
use crate::stand_in::{PART_ONE, ok, page, status};

const ANOTHER: &str = "so it is of another account";
const ASKED: &str = "GET /2023/day/5/input";

#[test]
fn nothing_is_sent_or_recorded_with_another_accounts_token() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    scratch.set_stars(THEIR_TOKEN, 2);
    let stored = || [RECORD, "inputs/day05.md"].map(|file| scratch.read(file));
    let before = stored();
    for task in ["download 5", "download --missing", "submit 5", "submit 5 1 99 --force"] {
        expect(scratch.run_with(THEIR_TOKEN, task), 1, ANOTHER);
        assert_eq!(scratch.site.take(), [ASKED]);
    }
    fs::remove_file(scratch.path(FILE)).unwrap();
    expect(scratch.run_with(THEIR_TOKEN, "download 5"), 1, ANOTHER);
    assert!(stored() == before && !scratch.path(FILE).exists());
    expect(scratch.run("download 5"), 0, "Saved the input");
    expect(scratch.run("submit 5"), 0, "6 is right");
}

#[test]
fn a_download_with_another_accounts_token_is_named_with_its_cure() {
    for their_stars in 0..=2 {
        let scratch = Scratch::with_prebuilt_bytes().and_accounts();
        scratch.set_stars(THEIR_TOKEN, their_stars);
        expect(scratch.run_with(THEIR_TOKEN, "download 5"), 0, "Saved the input");
        expect(scratch.run("download 5"), 1, ANOTHER);
        insta::allow_duplicates!(assert_snapshot!(scratch.run("submit 5"), @"
        --- stderr
        The site asks who sends a tool's requests: set `contact` in Cargo.toml.
        error: not sent: the token in the variable AOC_SESSION gets another input for this puzzle than the last one did, so it is of another account. Change the token or, if it is yours, start the puzzle afresh with `cargo xtask download 5 --force --year 2023`
        --- exit 1
        "));
        expect(scratch.run("download 5 --force --year 2023"), 0, "Kept the earlier");
        expect(scratch.run("submit 5"), 0, "part 1: 6 is right");
        expect(scratch.run("submit 5"), 0, "part 2: 610 is right");
    }
}

#[test]
fn each_account_keeps_its_own_rejections() {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    // This is the answer to our own input, which is on disk, but their account judges it.
    scratch.write(FILE, WHOLE);
    expect(scratch.run_with(THEIR_TOKEN, "submit 5 --force"), 1, "6 is too low");
    scratch.end_lock_out();
    expect(scratch.run("download 5 --force"), 0, "Saved the input");
    expect(scratch.run("submit 5"), 0, "6 is right");
    expect(scratch.run("all"), 0, "agrees with the site");

    expect(scratch.run_with(THEIR_TOKEN, "download 5 --force"), 0, "Kept the earlier");
    assert!(scratch.read(RECORD).contains("verdict = \"right\""), "our star is lost");
    expect(scratch.run_with(THEIR_TOKEN, "submit 5 1 5"), 1, "6 was too low");
}

#[test]
fn a_renewed_token_costs_one_request_and_is_never_saved() {
    let (scratch, renewed) = (Scratch::with_prebuilt_bytes().and_download(), "abcdef0123456789");
    expect(scratch.run("submit 5 1 99"), 1, "99 is too high");
    scratch.end_lock_out();
    scratch.site.take();
    scratch.set_input(renewed, WHOLE);
    for _ in 0..2 {
        expect(scratch.run_with(renewed, "submit 5 1 100"), 1, "99 was too high");
    }
    assert_eq!(scratch.site.take(), [ASKED]);
    expect(scratch.run_with(renewed, "submit 5"), 0, "6 is right");
    let saved: String = scratch.files("inputs").iter().map(|file| scratch.read(file)).collect();
    assert!(!saved.contains(renewed) && !saved.contains(TOKEN));
}

#[test]
fn the_page_mends_a_false_star() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    expect(scratch.run("submit 5"), 0, "6 is right");
    scratch.edit(RECORD, "\"6\"", "\"9\"");
    expect(scratch.run("submit 5 1"), 1, "`cargo xtask download 5 --force --year 2023` mends");
    expect(
        scratch.run("download 5"),
        0,
        "not accepted 9 for part 1, so it is no star.\nRecorded 6",
    );
    expect(scratch.run("all"), 0, "agrees with the site");

    // So it would be if the star were of an account that has the same input.
    scratch.set_stars(TOKEN, 0);
    expect(scratch.run("submit 5"), 1, "not accepted 6 for part 1");
    expect(scratch.run("submit 5"), 0, "part 1: 6 is right");
}

/// After a download with the token of an account that has our input, and both its stars.
fn with_a_twins_stars() -> Scratch {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    scratch.set_input(THEIR_TOKEN, WHOLE);
    scratch.set_stars(THEIR_TOKEN, 2);
    expect(scratch.run_with(THEIR_TOKEN, "download 5"), 0, "Recorded 610");
    scratch.site.take();
    scratch
}

#[test]
fn the_stars_of_an_account_with_the_same_input_are_not_ours() {
    let scratch = with_a_twins_stars();
    expect(scratch.run("submit 5"), 0, "part 1: 6 is right");
    let sent = "POST /2023/day/5/answer level=1&answer=6";
    assert_eq!(scratch.site.take(), [ASKED, "GET /2023/day/5", sent]);
    expect(scratch.run("submit 5"), 0, "part 2: 610 is right");
    assert_eq!(scratch.site.take().len(), 1);
}

#[test]
fn a_new_token_is_noted_only_once_the_page_has_been_read() {
    let scratch = with_a_twins_stars();
    let record = scratch.read(RECORD);
    for task in ["submit 5", "download 5", "download 5 --force"] {
        scratch.site.will_reply([ok(WHOLE), status(500, "")]);
        expect(scratch.run(task), 1, "the site failed");
        assert_eq!(scratch.read(RECORD), record);
    }
    expect(scratch.run("submit 5"), 0, "part 1: 6 is right");
}

#[test]
fn the_stars_stay_if_the_page_shows_part_two_but_no_answer() {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    scratch.set_stars(TOKEN, 2);
    expect(scratch.run("download 5"), 0, "Recorded 610");
    let record = scratch.read(RECORD);
    let reworded = "<p>You answered <code>6</code>.</p><article class=\"day-desc\">More.</article>";
    scratch.site.will_reply([ok(WHOLE), page(&[PART_ONE, reworded].concat())]);
    expect(scratch.run("download 5 --force"), 0, "no accepted answer");
    assert_eq!(scratch.read(RECORD), record);
}

#[test]
fn a_star_that_goes_leaves_those_of_an_account_that_is_set_aside() {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    scratch.set_stars(THEIR_TOKEN, 1);
    expect(scratch.run_with(THEIR_TOKEN, "download 5"), 0, "Recorded 9");
    expect(scratch.run("download 5 --force"), 0, "Saved the input");
    let record = scratch.read(RECORD);
    expect(scratch.run("submit 5"), 0, "6 is right");
    scratch.set_stars(TOKEN, 0);
    expect(scratch.run("download 5"), 0, "not accepted 6");
    assert_eq!(scratch.read(RECORD), record);
}
