//! Answers are sent and recorded for the input that the site gave, whatever lies on disk.

use std::fs;

use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::all::table;
use crate::scratch::{BYTES, RECORD, Scratch, TOKEN, expect};

pub const DAY_5: &str = "/2023/day/5";
pub const FILE: &str = "inputs/day05.txt";
/// Its answers are 6 and 610.
pub const WHOLE: &str = "5\n6\n7\n";
const CUT: &str = "5\n6\n";
/// Its answers are 9 and 1686.
pub const THEIR_INPUT: &str = "2\n8\n1234\n";
pub const THEIR_TOKEN: &str = "fedcba9876543210";
pub const NOT_THE_SITES: &str = "inputs/day05.txt is not the site's input";

impl Scratch {
    /// Has the site keep an input of day 5 for us, and one for another account.
    pub fn and_accounts(self) -> Self {
        for (token, input) in [(TOKEN, WHOLE), (THEIR_TOKEN, THEIR_INPUT)] {
            self.set_input(token, input);
        }
        self
    }

    pub fn and_download(self) -> Self {
        let scratch = self.and_accounts();
        expect(scratch.run("download 5"), 0, "Saved the input");
        scratch.site.take();
        scratch
    }

    pub fn set_input(&self, token: &str, input: &str) {
        self.site.account(token, |it| it.inputs.insert(DAY_5.into(), input.into()));
    }

    pub fn set_stars(&self, token: &str, stars: usize) {
        self.site.account(token, |it| it.stars.insert(DAY_5.into(), stars));
    }

    pub fn end_lock_out(&self) {
        self.site.end_lock_outs();
        if let Ok(record) = fs::read_to_string(self.path(RECORD)) {
            self.write(RECORD, &record.replace("locked-until", "# locked-until"));
        }
    }

    pub fn run_with(&self, token: &str, args: &str) -> String {
        transcript(self.xtask(args).env("AOC_SESSION", token))
    }
}

#[test]
fn no_answer_to_a_cut_input_is_sent_until_it_is_fetched_again() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    scratch.write(FILE, CUT);
    assert_snapshot!(scratch.unsent("5"), @"
    --- stderr
    The site asks who sends a tool's requests: set `contact` in Cargo.toml.
    Answering day 5 of 2023, part 1.
    error: not sent: inputs/day05.txt is not the site's input. With your own token, `cargo xtask download 5 --force` fetches that, and keeps a copy of the file. If you have edited it on purpose, submit with --force
    --- exit 1
    ");
    expect(scratch.unsent("5 1 11"), 1, NOT_THE_SITES);
    expect(scratch.run("download --missing"), 0, NOT_THE_SITES);
    expect(scratch.run("download 5 --force"), 0, "as inputs/day05-old-1.txt");
    expect(scratch.run("submit 5"), 0, "6 is right");
}

#[test]
fn the_site_is_asked_once_about_a_pasted_input_which_is_never_replaced() {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    scratch.write(FILE, CUT);
    expect(scratch.run("all"), 0, "not recorded\n");
    for submit in ["submit 5 1 11", "submit 5"] {
        expect(scratch.run(submit), 1, NOT_THE_SITES);
    }
    expect(scratch.run("all --record"), 0, "not checked (the input is not the site's)");
    assert!(!scratch.read(RECORD).contains("[[entry]]"));
    assert_eq!(scratch.read(FILE), CUT);
    scratch.write(FILE, "\u{feff}5\r\n6\r\n7");
    expect(scratch.run("submit 5"), 0, "6 is right");
    let requests = ["GET /2023/day/5/input", "POST /2023/day/5/answer level=1&answer=6"];
    assert_eq!(scratch.site.take(), requests);
}

#[test]
fn the_input_of_another_day_or_year_is_not_the_sites() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    for (puzzle, file, args) in [
        ("/2023/day/6", "inputs/day06.txt", "6"),
        ("/2019/day/5", "inputs/2019/day05.txt", "5 --year 2019"),
    ] {
        scratch.site.account(TOKEN, |it| it.inputs.insert(puzzle.into(), "1\n".into()));
        expect(scratch.run(&format!("new {args}")), 0, "Created");
        scratch.write(file, WHOLE);
        expect(scratch.run(&format!("submit {args}")), 1, &format!("{file} is not the site's"));
        assert_eq!(scratch.site.take(), [format!("GET {puzzle}/input")]);
    }
}

#[test]
fn an_input_that_was_edited_on_purpose_is_answered_when_forced() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    scratch.write(FILE, "1\n1\n1\n");
    expect(scratch.run("submit 5 --force"), 0, "6 is right");
    expect(scratch.run("all"), 0, "agrees with the site (the input is not the site's)");
    expect(scratch.run("submit 5 --force"), 1, "561 is too low");
    // That verdict is true of the site's input.
    expect(scratch.run("download 5 --force"), 0, "Saved the input");
    scratch.site.take();
    expect(scratch.unsent("5 2 500"), 1, "561 was too low");
}

#[test]
fn a_cut_after_the_first_star_sends_and_records_nothing() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    expect(scratch.run("submit 5"), 0, "6 is right");
    scratch.site.take();
    scratch.write(FILE, CUT);
    let record = scratch.read(RECORD);
    for _ in 0..2 {
        expect(scratch.unsent("5"), 1, NOT_THE_SITES);
    }
    expect(scratch.unsent("5 1 6"), 0, "6 agrees");
    assert_eq!(scratch.read(RECORD), record);
}

#[test]
fn a_star_that_a_changed_input_no_longer_earns_is_a_failure_of_the_input() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    expect(scratch.run("submit 5"), 0, "6 is right");
    scratch.write(FILE, CUT);
    let record = scratch.read(RECORD);
    assert_snapshot!(table(&scratch.run("all --record")), @"
    day part answer time check
    day05 1 4 FAILED: the site accepted 6 for another input (the input is not the site's)
    day05 2 275 not checked (the input is not the site's)

    Total time:
    --- exit 1
    ");
    assert_eq!(scratch.read(RECORD), record);
}

#[test]
fn a_star_from_a_browser_is_not_taken_for_the_cut_inputs() {
    let scratch = Scratch::with_prebuilt_bytes().and_download();
    scratch.write(FILE, CUT);
    scratch.set_stars(TOKEN, 1);
    let output = scratch.run("download 5");
    assert!(output.starts_with(NOT_THE_SITES), "{output}");
    expect(output, 0, "Recorded 6");
    assert_eq!(scratch.site.take(), ["GET /2023/day/5"]);
    expect(scratch.unsent("5"), 1, NOT_THE_SITES);
    assert!(!scratch.run("all").contains("MISMATCH"));
    scratch.write(FILE, WHOLE);
    expect(scratch.run("submit 5"), 0, "part 2: 610 is right");
}

#[test]
fn the_day_answers_the_text_that_was_checked_even_if_the_file_changes_during_the_build() {
    let scratch = Scratch::with_sums(&[5]).and_download();
    scratch.write("day05/src/lib.rs", BYTES);
    let cut = format!("std::fs::write(\"../{FILE}\", {CUT:?}).unwrap()");
    scratch.write("day05/build.rs", &format!("fn main() {{ {cut} }}"));
    expect(scratch.run("submit 5"), 0, "6 is right");
    assert_eq!(scratch.read(FILE), CUT);
}

#[test]
fn the_stars_of_a_lost_record_come_back() {
    let scratch = Scratch::with_prebuilt_bytes().and_accounts();
    scratch.set_stars(TOKEN, 2);
    for _ in 0..2 {
        expect(scratch.run("download --missing"), 0, "Recorded 610");
        assert_eq!(scratch.site.take(), ["GET /2023/day/5/input", "GET /2023/day/5"]);
        expect(scratch.run("download --missing"), 0, "has its input, its puzzle and its stars");
        expect(scratch.run("download 5"), 0, "is here already");
        assert!(scratch.site.take().is_empty());
        fs::remove_file(scratch.path(RECORD)).unwrap();
    }
}
