//! Records of several lines.

use std::cell::Cell;

use aoc_common::prelude::*;
use nom::bytes::complete::{take, take_until};
use nom::character::complete::{multispace1, newline};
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
fn a_rule_that_wants_a_line_end_in_a_line_is_pointed_to_records_and_blocks() {
    macro_rules! names_the_cure {
        ($rule:expr) => {
            shown("a\n1\n", |it| all(it, $rule)).contains("use `records` or `blocks`")
        };
    }
    assert!(names_the_cure!(lines((name, line_ending, N))));
    assert!(names_the_cure!(raw_lines((name, newline, N))));
    assert!(names_the_cure!(line((name, tag("\n"), N))));
    assert!(names_the_cure!(lines((name, mark("\n"), N))));
    assert!(names_the_cure!(lines((name, multispace1, N))));
    assert!(names_the_cure!(lines((name, opt(line_ending), N))));
    assert!(names_the_cure!(lines(pattern("{}\n{}", (name, N)))));
    assert!(names_the_cure!(lines((line(name), line(N)))));
    assert!(names_the_cure!(lines((line(name), grid("a tile", Some)))));
    assert!(names_the_cure!(lines(take_until("\n"))));
    assert!(!names_the_cure!(lines((name, N))));
    assert!(!names_the_cure!(lines((tag("b"), N))));
}
