//! What earlier versions left on disk goes on working. `tests/released` holds their files, unedited.

use std::fs;

use xtask::store::input::Fingerprint;

use crate::scratch::{RECORD, Scratch, TOKEN, expect, real};
use crate::sites_input::{DAY_5, FILE, NOT_THE_SITES, THEIR_TOKEN};

pub fn sample(name: &str) -> String {
    fs::read_to_string(real("xtask/tests/released").join(name)).unwrap()
}

/// Puts day 5's downloads into a `folder`, and the record of version 1 in its place.
fn add_released_inputs(scratch: &Scratch, folder: &str) {
    for name in ["day05.txt", "day05.md", "day05.example.txt"] {
        scratch.write(&format!("{folder}/{name}"), &sample(name));
    }
    scratch.write(RECORD, &sample("record.toml"));
}

/// Has the site give the samples' input and star for day 5, and some other input for day 1.
fn add_account(scratch: &Scratch) {
    for (day, input) in [(1, "1\n".to_owned()), (5, sample("day05.txt"))] {
        scratch.site.account(TOKEN, |it| it.inputs.insert(format!("/2023/day/{day}"), input));
    }
    scratch.set_stars(TOKEN, 1);
    scratch.site.account(TOKEN, |it| it.shown_answers.insert(DAY_5.into(), [11, 30]));
}

/// What the site is asked when a token is new to a puzzle with a star.
const INPUT_AND_PAGE: [&str; 2] = ["GET /2023/day/5/input", "GET /2023/day/5"];

fn parsed(record: &str) -> toml::Table {
    record.parse().unwrap()
}

#[test]
fn every_version_of_the_record_opens_whole() {
    for name in ["record.toml", "record-2.toml", "record-3.toml"] {
        let scratch = Scratch::with_prebuilt_sums();
        add_released_inputs(&scratch, "inputs");
        add_account(&scratch);
        scratch.write(RECORD, &sample(name));
        let output = scratch.run("all");
        assert!(output.contains("agrees with the site\n") && scratch.site.take().is_empty());
        assert_eq!(scratch.read(RECORD), sample(name));

        expect(scratch.run("submit 5 1 11"), 0, "11 agrees");
        let asked: &[&str] = if name == "record-3.toml" { &[] } else { &INPUT_AND_PAGE };
        assert_eq!(scratch.site.take(), asked);
        expect(scratch.unsent("5 2 100 --force"), 1, "99 was too high");
        // Those requests have made it the record that today's xtask would have written.
        let [now, newest] = [scratch.read(RECORD), sample("record-3.toml")].map(|it| parsed(&it));
        for key in ["version", "input", "entry"] {
            assert_eq!(now[key], newest[key], "{name}");
        }
        // Windows keeps a time only to 100 ns.
        assert!(now["locked-until"].as_str().unwrap().starts_with("2026-12-25T16:08:08.5913794"));
        expect(scratch.run("submit 1 1 50"), 1, "50 was rejected before");
        scratch.edit(RECORD, "until = \"2", "until = \"9");
        expect(scratch.run("submit 1 1 49"), 1, "locked out");
        expect(scratch.run("all"), 0, "agrees with the site\n");
    }
}

#[test]
fn its_downloads_are_picked_up() {
    let scratch = Scratch::new();
    add_released_inputs(&scratch, "inputs");
    expect(scratch.run("new 5"), 0, "Filled");
    assert_eq!(scratch.read("day05/example.txt"), "3\n4\n");
    assert!(scratch.read("day05/src/main.rs").contains("\"Sums\""));
}

#[test]
fn a_verdict_that_was_filed_under_a_damaged_input_still_holds() {
    for name in ["record.toml", "record-2.toml"] {
        let scratch = Scratch::with_prebuilt_sums();
        add_released_inputs(&scratch, "inputs");
        add_account(&scratch);
        scratch.write(RECORD, &sample(name));
        scratch.edit(RECORD, "4e\"\nanswer = \"99", "00\"\nanswer = \"20");
        expect(scratch.run("submit 5"), 1, "20 was too high, so 30 is too");
        assert_eq!(scratch.site.take(), INPUT_AND_PAGE);
    }
}

#[test]
fn an_older_record_knows_an_input_with_blanks_at_its_ends() {
    // These versions hashed the saved text without the whitespace at its end.
    for (name, saved, hashed) in [
        ("record.toml", "5\n6\n \n", "5\n6"),
        ("record.toml", "\n5\n6\n", "\n5\n6"),
        ("record-2.toml", "5\n6\nx  \n", "5\n6\nx"),
        ("record-2.toml", "\n5\n6\n \n", "5\n6"),
    ] {
        let scratch = Scratch::with_prebuilt_sums();
        let [old, new] = ["5\n6", hashed].map(|it| toml::Value::try_from(Fingerprint::of(it)));
        let record = sample(name).replace(&old.unwrap().to_string(), &new.unwrap().to_string());
        let part_two = "\"99\"\nverdict = \"too-high\"";
        scratch.write(RECORD, &record.replace(part_two, "\"30\"\nverdict = \"unconfirmed\""));
        scratch.write(FILE, saved);
        let output = scratch.run("all");
        assert!(output.contains("agrees with the site\n"), "{output}");
        expect(output, 0, "agrees with the record\n");
        assert!(scratch.site.take().is_empty());
    }
}

#[test]
fn no_version_of_the_record_passes_over_a_star_that_a_changed_input_no_longer_earns() {
    for name in ["record.toml", "record-2.toml", "record-3.toml"] {
        let scratch = Scratch::with_prebuilt_sums();
        scratch.write(RECORD, &sample(name));
        scratch.write(FILE, "5\n");
        expect(scratch.run("all"), 1, "FAILED: the site accepted 11 for another input");
    }
}

#[test]
fn an_older_record_gets_the_exact_fingerprint_from_the_first_request() {
    let scratch = Scratch::with_prebuilt_sums();
    add_account(&scratch);
    scratch.write(RECORD, &sample("record-2.toml"));
    scratch.write(FILE, "5\n6 \n");
    expect(scratch.run("submit 5"), 1, NOT_THE_SITES);
}

#[test]
fn the_stars_of_version_1_tell_another_accounts_token() {
    let scratch = Scratch::with_prebuilt_sums().and_accounts();
    add_released_inputs(&scratch, "inputs");
    add_account(&scratch);
    for task in ["download 5", "submit 5"] {
        expect(scratch.run_with(THEIR_TOKEN, task), 1, "another account");
    }
    assert_eq!(scratch.read(RECORD), sample("record.toml"));

    // That version kept a star for each input.
    let theirs =
        "[[entry]]\nyear = 2023\nday = 5\npart = 1\ninput = '00'\nanswer = '9'\nverdict = 'right'";
    scratch.write(RECORD, &(sample("record.toml") + theirs));
    expect(scratch.run("submit 5 2 100"), 1, "99 was too high");
    expect(scratch.run("all"), 0, "agrees with the site\n");
}

#[test]
fn an_account_that_version_2_has_set_aside_counts_again_when_it_returns() {
    let scratch = Scratch::with_prebuilt_sums();
    add_account(&scratch);
    let theirs = "[[input]]\nyear = 2023\nday = 5\nfingerprint = \"00\"\n";
    scratch.write(RECORD, &(sample("record-2.toml") + theirs));
    expect(scratch.run("submit 5 2 100"), 1, "another account");
    expect(scratch.run("download 5 --force"), 0, "Saved the input");
    expect(scratch.run("submit 5 2 100"), 1, "99 was too high");
}

#[test]
fn a_years_folder_of_inputs_opens_whole() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "year = 2023", "year = 2022");
    add_released_inputs(&scratch, "inputs/2023");
    add_account(&scratch);
    scratch.write("inputs/years.txt", &sample("years.txt"));
    expect(scratch.run("submit 5 1 11 --year 2023"), 0, "11 agrees");
    expect(scratch.run("new 5 --year 2023"), 0, "Filled 2023/day05/example.txt");
    assert_eq!(scratch.read("inputs/years.txt"), sample("years.txt"));
}
