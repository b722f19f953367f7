//! What the inputs under `tricky/` are for: each shows up a common mistake.

use std::cmp::Reverse;

use itertools::Itertools;

/// A solution that is right but for one `mistake`.
fn solve(text: &str, mistake: &str) -> [u128; 2] {
    [false, true].map(|jokers| {
        let weak_joker = jokers && mistake != "a strong joker";
        let order = if weak_joker { "J23456789TQKA" } else { "23456789TJQKA" };
        let strength = |hand: &str| {
            let natural = hand.chars().filter(|&card| !jokers || card != 'J');
            let mut groups = natural.counts().into_values().sorted().rev().collect_vec();
            if groups.is_empty() && mistake != "five jokers join nothing" {
                groups.push(0);
            }
            if let Some(largest) = groups.first_mut().filter(|_| jokers) {
                *largest += hand.matches('J').count();
            }
            if mistake == "no full house" && groups == [3, 2] {
                groups = vec![3, 1, 1];
            }
            let mut cards = hand.chars().collect_vec();
            if mistake == "ties as in poker" {
                cards.sort_by_key(|&card| Reverse((hand.matches(card).count(), order.find(card))));
            }
            (groups, cards.into_iter().map(|card| order.find(card)).collect_vec())
        };
        let hands = text.lines().map(|line| line.split_once(' ').unwrap());
        let ranked = (1..).zip(hands.sorted_by_cached_key(|(hand, _)| strength(hand)));
        ranked.map(|(rank, (_, bid))| rank * bid.parse::<u128>().unwrap()).sum()
    })
}

aoc_common::tricky!(
    day07,
    solve,
    [
        ("every-type.txt", "no full house"),
        ("five-jokers.txt", "five jokers join nothing"),
        ("jokers-are-weakest.txt", "a strong joker"),
        ("ties-go-card-by-card.txt", "ties as in poker"),
    ]
);
