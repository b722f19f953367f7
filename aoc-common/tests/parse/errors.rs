//! Where an error points, and what it says.

use aoc_common::prelude::*;
use nom::bytes::complete::{is_a, take, take_until, take_while1};
use nom::character::complete::{char, digit1, hex_digit1, none_of, satisfy};
use nom::combinator::{eof, fail, not, verify};
use nom::multi::{count, separated_list1};

use crate::{fault, read, shown};

#[test]
fn positions_count_characters_and_every_kind_of_line_end() {
    assert_eq!(fault("\u{feff}1\r\n2\r3\n\u{a0}\u{a0}x", lines(number::<u8>)), "4:3 a number");
}

#[test]
fn the_furthest_failure_is_reported_though_a_rule_backed_out_of_it() {
    let condition = opt((name, one_of("<>"), number::<u32>, mark(":")));
    assert_eq!(fault("a<2006;qkq", (condition, name)), "1:7 `:`");
    let pair = || (number::<u8>, mark(","), number::<u8>);
    assert_eq!(fault("1,2 3,x", lines(many1(pair()))), "1:7 a number");
    assert_eq!(fault("1,2\n3,x", many0(line(pair()))), "2:3 a number");
    assert_eq!(fault("1,2;3", separated_list1(mark(";"), pair())), "1:6 `,`");
    assert_eq!(
        fault("go far", alt(((word("go"), pair()).map(drop), word("stop")))),
        "1:4 a number"
    );
}

#[test]
fn everything_that_could_have_come_is_named_once() {
    assert_eq!(fault("add", alt((word("noop"), word("addx")))), "1:1 `noop` or `addx`");
    assert_eq!(fault("x2 50", lines(numbers::<u32>)), "1:1 a number");
    assert_eq!(fault("2 x", lines(numbers::<u32>)), "1:3 a number or the end of the line");
    assert_eq!(fault("3 -4", lines(numbers::<u32>)), "1:3 a number that is not negative");
    let list = lines(separated(mark(";"), separated(mark(","), name)));
    assert_eq!(fault("a b", list), "1:3 `,`, `;` or the end of the line");
    assert_eq!(fault("?", alt(((name, gap), (name, mark("="))))), "1:1 a name");
}

#[test]
fn a_context_stands_for_its_own_rule_alone() {
    let step = || context("a step", alt((word("go"), word("stop"))));
    assert_eq!(fault("wait", step()), "1:1 a step");
    assert_eq!(fault("wait", alt((mark("#"), step()))), "1:1 `#` or a step");
}

#[test]
fn a_refused_value_is_blamed_and_not_what_ended_it() {
    let rising = || verify(numbers::<u8>, |row: &[u8]| row.is_sorted());
    assert_eq!(fault("2 1", rising()), "1:1 a valid value");
    assert_eq!(fault("1\n2 1", lines(context("a rising row", rising()))), "2:1 a rising row");
    assert_eq!(fault("1 2", check("one", numbers::<u8>, |row| row.len() == 1)), "1:1 one");
}

#[test]
fn a_parse_within_a_parse_leaves_no_trace() {
    let inner = name.map(|_| all(&String::from("1 x"), numbers::<u8>).is_ok());
    assert_eq!(fault("a 1;", (opt((name, number::<u8>, mark(":"))), inner)), "1:4 `:`");
    assert_eq!(read("1", number::<u8>), 1);
}

#[test]
fn noms_own_parsers_say_what_they_expect_in_plain_words() {
    let characters = "1:1 one of the characters allowed here";
    assert_eq!(fault("#1", (mark("#"), alpha1)), "1:2 a letter");
    assert_eq!(fault("?", alt((digit1, hex_digit1))), "1:1 a digit or a hexadecimal digit");
    assert_eq!(fault("?", count(char('x'), 2)), "1:1 `x`");
    assert_eq!(fault("?", alt((one_of("a"), none_of("?"), satisfy(|_| false)))), characters);
    assert_eq!(fault("?", alt((is_a("a"), is_not("?"), take_while1(|_| false)))), characters);
    assert_eq!(fault("?", tag("a")), "1:1 the fixed text that belongs here");
    assert_eq!(fault("?", take_until("a")), "1:1 text that ends with its delimiter");
    assert_eq!(fault("?", alt((take(2_u8), eof))), "1:1 text of another length");
    assert_eq!(fault("?", not(tag("?"))), "1:1 a valid value");
    assert_eq!(fault("?", fail::<_, (), _>()), "1:1 something else");
    assert_eq!(fault("?", many0(numbers::<u8>)), "1:1 a number or an item that is not empty");
}

#[test]
fn debug_output_shows_no_address() {
    assert_eq!(format!("{:?}", name("?")), r#"Err(Error(Mismatch { expected: "a name" }))"#);
    let error: ParseError = all("?", name).unwrap_err().downcast().unwrap();
    assert_eq!(format!("{error:?}"), "ParseError(line 1, column 1: expected a name)");
}

#[test]
fn the_end_of_a_piece_is_not_taken_for_the_end_of_the_line() {
    let n = number::<u8>;
    let list = is_not(":").and_then(separated(mark(","), n));
    assert_eq!(fault("3,4: ? 2\n", lines((list, mark(":"), name, n))), "1:6 a name");
    assert_eq!(fault("3: a\n", lines((is_not(":").and_then((n, mark(","))), rest))), "1:2 `,`");
}

#[test]
fn a_mark_in_a_pattern_is_blamed_and_not_the_space_before_it() {
    assert_eq!(fault("8E | 1", pattern("{} | {}", [number::<u8>; 2])), "1:2 `|`");
}

#[test]
fn the_help_names_the_cure_for_a_slip_in_the_grammar() {
    let doubled = shown("{7}", |text| all(text, pattern("{{{}}}", number::<u8>)));
    assert!(doubled.contains("write any other brace once"), "{doubled}");
    let tail = shown("1\n\nb: 2", |text| all(text, (block(name), after("b:", name))));
    assert!(tail.contains("put its rule into `line` or `block`"), "{tail}");
    let cut_short = shown("a\n\nb\nc", |text| all(text, blocks((line(name), line(name)))));
    assert!(!cut_short.contains("help"), "{cut_short}");
}

#[test]
fn a_test_shows_a_fault_once_with_the_days_own_context() {
    insta::assert_snapshot!(shown("1 x", |text| all(text, (name, gap, digit1)).context("in the map")), @"
    the worked example: line 1, column 3: expected a digit
     --> the worked example:1:3
      |
    1 | 1 x
      |   ^ in the map
    ");
}

#[test]
fn a_missing_item_ends_the_parse_where_noms_list_backs_out() {
    let n = number::<u8>;
    assert_eq!(fault("1,2 3,x", among_noise(separated(mark(","), n))), "1:7 a number");
    assert_eq!(fault("1, 2", among_noise(separated(mark(","), n))), "1:3 a number");
    assert_eq!(fault("1,x", (opt(separated(mark(","), n)), rest)), "1:3 a number");
    assert_eq!(read("1,2 3,x", among_noise(separated_list1(mark(","), n))), [vec![1, 2], vec![3]]);
}

#[test]
fn a_pattern_that_ends_in_a_letter_refuses_another_where_a_mark_does_not() {
    let n = number::<u8>;
    assert_eq!(fault("3xa", (pattern("{}x", n), name)), "1:3 a space");
    assert_eq!(read("3xa", (terminated(n, mark("x")), name)), (3, "a"));
}
