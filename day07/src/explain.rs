use std::fmt;

use aoc_common::prelude::*;

use crate::HandType::{self, *};
use crate::{Hand, LABELS, Rules, ranks};

/// Each hand's type, rank and winnings under one part's rules, in the order of the input.
pub fn explain(hands: &[Hand], part: Part) -> Result<Table> {
    let (rules, [type_name, rank_name, winnings_name]) = match part {
        Part::One => (Rules::Jacks, ["type", "rank", "winnings"]),
        Part::Two => (Rules::Jokers, ["joker type", "joker rank", "joker winnings"]),
    };
    let ranks = ranks(hands, rules);
    let winnings = hands.iter().zip(&ranks).map(|(hand, &rank)| hand.winnings(rank));
    Ok(Table::new()
        .column("hand", hands)
        .column("bid", hands.iter().map(|hand| hand.bid))
        .column(type_name, hands.iter().map(|hand| hand.hand_type(rules)))
        .column(rank_name, &ranks)
        .summed(winnings_name, winnings))
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.cards.map(|card| char::from(LABELS.as_bytes()[usize::from(card)]));
        f.pad(&String::from_iter(labels))
    }
}

impl fmt::Display for HandType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            HighCard => "high card",
            OnePair => "one pair",
            TwoPair => "two pair",
            ThreeOfAKind => "three of a kind",
            FullHouse => "full house",
            FourOfAKind => "four of a kind",
            FiveOfAKind => "five of a kind",
        })
    }
}
