//! Lines, blocks and grids.

use std::cell::Cell;
use std::collections::HashSet;

use aoc_common::prelude::*;
use nom::bytes::complete::{take, take_until, take_while};
use nom::character::complete::{alpha0, digit0, newline, not_line_ending};
use nom::character::complete::{char, line_ending, multispace0, multispace1};
use nom::combinator::{eof, recognize, verify};
use nom::multi::separated_list1;

use crate::{fault, read};

#[test]
fn a_greedy_rule_stops_at_the_end_of_its_line() {
    let steps = line(separated(mark(","), is_not(",")));
    assert_eq!(read("rn=1,cm- \n", steps), ["rn=1", "cm-"]);
    let steps = lines(separated_list1(tag(","), is_not(",")));
    assert_eq!(read("a,b\r\nc\n", steps), [vec!["a", "b"], vec!["c"]]);
    assert_eq!(read("a: x y\nb: z\n", lines(preceded((name, mark(":")), rest))), [" x y", " z"]);
    assert_eq!(read("ab\ncd", lines(many1(anychar))), [['a', 'b'], ['c', 'd']]);
    assert_eq!(read("1 2\n3", lines(separated_list1(multispace1, number::<u8>))).len(), 2);
    assert_eq!(read("a\nb", lines(terminated(name, multispace0))), ["a", "b"]);
}

#[test]
fn a_greedy_rule_stops_there_even_if_a_line_end_may_follow_it() {
    assert_eq!(read("a x\nb\n", lines(terminated(rest, opt(line_ending)))), ["a x", "b"]);
    let steps = terminated(separated(mark(","), is_not(",")), alt((line_ending, eof)));
    assert_eq!(read("a,b\nc\n", lines(steps)), [vec!["a", "b"], vec!["c"]]);
}

#[test]
fn a_greedy_rule_does_not_mend_a_bad_line_with_the_next() {
    let text = "abc\nd: 1\n";
    assert_eq!(fault(text, lines((is_not(":"), mark(":"), rest))), "1:4 `:`");
    assert!(fault(text, lines((is_not(":"), tag(":"), rest))).starts_with("1:4 "));
    assert!(fault(text, lines((take_until(":"), rest))).starts_with("1:1 "));
    assert_eq!(fault(text, lines((is_not(" "), gap, number::<u8>))), "1:4 a number");
    let short = verify(is_not(":"), |text: &str| text.len() < 20);
    assert!(fault(text, lines((short, tag(":"), rest))).starts_with("1:4 "));
    assert!(fault("A\nB\n", lines((anychar, anychar, anychar))).starts_with("1:2 "));
    assert!(fault("a:\nb: 1", lines((name, mark(":"), is_not(",")))).starts_with("1:3 "));
    let letters = take_while(|c: char| !c.is_ascii_digit());
    assert_eq!(fault(text, lines((letters, number::<u8>))), "1:4 a number");
    assert!(fault(text, lines((take(4_u8), rest))).starts_with("1:1 "));
    assert!(fault("A\nB\n", lines((anychar, anychar))).starts_with("1:2 "));
}

#[test]
fn a_rule_may_read_a_line_end_on_purpose() {
    let (text, pairs) = ("a\n1\nb\n2\n", [("a", 1), ("b", 2)]);
    assert_eq!(read(text, lines(separated_pair(name, line_ending, number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, newline, number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, char('\n'), number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, mark("\n"), number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, tag("\n"), number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, one_of(":\n"), number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, multispace0, number))), pairs);
    assert_eq!(read(text, lines(separated_pair(name, multispace1, number))), pairs);
    assert_eq!(read(text, lines(separated_pair(not_line_ending, tag("\n"), number))), pairs);
    assert_eq!(read(text, lines((line(name), line(number)))), pairs);
    assert_eq!(read("a:\n 1\nb:\n 2", lines(separated_pair(name, tag(":\n "), number))), pairs);
    let rows = [("a", vec![1]), ("b", vec![2])];
    assert_eq!(read(text, lines((line(name), numbers::<u8>))), rows);
    assert_eq!(read(text, lines(separated_pair(name, opt(line_ending), numbers::<u8>))), rows);
    assert_eq!(read("a\nxy;", lines((name, multispace0, is_not(";"), tag(";"))))[0].2, "xy");
    assert_eq!(read("a\nxy", lines((name, tag("\n"), tag("xy")))).len(), 1);
    assert_eq!(read("a\n xy", lines((name, tag("\n xy")))).len(), 1);
    let digit = not_line_ending.map(|line: &str| line.parse::<u8>().unwrap());
    assert_eq!(read("1\na\n", lines(separated_pair(digit, tag("\n"), name))), [(1, "a")]);
    assert_eq!(read("a b\nc\n", lines(take_until("\n"))), ["a b", "c"]);
    assert_eq!(read("a\r\nb\n", lines(terminated(name, line_ending))), ["a", "b"]);
    assert_eq!(read("a: \nb: 1", lines((name, tag(": "), numbers::<u8>))).len(), 2);
}

#[test]
fn a_record_of_several_lines_ends_with_its_last() {
    let notes = lines(preceded((name, line_ending), rest));
    assert_eq!(read("a\nx y\nb\nz\n", notes), ["x y", "z"]);
    let column = "1\n".repeat(100);
    let text = format!("{column}\n2\n3\n");
    let columns = read(&text, lines(separated_list1(line_ending, number::<u8>)));
    assert_eq!(columns, [vec![1; 100], vec![2, 3]]);
    let maps = read("a\n..\n..\n\nb\n#\n", lines((line(name), grid("a tile", Some))));
    assert_eq!(maps.iter().map(|(_, map)| map.height()).collect_vec(), [2, 1]);
    assert_eq!(fault("a\n1\nb\nx", lines((name, line_ending, number::<u8>))), "4:1 a number");
}

#[test]
fn noms_rules_for_a_run_that_may_be_empty_work_at_a_lines_end() {
    assert_eq!(read("a1\nb22 \nc\n", lines(recognize((alpha1, digit0)))), ["a1", "b22", "c"]);
    assert_eq!(read("ab\ncd e\n", lines((alpha0, rest))), [("ab", ""), ("cd", " e")]);
    assert_eq!(read("ab\n1\n", lines(separated_pair(alpha0, line_ending, number))), [("ab", 1)]);
    assert_eq!(fault("ab\nc:", lines((alpha0, mark(":")))), "1:3 `:`");
    let mut names = HashSet::new();
    let new_names = lines(check("a new name", alpha0, move |&name| names.insert(name)));
    assert_eq!(fault("a\nb\na\n", new_names), "3:1 a new name");
}

#[test]
fn a_rule_with_state_sees_a_line_once() {
    let mut seen = vec![];
    read("a b\nc \n\nd", lines(rest.map(|line| seen.push(line))));
    assert_eq!(seen, ["a b", "c", "d"]);
}

#[test]
fn a_condition_with_state_holds_in_a_record_of_several_lines() {
    let records = || {
        let mut names = HashSet::new();
        let new_name = check("a new name", name, move |&name| names.insert(name));
        lines(separated_pair(new_name, multispace0, number::<u8>))
    };
    assert_eq!(read("a\n1\nb\n2", records()), [("a", 1), ("b", 2)]);
    assert_eq!(fault("a\n1\na\n2", records()), "3:1 a new name");
    let pairs = || lines(check("two", separated(line_ending, name), |names| names.len() == 2));
    assert_eq!(read("a\nb\n\nc\nd", pairs()).len(), 2);
    assert_eq!(fault("a\nb\n\nc\n\nd", pairs()), "4:1 two");
}

#[test]
fn a_condition_is_neither_skipped_nor_fooled_by_a_second_try() {
    let is_short = |text: &&str| text.len() < 3;
    let before_line_end = check("short", terminated(name, peek(line_ending)), is_short);
    assert_eq!(fault("long\n", lines(before_line_end)), "1:1 short");
    assert_eq!(fault("long\n", lines(check("short", take_until("\n"), is_short))), "1:1 short");
    let greedy = check("short", terminated(rest, opt(line_ending)), is_short);
    assert_eq!(fault("ok\nlong\nok", lines(greedy)), "2:1 short");
    let records = || {
        let mut names = HashSet::new();
        let record = (name, opt(preceded(line_ending, number::<u8>)));
        lines(check("a new name", record, move |&(name, _)| names.insert(name)))
    };
    assert_eq!(read("a\n1\nb\nc\n", records()), [("a", Some(1)), ("b", None), ("c", None)]);
    assert_eq!(fault("a\n1\na\nb", records()), "3:1 a new name");
    assert_eq!(fault("a\n1\na", records()), "3:1 a new name");
}

#[test]
fn the_text_that_a_rule_is_shown_grows_with_the_input_and_no_faster() {
    let shown = Cell::new(0);
    let text = "a\n".repeat(2000);
    let watch = |input| {
        shown.set(shown.get() + str::len(input));
        Ok((input, ()))
    };
    read(&text, lines((watch, rest)));
    read(&text, many1(line((watch, is_not(",")))));
    read(&text, lines((watch, name, line_ending, name)));
    read(&text, lines((watch, separated(line_ending, name))));
    assert!(shown.get() < 10 * text.len(), "{}", shown.get());
}

#[test]
fn lines_within_lines_take_few_tries() {
    thread_local!(static TRIES: Cell<usize> = const { Cell::new(0) });
    fn chain(input: &str) -> IResult<&str, usize> {
        TRIES.set(TRIES.get() + 1);
        line(preceded(name, opt(chain))).map(|below| below.unwrap_or(0) + 1).parse(input)
    }
    assert_eq!(read(&"a\n".repeat(12), chain), 12);
    assert!(TRIES.get() < 1000, "{}", TRIES.get());
}

#[test]
fn no_row_or_block_comes_of_nothing() {
    let row = || numbers::<u8>;
    assert_eq!(fault("head\n", (line(name), lines(row()))), "2:1 another line");
    assert_eq!(fault("1 2\n", (line(row()), line(row()))), "2:1 another line");
    assert_eq!(fault("1\n\n", (block(row()), block(row()))), "3:1 another block");
    assert_eq!(fault(" ", raw_lines(rest)), "1:2 another line");
    assert_eq!(fault("a\n", (block(name), block(name))), "2:1 a name");
    assert_eq!(read("1 2\n3 4\n", many1(line(row()))), [[1, 2], [3, 4]]);
    assert_eq!(read("1 2\n\n3 4\n", many1(block(row()))), [[1, 2], [3, 4]]);
    assert_eq!(read("head\n", (line(name), opt(lines(row())))), ("head", None));
}

#[test]
fn raw_lines_keep_their_columns() {
    let drawing = (line(name), block(raw_lines(rest)), line(name));
    let (_, rows, _) = read("top\n    [Q]    \r\n[Z]\n\nend", drawing);
    assert_eq!(rows, ["    [Q]    ", "[Z]"]);
}

#[test]
fn a_block_is_read_in_full_and_placed_in_the_whole_text() {
    assert_eq!(fault("1\n \n2\n3\n", blocks(number::<u8>)), "4:1 a blank line");
    assert_eq!(read("\n a\n b\n\n", block(rest)), " a\n b\n");
}

#[test]
fn a_grid_keeps_leading_spaces_and_letter_case() {
    assert_eq!(read("  a\r\nA #\r\n", grid("a tile", Some)).to_string(), "  a\nA #");
}

#[test]
fn a_grid_is_a_rectangle_of_known_cells() {
    let digits = || grid("a digit", |c| c.to_digit(10));
    assert_eq!(read("12 \n34\t\n", digits()).width(), 2);
    assert_eq!(fault("12\n345", digits()), "2:3 a row as long as the first");
    assert_eq!(fault("12\n3x", digits()), "2:2 a digit");
    assert_eq!(fault("12\n\n34", digits()), "3:1 the end of the input");
    assert_eq!(fault("", digits()), "1:1 a digit");
}

#[test]
fn a_padded_grid_is_as_wide_as_its_longest_row_within_a_limit() {
    let tiles = || padded_grid("a tile", Some, '_');
    assert_eq!(read(" a\nbcd\ne", tiles()).to_string(), " a_\nbcd\ne__");
    let huge = "x".repeat(40_000) + &"\nx".repeat(40_000);
    assert_eq!(fault(&huge, tiles()), "1:1 a grid of at most 2^30 cells");
}
