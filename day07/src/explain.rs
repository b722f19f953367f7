use std::fmt;

use anyhow::Result;
use aoc_common::{Part, Table};
use itertools::{Itertools, zip_eq};

use crate::{Hand, HandType, Rules, ranked, winnings};

/// Each hand's type, rank and winnings under one part's rules, in the order of the input.
pub fn explain(hands: &[Hand], part: Part) -> Result<Table> {
    let (rules, [type_name, rank_name, winnings_name]) = match part {
        Part::One => (Rules::Jacks, ["type", "rank", "winnings"]),
        Part::Two => (Rules::Jokers, ["joker type", "joker rank", "joker winnings"]),
    };
    let by_place = ranked(hands, rules, 0..hands.len()).sorted_by_key(|&(_, place)| place);
    let ranks = by_place.map(|(rank, _)| rank).collect_vec();
    Ok(Table::new()
        .column("hand", hands)
        .column("bid", hands.iter().map(|hand| hand.bid))
        .column(type_name, hands.iter().map(|hand| hand.hand_type(rules)))
        .column(rank_name, &ranks)
        .summed(winnings_name, zip_eq(&ranks, hands).map(|(&rank, hand)| winnings(rank, hand.bid))))
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cards().map(|card| &crate::LABELS[card.into()..=card.into()]).concat())
    }
}

impl fmt::Display for HandType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::HighCard => "high card",
            Self::OnePair => "one pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::FiveOfAKind => "five of a kind",
        })
    }
}
