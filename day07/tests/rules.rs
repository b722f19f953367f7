//! The rules that the worked example does not exercise.

use std::collections::HashMap;

use day07::HandType::{self, *};
use day07::{Hand, Rules, parse, part1, part2};
use insta::assert_snapshot;
use itertools::Itertools;

const LABELS: &str = "23456789TJQKA";

fn hand(cards: &str) -> Hand {
    parse(&format!("{cards} 1")).unwrap()[0]
}

fn assert_ascending(rules: Rules, hands: &str) {
    for (weaker, stronger) in hands.split(' ').map(hand).tuple_windows() {
        assert!(weaker.strength(rules) < stronger.strength(rules), "{weaker} < {stronger}");
    }
}

fn type_by_groups(cards: &str) -> HandType {
    match cards.chars().counts().into_values().sorted().collect_vec()[..] {
        [5] => FiveOfAKind,
        [1, 4] => FourOfAKind,
        [2, 3] => FullHouse,
        [1, 1, 3] => ThreeOfAKind,
        [1, 2, 2] => TwoPair,
        [1, 1, 1, 2] => OnePair,
        _ => HighCard,
    }
}

/// Tries every card for every joker, each apart from the others.
fn best_type(cards: &str, known: &mut HashMap<String, HandType>) -> HandType {
    let sorted: String = cards.chars().sorted().collect();
    if let Some(&best) = known.get(&sorted) {
        return best;
    }
    let stand_ins = LABELS.chars().filter(|&label| label != 'J' && cards.contains('J'));
    let tries =
        stand_ins.map(|label| best_type(&cards.replacen('J', &label.to_string(), 1), known));
    let best = tries.fold(type_by_groups(cards), HandType::max);
    known.insert(sorted, best);
    best
}

#[test]
fn every_hand_has_its_best_type() {
    let (mut known, mut count) = (HashMap::new(), 0);
    for cards in (0..5).map(|_| LABELS.chars()).multi_cartesian_product().map(String::from_iter) {
        let hand = hand(&cards);
        assert_eq!(hand.to_string(), cards);
        assert_eq!(hand.hand_type(Rules::Jacks), type_by_groups(&cards), "{cards}");
        assert_eq!(hand.hand_type(Rules::Jokers), best_type(&cards, &mut known), "{cards}");
        count += 1;
    }
    assert_eq!(count, 13_u32.pow(5));
}

#[test]
fn type_counts_before_cards() {
    assert_ascending(Rules::Jacks, "AKQT9 KKQT9 QQTT9 TTT98 99988 88887 22222");
}

#[test]
fn ties_are_broken_from_the_left_and_not_as_in_poker() {
    assert_ascending(Rules::Jacks, "2AAAA 33332 33334 43333");
}

#[test]
fn a_jack_stands_between_ten_and_queen_and_a_joker_below_two() {
    assert_ascending(Rules::Jacks, "22222 TTTTT JJJJJ QQQQQ");
    assert_ascending(Rules::Jokers, "AAAAK JJJJJ JJJJ2 JAAAA 2JJJJ 22222");
}

#[test]
fn equal_hands_keep_their_order() {
    let hands = parse("AAAAA 100\nAAAAA 1\nAAAAA 10").unwrap();
    assert_eq!((part1(&hands).unwrap(), part2(&hands).unwrap()), (132, 132));
}

#[test]
fn the_largest_bids_are_exact() {
    let hands = parse(&"23456 4294967295\n".repeat(100_000)).unwrap();
    assert_eq!(part1(&hands).unwrap(), 4_294_967_295 * 5_000_050_000);
}

#[test]
fn faults_are_named_in_the_puzzles_words() {
    let faults = [
        "32T3 765",
        "32T3KK 765",
        "3210K 765",
        "32T3K",
        "32T3K765",
        "32T3K 7 65",
        "32T3K 4294967296",
    ];
    assert_snapshot!(faults.map(|text| parse(text).unwrap_err().to_string()).join("\n"), @"
    line 1, column 5: expected a card: 2 to 9, T, J, Q, K or A
    line 1, column 6: expected a space after five cards
    line 1, column 3: expected a card: 2 to 9, T, J, Q, K or A
    line 1, column 6: expected a bid
    line 1, column 6: expected a space after five cards
    line 1, column 9: expected the end of the line
    line 1, column 7: expected a number in the range 0 to 4294967295
    ");
}
