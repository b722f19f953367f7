//! The way from a picture to its star.

use crate::scratch::{RECORD, SUMS, Scratch, expect};
use crate::stand_in::{PART_ONE, page, verdict};
use crate::submit::{RIGHT, WRONG};

const HI: &str = "#..#.###\n#..#..#.\n####..#.\n#..#..#.\n#..#..#.\n#..#.###";

fn drawing(picture: &str) -> Scratch {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, &format!("draw\n{picture}"));
    scratch
}

#[test]
fn the_picture_is_shown_and_its_letters_are_sent_and_checked() {
    let scratch = drawing(HI);
    expect(scratch.sent("5 1", RIGHT), 0, &format!("{HI}\nDay 5 part 1: HI is right."));
    let output = scratch.run("all");
    assert!(output.contains(" HI ") && output.contains(HI), "{output}");
    expect(output, 0, "agrees with the site");
    scratch.edit("inputs/record.toml", "\"HI\"", "\"HO\"");
    expect(scratch.run("all"), 1, "MISMATCH: the site accepted HO");
}

#[test]
fn a_picture_in_the_record_still_agrees() {
    let scratch = drawing(HI);
    expect(scratch.run("all --record"), 0, "recorded");
    scratch.edit("inputs/record.toml", "\"HI\"", &format!("{HI:?}"));
    assert_eq!(scratch.run("all").matches("agrees with the record").count(), 2);
    expect(scratch.unsent("5 1 HO"), 1, "HO differs from the recorded answer, HI");
    expect(scratch.sent("5 1", WRONG), 1, "HI is wrong");
}

#[test]
fn an_unknown_shape_is_shown_with_the_command_for_typing_it() {
    let picture = HI.replacen("###", "##.", 1);
    let output = drawing(&picture).unsent("5 1 --force");
    assert!(output.starts_with(&picture), "{output}");
    expect(output, 1, "type them: `cargo xtask submit 5 1 <LETTERS>`");
}

#[test]
fn a_picture_that_cannot_be_read_counts_only_if_it_was_stored_after_its_star() {
    let starred_page = page(&format!("{PART_ONE}<p>Your puzzle answer was <code>HI</code>.</p>"));
    for (earn_star, reply) in [("submit 5 1 HI", verdict(RIGHT)), ("download 5", starred_page)] {
        let scratch = drawing(&HI.replacen("###", "##.", 1));
        expect(scratch.run("all --record"), 0, "recorded");
        scratch.site.will_reply([reply]);
        expect(scratch.run(earn_star), 0, "HI");
        for all in ["all", "all --record"] {
            expect(scratch.run(all), 1, "FAILED: cannot read the picture: if it shows HI, run");
        }
        assert!(scratch.read(RECORD).contains("#..#.##."));
        expect(scratch.run("all 5 --record"), 0, "  recorded\n");
        assert_eq!(scratch.run("all").matches("agrees with the record").count(), 2);
    }
}

#[test]
fn a_recorded_picture_whose_letters_are_wrong_holds_no_other_answer_back() {
    let scratch = drawing(HI);
    expect(scratch.run("all --record"), 0, "recorded");
    scratch.edit("inputs/record.toml", "\"HI\"", &format!("{HI:?}"));
    scratch.sent("5 1", WRONG);
    expect(scratch.sent("5 1 HO", RIGHT), 0, "HO is right");
}

#[test]
fn a_starred_picture_that_cannot_be_read_fails_until_its_day_is_recorded_by_name() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, &format!("draw\n{HI}"));
    scratch.sent("5 1", RIGHT);
    // Part 2 has no answer yet, so it needs no named day.
    expect(scratch.run("all --record"), 0, "  recorded\n");
    let command = "all 5 --record --year 2023";
    let hint =
        format!("FAILED: cannot read the picture: if it shows HI, run `cargo xtask {command}`");
    for (pixel, recorded) in [('@', "  recorded\n"), ('%', "  recorded, in place of @")] {
        let drawn = format!(r#"join("\n").replace('#', "{pixel}")"#);
        scratch.write("day05/src/lib.rs", &SUMS.replace(r#"join("\n")"#, &drawn));
        let record = scratch.read(RECORD);
        for all in ["all --record", "all --record --year 2023", "all 5", "all"] {
            expect(scratch.run(all), 1, &hint);
        }
        assert_eq!(scratch.read(RECORD), record);
        expect(scratch.run(command), 0, recorded);
        assert_eq!(scratch.run("all --record").matches("agrees with the record").count(), 2);
    }
}

#[test]
fn only_a_star_of_capitals_can_be_a_picture() {
    for star in ["1234", "abc", "A1"] {
        let scratch = drawing("12\n34");
        // Not even an answer that is in the record already overrules the star.
        expect(scratch.run("all --record"), 0, "recorded");
        scratch.sent(&format!("5 1 {star}"), RIGHT);
        for all in ["all --record", "all"] {
            expect(scratch.run(all), 1, &format!("MISMATCH: the site accepted {star}"));
        }
    }
}

#[test]
fn a_picture_on_one_line_is_held_back() {
    for picture in [HI.to_owned(), HI.replace('#', "█").replace('.', "░")] {
        let scratch = drawing(&picture.replace('\n', ""));
        expect(scratch.unsent("5 1"), 1, "does not look like an answer");
    }
}
