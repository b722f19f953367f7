//! Generated hands, and a plain solution to check and time the real one against.

use aoc_common::testing::{Answers, Model, Rng};
use itertools::Itertools;

pub const MODEL: Model = Model { real_size: 1000, real_input, odd_input, solve };

fn real_input(rng: &mut Rng, hands: usize) -> String {
    (0..hands).map(|_| format!("{} {}\n", cards("23456789TJQKA", rng), rng.u32(1..=1000))).collect()
}

/// Many jokers, equal hands, and bids of every size.
fn odd_input(rng: &mut Rng, hands: usize) -> String {
    let bid = |rng: &mut Rng| rng.u32(..) >> rng.u32(..32);
    (0..hands).map(|_| format!("{} {}\n", cards("2JA", rng), bid(rng))).collect()
}

/// Real inputs hold far more good hands than a fair deal would, so cards often repeat here.
fn cards(labels: &str, rng: &mut Rng) -> String {
    let mut cards: Vec<char> = vec![];
    while cards.len() < 5 {
        let repeat = rng.choice(cards.clone()).filter(|_| rng.u8(..3) == 0);
        cards.push(repeat.unwrap_or(labels.as_bytes()[rng.usize(..labels.len())].into()));
    }
    rng.shuffle(&mut cards);
    cards.into_iter().collect()
}

fn solve(text: &str) -> Option<Answers> {
    let mut hands = vec![];
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let (cards, bid) = line.split_whitespace().collect_tuple()?;
        hands.push((cards.to_uppercase(), bid.parse::<u128>().ok()?));
    }
    let winnings = |order: &str, stand_ins: &[&str]| -> u128 {
        let ranked = hands.iter().sorted_by_cached_key(|(cards, _)| {
            let best = stand_ins.iter().map(|card| groups(&cards.replace('J', card))).max();
            (best, cards.chars().map(|card| order.find(card)).collect_vec())
        });
        ranked.zip(1..).map(|((_, bid), rank)| rank * bid).sum()
    };
    let any_card = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "Q", "K", "A"];
    Some([Some(winnings("23456789TJQKA", &["J"])), Some(winnings("J23456789TQKA", &any_card))])
}

/// The sizes of the groups of equal cards, largest first. They sort as the types do.
fn groups(cards: &str) -> Vec<usize> {
    cards.chars().sorted().dedup_with_count().map(|(size, _)| size).sorted().rev().collect()
}
