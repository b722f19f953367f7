//! Other years, each in a folder beside the root's.

use insta::assert_snapshot;

use crate::all::table;
use crate::scratch::{SUMS, Scratch, expect};
use crate::stand_in::{PART_ONE, both_parts, ok, page, verdict};
use crate::submit::{RIGHT, WRONG};

#[test]
fn each_year_has_its_own_crate_input_and_stars() {
    let scratch = Scratch::with_sums(&[7]);
    scratch.save_input(7, "1\n2\n");
    scratch.site.will_reply([ok("5\n6\n"), page(PART_ONE)]);
    let created = "Created 2025/day07. Solve it in 2025/day07/src/lib.rs, and run it with \
        `cargo xtask run 7 --year 2025`.";
    expect(scratch.run("new 7 --year 2025 --download"), 0, created);
    assert_eq!(scratch.site.take(), ["GET /2025/day/7/input", "GET /2025/day/7"]);
    expect(scratch.run("new 7 --year 2019"), 0, "Created 2019/day07");
    scratch.write("2025/day07/src/lib.rs", &SUMS.replace(".product()", ".count() as i64"));

    scratch.site.will_reply([verdict(RIGHT), verdict(RIGHT), both_parts().replace("42", "11")]);
    expect(scratch.run_in("2025/day07", "submit 7 --year 2023"), 0, "3 is right");
    expect(scratch.run_in("2025/day07", "submit"), 0, "Answering day 7 of 2025, part 1");
    let sent = ["2023/day/7/answer level=1&answer=3", "2025/day/7/answer level=1&answer=11"];
    assert_eq!(scratch.site.take()[..2], sent.map(|request| format!("POST /{request}")));
    scratch.note_input(2019, 7, "1\n");
    let missing =
        "inputs/2019/day07.txt does not exist; `cargo xtask download 7 --year 2019` saves";
    expect(scratch.unsent("7 --year 2019"), 1, missing);

    assert_snapshot!(table(&scratch.run("all")), @"
    2019

    day part answer time check
    day07 no input

    2023

    day part answer time check
    day07 1 3 agrees with the site
    day07 2 2 not recorded

    Total time:

    2025

    day part answer time check
    day07 1 11 agrees with the site
    day07 2 2 not recorded

    Total time:

    Total time of all years:
    Answers: 2 agree, 0 differ, 0 failed
    --- exit 0
    ");
    let one_year = table(&scratch.run("all --year 2025"));
    assert!(one_year.starts_with("day part answer time check\nday07 1 11 "), "{one_year}");
    assert_eq!(table(&scratch.run_in("2025", "all")), one_year);
    assert!(table(&scratch.run("all 7")).starts_with("day part answer time check\nday07 1 3 "));
    expect(scratch.run("all --markdown"), 0, "\n\n## 2025\n\n| Day |");
    expect(scratch.run("all --year 2020"), 1, "there is no crate for any day of 2020");
    #[cfg(unix)]
    expect(scratch.run("compare 7 --year 2025 -- true"), 1, "holds no answer");
    let own_input = scratch.run("run 7 --year 2025 --locked -- --part 2");
    expect(own_input, 0, "Input: inputs/2025/day07.txt");

    scratch.edit("inputs/record.toml", "answer = \"11\"", "answer = \"12\"");
    scratch.write("inputs/2019/day07.txt", "");
    expect(scratch.run("all"), 1, "Answers: 1 agree, 1 differ, 1 failed");
}

#[test]
fn a_years_first_day_registers_it_and_changes_nothing_else() {
    let scratch = Scratch::new();
    expect(scratch.run("new 1"), 0, "Created day01");
    let lists = |year: &str| {
        format!(
            "[workspace] # members = []\nmembers = [\n    # Mine\n    'day[0-9][0-9]'{year}, # ]\n]\n\
            default-members = [\"day01\"{year}]\n"
        )
    };
    let plain = scratch.read("Cargo.toml");
    let manifest = |year| {
        let text = plain.replace("[workspace]\nmembers = [\"day[0-9][0-9]\"]\n", &lists(year));
        format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))
    };
    scratch.write("Cargo.toml", &manifest(""));
    expect(scratch.run("new 5 --year 2025"), 0, "Added the days of 2025 to the members");
    let registered = manifest(", \"2025/day[0-9][0-9]\"");
    assert_eq!(scratch.read("Cargo.toml"), registered);

    expect(scratch.run_in("2025/day05/src", "new 12"), 0, "Created 2025/day12");
    expect(scratch.run_in("2025", "new 5 --year 2023"), 0, "Created day05");
    expect(scratch.run_in("2025", "new 13"), 1, "2025 has days 1 to 12");
    assert_eq!(scratch.read("Cargo.toml"), registered);
    assert!(scratch.read("Cargo.lock").contains("name = \"y2025-day12\""));
}

#[test]
fn the_top_level_is_registered_again_if_its_days_were_removed() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "[\"day[0-9][0-9]\"]", "[]");
    expect(scratch.run("new 5 --year 2025"), 0, "Created");
    expect(scratch.run("new 5"), 0, "Added the days of 2023");
    let members = r#"members = ["2025/day[0-9][0-9]", "day[0-9][0-9]"]"#;
    assert!(scratch.read("Cargo.toml").contains(members));

    // A pattern of the user's own is left alone.
    scratch.edit("Cargo.toml", "\"day[0-9][0-9]", "\"day*");
    let manifest = scratch.read("Cargo.toml");
    expect(scratch.run("new 6"), 0, "Created");
    assert_eq!(scratch.read("Cargo.toml"), manifest);
}

#[test]
fn a_years_lost_pattern_is_added_with_its_next_day() {
    let scratch = Scratch::with_sums(&[1]);
    let manifest = scratch.read("Cargo.toml");
    for day in [5, 6] {
        scratch.write("Cargo.toml", &manifest);
        expect(scratch.run(&format!("new {day} --year 2020")), 0, "Added the days of 2020");
    }
    expect(scratch.cargo("pkgid --locked y2020-day06"), 0, "2020/day06");
}

#[test]
fn a_hint_works_in_another_years_folder() {
    let scratch = Scratch::new();
    scratch.write("2025/day05/notes.txt", "");
    expect(scratch.run("new 7"), 0, "Created day07");
    scratch.note_input(2023, 7, "7\n");
    let output = scratch.run_in("2025/day05", "submit 7 1 --year 2023");
    let (_, hint) = output.split_once("`cargo xtask ").unwrap();
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    let pasted = scratch.run_in("2025/day05", hint.split_once('`').unwrap().0);
    expect(pasted, 0, "Saved the input as inputs/day07.txt");
}

#[test]
fn a_failure_leaves_no_year() {
    let scratch = Scratch::new();
    scratch.write("Cargo.lock", "damaged");
    scratch.write("2019/notes.txt", "mine");
    let before = (scratch.list(""), scratch.files("."), scratch.read("Cargo.toml"));
    for year in [2019, 2025] {
        expect(scratch.run(&format!("new 5 --year {year}")), 1, "/day05 was not created");
    }
    expect(scratch.run("new 5 --year 25"), 2, "expected a year from 2015 on");
    assert_eq!((scratch.list(""), scratch.files("."), scratch.read("Cargo.toml")), before);
}

#[test]
fn a_typed_answer_needs_its_year_while_another_year_waits_for_that_star() {
    let scratch = Scratch::knowing(&[2, 3, 12]);
    scratch.note_input(2025, 2, "7\n");
    scratch.note_input(2025, 4, "7\n");
    scratch.write("inputs/2025/day02.txt", "7\n");
    let refusal = "Answering day 2 of 2023, part 1.\nerror: not sent: day 2 of 2025 has an input and \
        no star for part 1, so the year is not clear. Name it: \
        `cargo xtask submit 2 1 600 --year 2025` or `cargo xtask submit 2 1 600 --year 2023`";
    for args in ["2 1 600", "2 1 600 --force"] {
        expect(scratch.unsent(args), 1, refusal);
    }
    expect(scratch.unsent("2 1 a;b"), 1, "submit 2 1 <ANSWER> --year 2025");
    assert!(!scratch.read("inputs/record.toml").contains("[[entry]]"));

    // Another day is clear, and so is a year that is named, or that the folder implies.
    scratch.write("day02/notes.txt", "");
    for (folder, args, path) in [
        ("", "3 1 600", "2023/day/3"),
        ("", "2 1 601 --year 2023", "2023/day/2"),
        ("day02", "2 1 602", "2023/day/2"),
        ("inputs/2025", "2 1 603 --force", "2025/day/2"),
    ] {
        scratch.site.will_reply([verdict(WRONG)]);
        expect(scratch.run_in(folder, &format!("submit {args}")), 1, "is wrong");
        assert!(scratch.site.take()[0].starts_with(&format!("POST /{path}/answer")), "{args}");
    }

    scratch.sent("2 1 600 --year 2025 --force", RIGHT);
    expect(scratch.sent("2 1 604", WRONG), 1, "Answering day 2 of 2023");
    expect(scratch.unsent("2 2 605"), 1, "no star for part 2");
    // A year's last day has no part 2 to wait for.
    scratch.write("inputs/2025/day12.txt", "7\n");
    expect(scratch.sent("12 2 606", WRONG), 1, "is wrong");

    // The top level is a year like any other.
    scratch.set_year(2025);
    scratch.write("inputs/day04.txt", "8\n");
    expect(scratch.unsent("4 1 607"), 1, "`cargo xtask submit 4 1 607 --year 2023` or ");
}

#[test]
fn a_new_year_in_the_root_changes_what_a_number_means_and_nothing_else() {
    let scratch = Scratch::with_sums(&[2]);
    expect(scratch.run("new 1 --year 2025"), 0, "Created 2025/day01");
    scratch.save_input(2, "5\n6\n");
    scratch.note_input(2025, 2, "7\n8\n");
    scratch.write("inputs/.record.lock", "");
    let files = scratch.files(".");
    scratch.set_year(2025);
    expect(scratch.unsent("2"), 1, "there is no 2025/day02 crate");
    expect(scratch.run("all 2"), 1, "there is no 2025/day02 crate");
    expect(scratch.run("all"), 0, "2023\n\nday ");
    assert_eq!(scratch.files("."), files);

    expect(scratch.run("new 2"), 0, "Created 2025/day02");
    scratch.write("2025/day02/src/lib.rs", SUMS);
    scratch.write("inputs/2025/day02.txt", "7\n8\n");
    scratch.site.will_reply([verdict(RIGHT), verdict(RIGHT)]);
    expect(scratch.run("submit 2"), 0, "Answering day 2 of 2025");
    expect(scratch.run_in("day02/src", "submit"), 0, "Answering day 2 of 2023");
    let sent = ["2025/day/2/answer level=1&answer=15", "2023/day/2/answer level=1&answer=11"];
    assert_eq!(scratch.site.take(), sent.map(|request| format!("POST /{request}")));
}

#[test]
fn a_year_with_a_folder_cannot_have_the_top_level_too() {
    let scratch = Scratch::new();
    scratch.write("2023/notes.txt", "no crate");
    expect(scratch.run("new 1"), 0, "Created day01");
    scratch.write("2023/day05/Cargo.toml", "");
    expect(scratch.run("new 6"), 1, "are in 2023/, so it cannot be the `top-level-year`");
}

#[test]
fn with_no_top_level_year_every_year_has_a_folder() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "top-level-year = 2023\n", "");
    expect(scratch.run("new 14"), 0, "Created 2023/day14");
    expect(scratch.run("new 14 --year 2024"), 0, "Created 2024/day14");
    for stray in ["inputs/day07.txt", "day02/Cargo.toml"] {
        scratch.write(stray, "");
        for task in ["new 6", "run 14", "all", "download 5", "submit 5 1 42"] {
            let output = scratch.run(task);
            assert!(output.contains(&format!("{stray} is in no year's folder")), "{output}");
            expect(output, 1, "add the line `top-level-year = 2023`");
        }
    }
}

#[test]
fn verdicts_keep_to_their_year_but_a_lock_out_holds_for_all() {
    let scratch = Scratch::knowing(&[5]);
    scratch.note_input(2019, 5, "1\n");
    expect(scratch.sent("5 1 42", WRONG), 1, "is wrong");
    let wait = format!("{WRONG}  Please wait one minute.");
    expect(scratch.sent("5 1 42 --year 2019", &wait), 1, "is wrong");
    expect(scratch.unsent("5 1 43"), 1, "locked out");
}
