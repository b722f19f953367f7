//! Lines and blocks.

use aoc_common::prelude::*;
use nom::bytes::complete::{take, take_until, take_while};
use nom::character::complete::{multispace1, newline};
use nom::combinator::{eof, verify};
use nom::multi::separated_list1;

use crate::{fault, read, shown};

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
fn a_short_line_borrows_nothing_from_the_next() {
    let pairs = lines(separated_pair(number::<u8>, multispace0, number::<u8>));
    assert_eq!(fault("1 2\n3\n4\n", pairs), "2:2 a number");
}

#[test]
fn a_rule_runs_once_on_each_line() {
    let counter = || {
        let mut counts = 1..;
        terminated(name.map(move |_| counts.next().unwrap()), opt(line_ending))
    };
    assert_eq!(read("a\nb\nc\n", lines(counter())), [1, 2, 3]);
    assert_eq!(read("a\nb\nc\n", raw_lines(counter())), [1, 2, 3]);
    assert_eq!(read("a\nb\nc\n", many1(line(counter()))), [1, 2, 3]);
    let mut names = HashSet::new();
    let new_names = lines(check("a new name", name, move |&name| names.insert(name)));
    assert_eq!(fault("a\nb\na\n", new_names), "3:1 a new name");
}

#[test]
fn the_last_line_end_makes_no_difference() {
    for end in ["", "\n", "\r\n", "\n\n", "\n  \n "] {
        let text = format!("rn=1,cm-{end}");
        assert_eq!(read(&text, separated(mark(","), is_not(","))), ["rn=1", "cm-"]);
        assert_eq!(read(&text, rest), "rn=1,cm-");
        assert_eq!(read(&format!("a\r\nb\r\n\r\nc{end}"), blocks(rest)), ["a\r\nb", "c"]);
        assert_eq!(read(&format!("a {end}"), terminated(name, multispace0)), "a");
    }
}

#[test]
fn a_rule_that_wants_the_last_line_end_is_told_what_to_use() {
    for error in [
        shown("a\nb\n", |it| all(it, many1(terminated(name, line_ending)))),
        shown("a\n\nb\n", |it| all(it, blocks(terminated(name, tag("\n"))))),
        shown("a\nb\n", |it| all(it, records(terminated(name, newline)))),
    ] {
        assert!(error.contains("use `lines`, or `opt(line_ending)`"), "{error}");
    }
}

#[test]
fn a_run_at_the_end_of_a_text_is_kept_or_the_cure_is_named() {
    use nom::combinator::{consumed, recognize};

    let code = || recognize((alpha1, digit0));
    assert_eq!(read("a1\nb22 \nc\n", lines(code())), ["a1", "b22", "c"]);
    assert_eq!(read("ab", consumed((alphanumeric0, hex_digit0))).0, "ab");
    assert_eq!(fault("ab\nc:", lines((alpha0, mark(":")))), "1:3 `:`");

    let noms = || (alpha1, nom::character::complete::digit0);
    assert_eq!(read("a1\nb2", lines(parse::recognize(noms()))), ["a1", "b2"]);
    for error in [
        fault("a1", recognize(noms())),
        fault("a1\n", consumed(noms())),
        fault("a1\nb\n", lines(recognize(noms()))),
        fault("a1\n\nb\n", blocks(recognize(noms()))),
        fault("a1\n", records(recognize(noms()))),
        fault("a1\n", separated(gap, recognize(noms()))),
        fault("a1\n", pattern("{} ", (recognize(noms()),))),
        fault("a1\n", among_noise(recognize(noms()))),
    ] {
        assert!(error.starts_with("1:2 the prelude's `alpha0`, `digit0`"), "{error}");
    }
    // A rule of the user's own may leave any empty text as its rest.
    assert_eq!(read("ab\nc", lines(|line: &'static str| Ok(("", line)))), ["ab", "c"]);
}

#[test]
fn noms_rules_know_that_no_more_text_will_come() {
    let letters = || nom::bytes::take_while1(char::is_alphabetic);
    assert_eq!(read("ab\ncd\n", lines(letters())), ["ab", "cd"]);
    assert_eq!(read("ab\n\ncd", blocks(check("", token(letters()), |_| true))), ["ab", "cd"]);
    assert_eq!(read("ab", records(recognize(letters()))), ["ab"]);
    assert_eq!(read("1 ab", among_noise(letters())), ["ab"]);
    assert_eq!(read("= a,b", pattern("= {}", (separated(mark(","), letters()),))), ["a", "b"]);
    assert_eq!(read("= a", after("=", exactly(many1(token(letters()))))), ["a"]);

    let streaming = lines(|line| letters().parse(line));
    assert!(fault("ab\ncd\n", streaming).starts_with("1:3 a rule from nom's `complete` modules"));
}

#[test]
fn no_row_or_block_comes_of_nothing() {
    let row = || numbers::<u8>;
    assert_eq!(fault("head\n", (line(name), lines(row()))), "1:5 another line");
    assert_eq!(fault("1 2\n", (line(row()), line(row()))), "1:4 a number or another line");
    assert_eq!(fault("1\n\n", (block(row()), block(row()))), "1:2 a number or another block");
    assert_eq!(fault(" ", raw_lines(rest)), "1:2 another line");
    assert_eq!(fault("a\n", (block(name), block(name))), "1:2 another block");
    assert_eq!(read("1 2\n3 4\n", many1(line(row()))), [[1, 2], [3, 4]]);
    assert_eq!(read("1 2\n\n3 4\n", many1(block(row()))), [[1, 2], [3, 4]]);
    assert_eq!(read("head\n", (line(name), opt(lines(row())))), ("head", None));
}

#[test]
fn a_block_is_read_in_full_and_placed_in_the_whole_text() {
    assert_eq!(fault("1\n \n2\n3\n", blocks(number::<u8>)), "4:1 a blank line");
    assert_eq!(read("\n a\n b\n\n", block(rest)), " a\n b");
}

#[test]
fn one_line_of_items_reads_the_same_however_it_was_saved() {
    for text in ["ab=3,c-", "ab=3,c- \n", "\n  ab=3,c-\t\r\n\r\n", "ab=3,c-\u{a0}"] {
        assert_eq!(read(text, line(separated(mark(","), is_not(",")))), ["ab=3", "c-"], "{text:?}");
    }
}

#[test]
fn a_line_inside_and_then_reads_the_whole_field() {
    let fields = || lines(many1(non_blank.and_then(line(pattern("{}:{}", (name, number::<u8>))))));
    assert_eq!(read("age:19 size:7", fields()), [[("age", 19), ("size", 7)]]);
    assert_eq!(fault("age:19x7", fields()), "1:7 the end of the line");
    assert_eq!(fault("size:7 age:19x7 id:1", fields()), "1:14 the end of the line");
    assert_eq!(fault("age: 19", fields()), "1:5 a number");
}
