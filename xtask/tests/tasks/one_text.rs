//! A day with no grammar gets one text, whether a test, `run`, `all`, `submit` or `compare` starts it.

use crate::account::answers_to;
use crate::scratch::{BYTES, RECORD, Scratch, TOKEN, expect};
use crate::sites_input::{FILE, NOT_THE_SITES};

const DRAWING: &str = "  |  \n--+  \n     \n";

fn given(input: &str, scratch: Scratch) -> Scratch {
    scratch.set_input(TOKEN, input);
    scratch
}

#[test]
fn a_download_reaches_the_day_whole() {
    for input in [DRAWING, "   \nabc \n"] {
        let scratch = given(input, Scratch::with_prebuilt_bytes());
        expect(scratch.run("download 5"), 0, "Saved the input");
        for answer in answers_to(input) {
            expect(scratch.run("submit 5"), 0, &format!("{answer} is right"));
        }
        assert_eq!(scratch.run("all").matches("agrees with the site\n").count(), 2);
    }
}

#[test]
fn an_example_with_no_final_newline_fails_a_part_that_counts_one() {
    let scratch = given("abcde\n", Scratch::new().in_turn());
    scratch.add_sums(&[5]);
    scratch.write("day05/src/lib.rs", BYTES);
    scratch.write("day05/example.txt", "abc");
    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 3");
    scratch.write(FILE, "abcde\n");
    expect(scratch.run("test 5"), 101, "gives 4, but the published answer is 3");
    expect(scratch.run("submit 5"), 1, "gives 4, but the published answer is 3");
}

#[test]
fn any_paste_gets_the_same_answers_from_every_command() {
    let scratch = given("ab\ncd\n", Scratch::new().in_turn());
    scratch.add_sums(&[5]);
    scratch.write("day05/src/lib.rs", BYTES);
    let [one, two] = answers_to("ab\ncd\n");
    for paste in ["ab\ncd", "ab\ncd\n\n", "\u{feff}\r\n\r\nab\r\ncd\r\n\r\n"] {
        scratch.write(RECORD, "version = 3");
        scratch.set_stars(TOKEN, 0);
        scratch.write(FILE, paste);
        expect(scratch.run("run 5"), 0, &format!("Part 1: {one}\nPart 2: {two}\n"));
        #[cfg(unix)]
        expect(scratch.run("compare 5 --part 1 -- wc -c"), 0, "No difference on 2 inputs");
        expect(scratch.run("all --record"), 0, "  recorded");
        assert!(scratch.read(RECORD).contains(&format!("\"{two}\"")));
        expect(scratch.run("submit 5"), 0, &format!("{one} is right"));
        expect(scratch.run("all"), 0, "agrees with the record");
    }
}

#[test]
fn a_blank_more_or_less_makes_another_input() {
    for (input, paste) in [
        ("abc\n", "abc \n"),
        ("abc\n", "abc\n \n"),
        ("abc\n", " \nabc\n"),
        (DRAWING, "  |  \n--+  \n\n"),
        (DRAWING, "  |  \n--+"),
    ] {
        let scratch = given(input, Scratch::with_prebuilt_bytes());
        scratch.write(FILE, paste);
        for submit in ["submit 5", "submit 5 1 99"] {
            expect(scratch.run(submit), 1, NOT_THE_SITES);
        }
        expect(scratch.run("all --record"), 0, "not checked (the input is not the site's)");
        assert_eq!(scratch.site.take(), ["GET /2023/day/5/input"]);
    }
}

#[test]
fn an_error_counts_lines_as_in_the_saved_file() {
    let scratch = given("1\nx\n", Scratch::with_sums(&[5]));
    let grammar = "use aoc_common::prelude::*; parse::all(input, lines(number::<u8>))?; Ok(input)";
    scratch.write("day05/src/lib.rs", &BYTES.replace("Ok(input)", grammar));
    scratch.write("day05/example.txt", "");
    scratch.write(FILE, "\n\n1\nx");
    for task in ["all", "submit 5"] {
        expect(scratch.run(task), 1, "inputs/day05.txt:4:1");
    }
    expect(scratch.run("compare 5 -- unused"), 1, "line 4:1");
}
