use aoc_common::prelude::*;
use aoc_common::{Part, Table};

use crate::{Hand, Rules};

/// Each hand's type, rank and winnings under one part's rules, in the order of the input.
pub fn explain(hands: &[Hand], part: Part) -> Result<Table> {
    let (rules, [type_name, rank_name, winnings_name]) = match part {
        Part::One => (Rules::Jacks, ["type", "rank", "winnings"]),
        Part::Two => (Rules::Jokers, ["joker type", "joker rank", "joker winnings"]),
    };
    let weakest_first =
        (0..hands.len()).sorted_by_cached_key(|&place| hands[place].strength(rules));
    let mut ranks = vec![0; hands.len()];
    for (rank, place) in (1_u64..).zip(weakest_first) {
        ranks[place] = rank;
    }
    let winnings =
        hands.iter().zip(&ranks).map(|(hand, &rank)| u128::from(rank) * u128::from(hand.bid));
    Ok(Table::new()
        .column("hand", hands)
        .column("bid", hands.iter().map(|hand| hand.bid))
        .column(type_name, hands.iter().map(|hand| hand.hand_type(rules)))
        .column(rank_name, &ranks)
        .summed(winnings_name, winnings))
}
