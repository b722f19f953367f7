//! A day's examples as a test.

use std::hint::black_box;

use aoc_common::prelude::*;
use aoc_common::{Day, Part, Table, day};

fn parse(input: &str) -> Result<Vec<u32>> {
    input.split("\n\n").map(|block| parse::all(block, number)).collect()
}

fn sum(terms: &[u32]) -> Result<u32> {
    Ok(terms.iter().sum())
}

fn picture(terms: &[u32]) -> Result<String> {
    Ok(terms.iter().map(|&term| format!("{:>3} \n", "#".repeat(term as usize))).collect())
}

fn sums() -> Day<Vec<u32>> {
    day!("Sums", parse, sum, picture)
}

#[test]
fn it_sees_the_text_that_the_runner_sees() {
    let day = sums().example("\u{feff}1\r\n\r\n2\r\n").answer(Part::One, " 3\n");
    assert_eq!(day.answer(Part::Two, "\n  #\r\n ##\n").snapshot(Part::Two), r"Part 2:  #\n##");
}

#[test]
fn an_example_has_the_form_of_an_input_however_it_is_typed() {
    for typed in ["ab", "ab\n", "\nab\r\n\r\n"] {
        let day = day!("Raw", Ok, |text: &str| Ok(text.len())).example(typed);
        assert_eq!(day.answer(Part::One, "3").snapshot(Part::One), "Part 1: 3");
    }
}

#[test]
#[should_panic = "the worked example: line 5, column 1"]
fn a_fault_counts_the_empty_lines_above_an_example() {
    sums().example("\n\n1\n\nx").answer(Part::One, "1").snapshot(Part::One);
}

#[test]
fn each_example_has_its_own_answers_and_parameters() {
    let day = sums()
        .example_with(Part::One, "1", |terms| Ok(terms[0] * 6))
        .answer(Part::One, "6")
        .answer(Part::Two, "#")
        .example("2")
        .answer(Part::One, "2");
    assert_eq!(
        [Part::One, Part::Two].map(|part| day.snapshot(part)),
        ["Part 1: 6, 2", "Part 2: #"]
    );
}

#[test]
fn the_snapshot_holds_the_working() {
    let explain = |terms: &[u32], part| match part {
        Part::One => Ok(Table::new().column("term", terms)),
        Part::Two => not_written(),
    };
    let day = sums().example("1").answer(Part::One, "1").answer(Part::Two, "#").explain(explain);
    assert_eq!(day.snapshot(Part::One), "Part 1: 1\n\nterm\n   1");
    assert_eq!(day.snapshot(Part::Two), "Part 2: #");
}

#[test]
#[should_panic = "worked example 2: part 1 gives 2, but the published answer is 3"]
fn a_wrong_answer_never_reaches_a_snapshot() {
    sums()
        .example("1")
        .answer(Part::One, "1")
        .example("2")
        .answer(Part::One, "3")
        .snapshot(Part::One);
}

#[test]
#[should_panic = "but the published answer is"]
fn a_pictures_indentation_counts() {
    sums().example("1\n\n2").answer(Part::Two, "#\n ##").snapshot(Part::Two);
}

#[test]
#[should_panic = "no example states its published answer to part 1"]
fn a_placeholder_never_passes() {
    sums().example("1").answer(Part::One, "").answer(Part::Two, "#").snapshot(Part::One);
}

#[test]
#[should_panic = "the example is empty"]
fn an_empty_example_never_passes() {
    day!("Empty", |_| Ok(vec![]), sum).example("\n").answer(Part::One, "0").snapshot(Part::One);
}

#[test]
#[should_panic = "the worked example: line 3, column 1: expected a number"]
fn a_fault_is_placed_in_the_whole_example() {
    sums().example("1\n\nx").answer(Part::One, "1").snapshot(Part::One);
}

#[test]
#[should_panic = "part 1's answer 2 needs an example of its own"]
fn one_answer_does_not_replace_another() {
    let _ = sums().example("1").answer(Part::One, "1").answer(Part::One, "2");
}

#[test]
fn a_part_may_take_anything_that_the_parsed_input_passes_for() {
    fn generic(terms: impl AsRef<[u32]>) -> Result<u32> {
        sum(terms.as_ref())
    }
    fn dynamic(terms: &dyn std::fmt::Debug) -> Result<String> {
        Ok(format!("{terms:?}"))
    }
    let day = day!("Any", parse, generic, dynamic).example("7").answer(Part::One, "7");
    assert_eq!(day.answer(Part::Two, "[7]").snapshot(Part::Two), "Part 2: [7]");
    let day = day!("Path", parse, self::sum, (sum)).example("7").answer(Part::One, "7");
    assert_eq!(day.snapshot(Part::One), "Part 1: 7");
}

#[test]
fn any_test_has_room_for_a_deep_recursion() {
    fn descend(levels: u32) -> u32 {
        let room = black_box([1_u8; 1024]);
        if levels == 0 { 0 } else { descend(levels - 1) + u32::from(black_box(&room)[0]) }
    }
    assert_eq!(descend(50_000), 50_000);
}

#[test]
#[should_panic = "3 | x\n  | ^"]
fn a_fault_shows_its_line_and_a_caret() {
    sums().example("1\n\nx").answer(Part::One, "1").snapshot(Part::One);
}

#[test]
fn a_picture_may_be_indented_like_the_code_around_it() {
    let day = sums().example("1\n\n2").answer(Part::Two, "\n         #\n        ##\n    ");
    assert_eq!(day.snapshot(Part::Two), r"Part 2:  #\n##");
}

#[test]
#[should_panic = "gives\n #\n##\nbut the published answer is\n##\n #"]
fn a_wrong_picture_is_shown_beside_the_right_one() {
    sums().example("1\n\n2").answer(Part::Two, "\n    ##\n     #").snapshot(Part::Two);
}
