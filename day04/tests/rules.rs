//! The rules that the worked example does not exercise.

use day04::{Scratchcard, copies, parse, part1, part2};
use insta::assert_snapshot;

fn matches(card: &str) -> usize {
    parse(card).unwrap()[0].matches
}

fn table(matches: impl IntoIterator<Item = usize>) -> Vec<Scratchcard> {
    (1..).zip(matches).map(|(number, matches)| Scratchcard { number, matches }).collect()
}

#[test]
fn each_side_is_a_set_of_any_size() {
    assert_eq!(matches("Card 1: 5 5 6 | 5 5 5 7"), 1);
    assert_eq!(matches("Card 1: | 5"), 0);
    assert_eq!(matches("Card 1: 0 127 128 4294967295 | 4294967295 128 128 127 0"), 4);
}

#[test]
fn only_whole_numbers_match_and_the_cards_own_is_none_of_them() {
    assert_eq!(matches("Card 7: 1 23 64 | 7 11 2 3 0 192"), 0);
    assert_eq!(matches("Card 7: 10 20 30 40 501 | 50 1"), 0);
}

#[test]
fn points_are_exact_up_to_128_bits() {
    assert_eq!(part1(&table(0..=128)).unwrap(), u128::MAX);
    assert_snapshot!(part1(&table([128, 128])).unwrap_err(), @"the answer is too large for 128 bits");
    assert_snapshot!(part1(&table([129])).unwrap_err(), @"card 1's score is too large for 128 bits");
}

#[test]
fn copies_are_exact_up_to_128_bits() {
    // Each card wins all those after it, which doubles the copies from card to card.
    assert_eq!(part2(&table((0..128).rev())).unwrap(), u128::MAX);
    assert_snapshot!(part2(&table((0..128).rev().chain([0]))).unwrap_err(), @"the answer is too large for 128 bits");
    assert_snapshot!(part2(&table((0..300).rev())).unwrap_err(), @"the answer is too large for 128 bits");
}

#[test]
fn every_copy_wins() {
    assert_eq!(copies(&table([1, 1, 1, 0, 0])).unwrap(), [1, 2, 3, 4, 1]);
}

#[test]
fn a_broken_table_fails_part_2_only() {
    let gap = parse("Card 4: 1 | 1\nCard 6: 1 | 2").unwrap();
    let cut_short = table([1, 1]);
    assert_eq!((part1(&gap).unwrap(), part1(&cut_short).unwrap()), (1, 2));
    assert_snapshot!(part2(&gap).unwrap_err(), @"card 6 follows card 4: was a line lost, moved or pasted twice?");
    assert_snapshot!(part2(&cut_short).unwrap_err(), @"card 2 wins cards past the end of the table: was the paste cut short?");
}

#[test]
fn card_numbers_do_not_wrap() {
    assert!(part2(&parse("Card 4294967295: |\nCard 0: |").unwrap()).is_err());
}

#[test]
fn faults_are_named_in_the_puzzles_words() {
    let faults = [
        "Card 1: 41 48 83 86 17",
        "Card 1: 41 48 8E 86 17 | 83",
        "Card 1: 41 | 83 | 86",
        "Card 1: 41 | 83 Card 2: 1 | 2",
        "Card 1: 41 | 4294967296",
        "Game 1: 41 | 83",
    ];
    assert_snapshot!(faults.map(|text| parse(text).unwrap_err().to_string()).join("\n"), @"
    line 1, column 23: expected a number or `|`
    line 1, column 16: expected a number or `|`
    line 1, column 17: expected a number or the end of the line
    line 1, column 17: expected a number or the end of the line
    line 1, column 14: expected a number in the range 0 to 4294967295
    line 1, column 1: expected `Card`
    ");
}
