//! Numbers, words, text, lists and patterns.

use aoc_common::prelude::*;
use nom::character::complete::{char, space1};

use crate::{fault, read};

#[test]
fn numbers_reach_the_limits_of_their_type_and_no_further() {
    assert_eq!(read("-128 +127 007", numbers::<i8>), [-128, 127, 7]);
    assert_eq!(read(&u128::MAX.to_string(), number::<u128>), u128::MAX);
    assert_eq!(fault("1 128 2", numbers::<i8>), "1:3 a number in the range -128 to 127");
    assert_eq!(fault("-1", number::<u32>), "1:1 a number that is not negative");
}

#[test]
fn numbers_in_a_row_may_not_touch() {
    assert_eq!(fault("1-2", numbers::<i8>), "1:2 the end of the input");
    assert_eq!(fault("1-2", number_array::<i8, 2>(" ")), "1:2 a space");
}

#[test]
fn integers_are_found_whatever_stands_between() {
    assert_eq!(read("p=0,4 v=3,-3", integers::<i8>), [0, 4, 3, -3]);
    assert_eq!(read("-2-4 é-5--6 - 7 +8-", integers::<i8>), [-2, 4, -5, -6, 7, 8]);
    assert_eq!(read("a1\nnone\r\n2-3", lines(integers::<u8>)), [vec![1], vec![], vec![2, 3]]);
    assert_eq!(read("1 2\nx", (integers::<u8>, line(name))), (vec![1, 2], "x"));
}

#[test]
fn an_integer_that_does_not_fit_is_never_skipped() {
    assert_eq!(fault("1 x256", opt(integers::<u8>)), "1:4 a number in the range 0 to 255");
    assert_eq!(fault("1 x-2", opt(integers::<u8>)), "1:4 a number that is not negative");
}

#[test]
fn an_array_has_its_count_and_no_other() {
    let rows = || lines(number_array::<i8, 3>(","));
    assert_eq!(read("1, -2 ,3", rows()), [[1, -2, 3]]);
    assert_eq!(fault("1,2\n3,4,5", rows()), "1:4 `,`");
    assert_eq!(fault("1,2,3,4", rows()), "1:6 the end of the line");
    assert_eq!(read("1 \t2", number_array::<u8, 2>(" ")), [1, 2]);
    let pairs = many1(line(exactly::<u8, 2>(numbers)));
    assert_eq!(fault("1 2\n3 4 5", pairs), "2:1 2 items, not 3");
    assert_eq!(fault("1 x", exactly::<u8, 2>(numbers)), "1:3 a number");
    assert_eq!(fault("1\n", exactly::<u8, 2>(numbers)), "1:1 2 items, not 1");
}

#[test]
fn free_text_stays_on_its_line() {
    assert_eq!(read(" a b \t\r\nc", (rest_of_line, line(name))), ("a b", "c"));
    assert_eq!(read(" é b  -> c", (up_to("->"), mark("->"), name)).0, "é b");
    assert_eq!(fault("a b\n-> c", (up_to("->"), rest)), "1:4 `->`");
}

#[test]
fn recognized_text_starts_at_its_token() {
    assert_eq!(read("-> b", preceded(mark("->"), recognize(name))), "b");
    assert_eq!(read("a \t1, 2", (name, recognize(number_array::<u8, 2>(",")))).1, "1, 2");
}

#[test]
fn a_non_blank_run_ends_at_any_blank_or_line_end() {
    let text = "#b6\u{a0}é:1\t-\r\nx\n\ny";
    let fields = read(text, blocks(lines(many1(non_blank))));
    assert_eq!(fields, [vec![vec!["#b6", "é:1", "-"], vec!["x"]], vec![vec!["y"]]]);
    assert_eq!(fault("a \nb", (non_blank, non_blank)), "1:3 some text");
}

#[test]
fn the_exact_case_wins_when_both_are_listed() {
    let letters = lines(keyword("k", [("b", 1), ("B", 2)]));
    assert_eq!(read("b\nB\nb\nB\nb\nB\nb\nB\n", letters), [1, 2].repeat(4));
    let phrases = || keyword("k", [("go up", 1), ("go", 2), ("Go  up", 3)]);
    assert_eq!(read("go UP Go up go          ", many1(phrases())), [1, 3, 2]);
    assert_eq!(read("go UP", phrases()), 1);
}

#[test]
fn a_run_of_characters_ends_at_a_blank_or_a_mark() {
    assert_eq!(read(" é# 7", (characters("any", Some), number)), (vec!['é', '#'], 7));
    let lights = || (mark("["), characters("a light", |c| ".#".find(c)), mark("]"));
    assert_eq!(read("[#.]", lights()).1, [1, 0]);
    assert_eq!(fault("[]", lights()), "1:2 a light");
    assert_eq!(fault("[.?]", lights()), "1:3 a light or `]`");
    assert_eq!(fault("\n", character("any", Some)), "2:1 any");
}

#[test]
fn a_list_may_end_after_a_separator_that_cannot_be_seen() {
    assert_eq!(read("a b\nc d \n", lines(separated(gap, name))), [["a", "b"], ["c", "d"]]);
    assert_eq!(read("a b \n", separated(space1, name)), ["a", "b"]);
    assert_eq!(read("a b | c", (separated(gap, name), tag(" | c"))).0, ["a", "b"]);
    assert_eq!(read("a\nb\n", separated(line_ending, name)), ["a", "b"]);
    assert_eq!(read("a,b c", separated(opt(mark(",")), name)), ["a", "b", "c"]);
    assert_eq!(fault("a b,", opt(separated(opt(mark(",")), name))), "1:5 a name");
}

#[test]
fn an_empty_item_needs_a_separator_and_is_not_made_of_trailing_space() {
    assert_eq!(read(",a,,", separated(mark(","), alpha0)), ["", "a", "", ""]);
    assert_eq!(read("a\t\tb", separated(char('\t'), alpha0)), ["a", "", "b"]);
    assert_eq!(read("1 2 \n", separated(gap, opt(number::<u8>))), [Some(1), Some(2)]);
    assert_eq!(read("1 2\n3\n", separated(line_ending, numbers::<u8>)), [vec![1, 2], vec![3]]);
}

#[test]
fn a_line_end_can_separate_an_empty_item_and_trailing_space_cannot() {
    let items = |text| separated(one_of(" \n"), alpha0).parse(text).unwrap();
    assert_eq!(items("a\n\nb"), ("", vec!["a", "", "b"]));
    assert_eq!(items("a \nb"), (" \nb", vec!["a"]));
    assert_eq!(items("a\n"), ("\n", vec!["a"]));
    assert_eq!(read("a;", (separated(opt(mark(",")), alpha0), mark(";"))).0, ["a"]);
}

#[test]
fn a_list_has_at_least_one_item() {
    let list = || separated(mark(","), number::<u8>);
    assert_eq!(fault("[]", pattern("[{}]", (list(),))), "1:2 a number");
    assert_eq!(read("x", (opt(list()), name)), (None, "x"));
}

#[test]
fn a_list_that_may_be_empty_still_needs_an_item_after_each_separator() {
    let list = || delimited(mark("["), separated0(mark(","), number::<u8>), mark("]"));
    assert!(read("[ ]", list()).is_empty());
    assert_eq!(fault("[1,]", list()), "1:4 a number");
    assert_eq!(fault("[x]", list()), "1:2 a number or `]`");
}

#[test]
fn rules_that_read_nothing_do_not_loop() {
    let nothing = || opt(number::<u8>);
    let list = separated(opt(mark(",")), nothing());
    assert_eq!(fault("x", list), "1:1 a number, `,` or the end of the input");
    assert_eq!(fault("x", lines(nothing())), "1:1 a number");
    assert_eq!(fault("x", blocks(nothing())), "1:1 a number or a blank line");
    assert_eq!(read("x1", among_noise(nothing())), [Some(1)]);
}

#[test]
fn a_pattern_takes_any_blanks_but_keeps_words_apart() {
    let order = || pattern("move {} to ({}, {})", (name, number::<i8>, number::<i8>));
    assert_eq!(read("move\ta  to(1 ,-2 )", order()), ("a", 1, -2));
    assert_eq!(fault("movea to (1, 2)", order()), "1:5 a space");
    assert_eq!(fault("Move a to (1, 2)", order()), "1:1 `move`");
    assert_eq!(fault("move a to (1, 2", order()), "1:16 `)`");
    assert_eq!(fault("1-2", pattern("{} {}", [number::<i8>; 2])), "1:2 a space");
    assert_eq!(read("1-2", pattern("{} - {}", [number::<i8>; 2])), [1, 2]);
    assert_eq!(fault("gone", after("go", name)), "1:3 a space");
    assert_eq!(read("{x=1}", pattern("{x={}}", (number::<u8>,))), 1);
}

#[test]
fn a_pattern_may_span_lines() {
    let pair = || pattern("a={}\n\n  b={}", [number::<u8>; 2]);
    assert_eq!(read("a=1 \r\n\r\n\tb=2\na=3\nb=4", records(pair())), [[1, 2], [3, 4]]);
    assert_eq!(fault("a=1 b=2", pair()), "1:5 the end of the line");
    assert_eq!(fault("a=1\n\nb=2", blocks(pair())), "1:4 another line");
    let note = || records(pattern("{}\n{}", (name, rest_of_line)));
    assert_eq!(fault("a\nb\nc\n", note()), "3:2 another line");
    assert_eq!(fault("a\nb\nc", note()), "3:2 another line");
}

#[test]
#[should_panic = "\"{} {}\" needs a rule for each {}"]
fn a_pattern_needs_a_rule_for_each_hole() {
    let _ = pattern("{} {}", (name,));
}

#[test]
fn a_pattern_may_ignore_letter_case() {
    let game = pattern("Game {}:", number::<u8>).in_any_case();
    assert_eq!(read("Game 1:\nGAME  2:\ngame 3 :", lines(game)), [1, 2, 3]);
    assert_eq!(fault("Gate 1:", game), "1:1 `Game`");
}

#[test]
fn a_tab_between_holes_is_a_blank_like_any_other() {
    let row = lines(pattern("{}\t{}", (name, rest)));
    assert_eq!(read("a\tb\nc \t é", row), [("a", "b"), ("c", "é")]);
}

#[test]
fn the_longest_mark_wins_in_any_order() {
    for marks in ["<", "<=", "<=>", "x", "x+"].into_iter().permutations(5) {
        let any_mark =
            keyword("a mark", std::array::from_fn::<_, 5, _>(|it| (marks[it], marks[it])));
        assert_eq!(read("<= < <=> x+ x", many1(any_mark)), ["<=", "<", "<=>", "x+", "x"]);
    }
    assert_eq!(read("<=", keyword("a mark", [("<", 1), ("<=", 2)])), 2);
}

#[test]
fn a_keyword_needs_every_one_of_its_letters() {
    for text in ["\0\0\0", "r\0\0", "re", "rad", "bed"] {
        assert_eq!(fault(text, keyword("a colour", [("red", 1)])), "1:1 a colour", "{text:?}");
    }
}

static BASES: Alphabet = Alphabet::new("ACGT");

#[test]
fn a_symbol_is_its_place_in_the_alphabet_or_is_blamed() {
    assert_eq!(['A', 'c', 'T'].map(|base| BASES.place(base)), [0, 1, 3]);
    assert_eq!(fault("ACxT", symbols::<4>("a base", &BASES)), "1:3 a base");
}

#[test]
#[should_panic = "the character is not in the alphabet"]
fn a_character_outside_the_alphabet_has_no_place() {
    BASES.place('X');
}

#[test]
fn a_typographic_minus_is_never_dropped() {
    for minus in ['−', '–', '－'] {
        let text = format!("x {minus}3");
        assert_eq!(fault(&text, opt(integers::<i32>)), "1:3 a plain `-` before a number");
        assert_eq!(read(&format!("2{minus}4 {minus} 5"), integers::<i32>), [2, 4, 5]);
    }
}

#[test]
fn a_helper_that_takes_no_rule_can_be_used_twice() {
    assert_eq!(
        read("1,2 3,4", pattern("{} {}", [number_array::<u8, 2>(","); 2])),
        [[1, 2], [3, 4]]
    );
    let all =
        (word("a"), mark("-"), label::<u8>("b"), keyword("c", [("c", 0)]), up_to(";"), mark(";"));
    assert_eq!(read("a-b 1: c x; a-b 2: c y;", (all, all)).1.4, "y");
}
