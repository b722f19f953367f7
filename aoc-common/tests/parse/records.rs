//! Records of several lines, in `records` and in `lines`.

use std::cell::Cell;

use aoc_common::prelude::*;
use nom::bytes::complete::{take, take_until};
use nom::character::complete::{alphanumeric0, digit0, multispace1, newline};
use nom::multi::separated_list1;

use crate::{fault, read, shown};

const N: fn(&str) -> IResult<&str, u32> = number;

#[test]
fn a_record_reads_as_many_lines_as_its_rule_does() {
    let entries = records((name, opt(preceded(tag("\n"), N))));
    assert_eq!(read("a\n1\nb\n\n c\n2", entries), [("a", Some(1)), ("b", None), ("c", Some(2))]);
    assert_eq!(read("1 2\n3\n", records(separated_list1(multispace1, N))), [[1, 2, 3]]);
    assert_eq!(read("a\nb;\nc;", records(terminated(take_until(";"), tag(";")))), ["a\nb", "c"]);
    assert_eq!(read("a\nb\nc\nd\n", records(take(3_u8))), ["a\nb", "c\nd"]);
    assert_eq!(read("a\r\n b\n", records(terminated(name, multispace0))), ["a", "b"]);
}

#[test]
fn a_record_ends_with_a_line_and_is_never_empty() {
    assert_eq!(fault("a\n1 2", records((name, newline, N))), "2:3 the end of the line");
    assert_eq!(fault("x", records(opt(N))), "1:1 a number or the end of the line");
    assert_eq!(fault("\n", records(opt(N))), "2:1 another line");
}

#[test]
fn the_rule_runs_once_for_each_record() {
    let runs = Cell::new(0);
    let count = |input| Ok((input, runs.replace(runs.get() + 1)));
    let entries = records(terminated(count, (name, tag("\n"), N, multispace1, N)));
    assert_eq!((read("a\n1\n2\nb\n3 4\n", entries), runs.get()), (vec![0, 1], 2));
}

#[test]
fn no_record_passes_a_check_unasked() {
    let two_rows = || {
        let rows = check("2 rows", separated_list1(line_ending, name), |rows| rows.len() == 2);
        records(rows.map(|rows| (rows[0], rows[1])))
    };
    assert_eq!(read("a\nb\n", two_rows()), [("a", "b")]);
    assert_eq!(fault("a\nb\n\nc\n", two_rows()), "4:1 2 rows");
}

#[test]
fn a_condition_is_asked_once_for_each_value() {
    let in_turn = || {
        let mut turns = 0..;
        lines((check("the next ID", N, move |&id| turns.next() == Some(id)), line_ending, name))
    };
    assert_eq!(read("0\na\n1\nb\n", in_turn()).len(), 2);
    assert_eq!(fault("0\na\n2\nb\n", in_turn()), "3:1 the next ID");
}

#[test]
fn the_last_line_of_a_record_is_read_as_a_first_would_be() {
    let code = nom::combinator::recognize((alpha1, digit0));
    assert_eq!(read("1\nab12\n", lines(preceded((N, newline), code))), ["ab12"]);
    let note = preceded((name, line_ending), terminated(rest, opt(line_ending)));
    assert_eq!(read("a\nx y\nb\nz\n", lines(note)), ["x y", "z"]);
    let rows = lines(many1(terminated(numbers::<u8>, line_ending)));
    assert_eq!(read("1\n2\n", rows), [[[1], [2]]]);
}

#[test]
fn recognize_keeps_a_run_at_the_end_of_the_text() {
    let code = || recognize((alpha1, alphanumeric0));
    assert_eq!(read("x11\ny22\n", lines(terminated(code(), multispace0))), ["x11", "y22"]);
    assert_eq!(read("x11\ny22", lines(code())), ["x11", "y22"]);
    assert_eq!(fault("x11", (code(), mark(":"))), "1:4 `:`");
}

#[test]
fn a_context_changes_only_the_message() {
    assert_eq!(read("a\n1\n", lines((name, context("it", tag("\n")), N))).len(), 1);
    assert_eq!(read("a\n1\n", lines((name, context("it", multispace1), N))).len(), 1);
    assert_eq!(read("a\n", lines(context("it", take_until("\n")))), ["a"]);
    assert_eq!(fault("a\nb:", lines((context("it", take_until(":")), rest))), "1:1 it");
    let note = terminated(rest, opt(context("it", line_ending)));
    assert_eq!(read("a\nb\n", lines(note)), ["a", "b"]);
}

#[test]
fn a_rule_that_lacks_a_line_is_pointed_to_records() {
    let names_records = |error: String| error.contains("`records`");
    assert!(names_records(shown("a\n1 2", |it| all(it, lines((name, multispace0, N, N))))));
    assert!(names_records(shown("a\nb", |it| all(it, lines(take(3_u8))))));
    assert!(names_records(shown("a\nb;", |it| all(it, lines((take_until(";"), rest))))));
    assert!(!names_records(shown("a\nb 1", |it| all(it, lines((name, N))))));
}

#[test]
fn one_condition_does_not_answer_for_another() {
    let positive = || check("positive", N, |&it| it > 0);
    let sum = (positive(), opt(preceded((line_ending, mark("+")), N)));
    assert_eq!(fault("50\n3\n", lines(check("small", sum, |sum| sum.0 < 10))), "1:1 small");
    let forms = alt((pattern("{}\nx", (positive(),)), check("small", N, |&it| it < 10)));
    assert_eq!(fault("50\n3\n", lines(forms)), "1:1 small");
}

#[test]
fn a_condition_that_is_made_for_each_run_may_keep_state_outside() {
    let entries = |text| {
        let mut ids = NumberSet::default();
        let entry = |input| (check("new", N, |&id| ids.insert(id)), newline, name).parse(input);
        all(text, lines(entry)).ok().map(|entries| entries.len())
    };
    assert_eq!([entries("1\na\n2\nb\n"), entries("1\na\n1\nb\n")], [Some(2), None]);
}
