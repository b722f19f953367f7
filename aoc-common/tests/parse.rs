//! The edges of the parsing helpers, and their fast paths against their plain meaning.

use std::collections::BTreeSet;

use aoc_common::NumberSet;
use aoc_common::parse::{self, ParseError, Rule, all, block, blocks, grid, keyword, lines, mark};
use aoc_common::parse::{characters, name, number, number_set, numbers, separated, word};
use nom::branch::alt;
use nom::character::complete::alpha1;
use nom::combinator::{opt, rest};
use nom::{Parser, error::context};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn fault<'a, O>(text: &'a str, rule: impl Rule<'a, O>) -> String {
    let error: ParseError = all(text, rule).err().expect("a fault").downcast().unwrap();
    format!("{}:{} {}", error.line, error.column, error.expected)
}

#[test]
fn numbers_reach_the_limits_of_their_type_and_no_further() {
    assert_eq!(all("-128 +127 007", numbers::<i8>).unwrap(), [-128, 127, 7]);
    assert_eq!(all(&u128::MAX.to_string(), number::<u128>).unwrap(), u128::MAX);
    assert_eq!(fault("1 128 2", numbers::<i8>), "1:3 a number in the range -128 to 127");
    assert_eq!(fault("-1", number::<u32>), "1:1 a number");
}

#[test]
fn numbers_in_a_row_may_not_touch() {
    assert_eq!(fault("1-2", numbers::<i8>), "1:2 the end of the input");
}

#[test]
fn positions_count_characters_and_every_kind_of_line_end() {
    assert_eq!(fault("\u{feff}1\r\n2\r3\n\u{a0}\u{a0}x", lines(number::<u8>)), "4:3 a number");
}

#[test]
fn the_branch_that_got_furthest_is_reported() {
    let step = || alt(((word("go"), number::<u8>).map(drop), word("stop")));
    assert_eq!(fault("go far", step()), "1:4 a number");
    assert_eq!(fault("wait", context("`go` or `stop`", step())), "1:1 `go` or `stop`");
}

#[test]
fn noms_own_parsers_say_what_they_expect() {
    assert_eq!(fault("#1", (mark("#"), alpha1)), "1:2 a letter");
}

#[test]
fn a_block_is_read_in_full_and_placed_in_the_whole_text() {
    assert_eq!(fault("1\n \n2\n3\n", blocks(number::<u8>)), "4:1 a blank line");
    assert_eq!(fault("a\n", (block(name), block(name))), "2:1 a name");
    assert_eq!(all("\n a\n b\n\n", block(rest)).unwrap(), " a\n b\n");
}

#[test]
fn a_grid_keeps_leading_spaces_and_letter_case() {
    let tiles = all("  a\r\nA #\r\n", grid("a tile", Some)).unwrap();
    assert_eq!(tiles.rows().map(String::from_iter).collect::<Vec<_>>(), ["  a", "A #"]);
}

#[test]
fn a_grid_is_a_rectangle_of_known_cells() {
    let digits = || grid("a digit", |c| c.to_digit(10));
    assert_eq!(all("12 \n34\t\n", digits()).unwrap().width(), 2);
    assert_eq!(fault("12\n345", digits()), "2:3 a row as long as the first");
    assert_eq!(fault("12\n3x", digits()), "2:2 a digit");
    assert_eq!(fault("12\n\n34", digits()), "3:1 the end of the input");
    assert_eq!(fault("", digits()), "1:1 a digit");
}

#[test]
fn a_run_of_characters_ends_at_a_blank_or_a_mark() {
    assert_eq!(all(" é# 7", (characters("any", Some), number)).unwrap(), (vec!['é', '#'], 7));
    let lights = || (mark("["), characters("a light", |c| ".#".find(c)), mark("]"));
    assert_eq!(all("[#.]", lights()).unwrap().1, [1, 0]);
    assert_eq!(fault("[]", lights()), "1:2 a light");
}

#[test]
fn rules_that_read_nothing_do_not_loop() {
    assert_eq!(
        fault("x", separated(opt(mark(",")), opt(number::<u8>))),
        "1:1 the end of the input"
    );
    assert_eq!(fault("x", lines(opt(number::<u8>))), "1:1 the end of the line");
    assert_eq!(fault("x", blocks(opt(number::<u8>))), "1:1 a blank line");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2023), cases: 4000, ..Default::default() })]

    #[test]
    fn a_number_is_its_leading_digits(text in "[0-9]{0,5}[0-9/: aé]{0,4}") {
        let start = text.trim_start();
        let (digits, after) = start.split_at(start.bytes().take_while(u8::is_ascii_digit).count());
        prop_assert_eq!(number::<u16>(&text).ok(), digits.parse().ok().map(|value| (after, value)));
    }

    #[test]
    fn a_set_holds_the_numbers_of_its_row(text in "( [ 0-9][0-9]){0,12}[0-9 \t|x\n\u{a0}]{0,3}( [ 0-9][0-9]){0,6}\n?") {
        let (rest, row) = numbers::<u32>(&text).unwrap();
        let (set_rest, set) = number_set(&text).unwrap();
        prop_assert_eq!(set_rest, rest);
        prop_assert!(row.iter().all(|&number| set.contains(number)));
        prop_assert_eq!(set.count_shared(&set), BTreeSet::from_iter(row).len());
    }

    #[test]
    fn a_keyword_is_the_first_word_that_matches(text in " ?(on|ON|one|off|of|on air|->)[a-zé1, ]{0,9}") {
        let words = ["on air", "on", "one", "off", "->"];
        let plain = words.into_iter().find_map(|known| Some((word(known).parse(&text).ok()?.0, known)));
        let found = keyword("a word", words.map(|known| (known, known))).parse(&text).ok();
        prop_assert_eq!(found, plain);
    }

    #[test]
    fn a_number_set_is_a_set(ours: BTreeSet<u8>, theirs: BTreeSet<u8>) {
        let set = |numbers: &BTreeSet<u8>| NumberSet::from_iter(numbers.iter().map(|&n| n.into()));
        prop_assert_eq!(set(&ours).count_shared(&set(&theirs)), (&ours & &theirs).len());
    }

    #[test]
    fn no_layout_panics(text in "[a1 \t\r\n\u{a0}é,]{0,20}") {
        let lists = all(&text, blocks(lines(separated(mark(","), name))));
        let names: Vec<&str> = text.split([' ', '\t', '\r', '\n', '\u{a0}', ',']).filter(|name| !name.is_empty()).collect();
        if let Ok(lists) = lists {
            prop_assert_eq!(lists.concat().concat(), names);
        }
        if let Ok(tiles) = parse::all(&text, grid("a tile", Some)) {
            prop_assert_eq!(tiles.points().count() as i64, tiles.width() * tiles.height());
        }
    }
}
