//! Generated cards, and a plain solution to check and time the real one against.

use std::collections::HashSet;

use aoc_common::testing::{Answers, Model, Rng};
use itertools::Itertools;

pub const MODEL: Model = Model { real_size: 200, real_input, odd_input, solve };

fn real_input(rng: &mut Rng, cards: usize) -> String {
    let mut numbers = (1..=99).collect_vec();
    let card = |index: usize| {
        // As in real inputs, runs of cards win nothing beyond their end, which bounds the copies.
        let matches = rng.usize(0..=10).min(19 - index % 20).min(cards - 1 - index);
        rng.shuffle(&mut numbers);
        let mut held = numbers[10 - matches..][..25].to_vec();
        rng.shuffle(&mut held);
        let [winning, held] = [&numbers[..10], &held].map(|side| side.iter().format(" "));
        format!("Card {:3}: {winning:2} | {held:2}\n", index + 1)
    };
    (0..cards).map(card).collect()
}

/// Repeats, large numbers, sides of any length, and cards that win past the end.
fn odd_input(rng: &mut Rng, cards: usize) -> String {
    let first = rng.usize(..1000);
    let number = |rng: &mut Rng| [rng.u32(..12), rng.u32(97..131), u32::MAX][rng.usize(..3)];
    let mut side = |longest: usize| (0..rng.usize(..=longest)).map(|_| number(rng)).join(" ");
    let card = |index| format!("Card {}: {} | {}\n", first + index, side(cards - index), side(30));
    (0..cards).map(card).collect()
}

fn solve(text: &str) -> Option<Answers> {
    let (mut numbers, mut matches) = (vec![], vec![]);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let (title, winning, held) = line.split([':', '|']).collect_tuple()?;
        let set = |side: &str| -> Option<HashSet<u64>> {
            side.split_whitespace().map(|number| number.parse().ok()).collect()
        };
        numbers.push(title.split_whitespace().last()?.parse::<u64>().ok()?);
        matches.push((&set(winning)? & &set(held)?).len());
    }
    let points = matches.iter().map(|&count| (1 << count) / 2).sum();
    let is_in_order = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    Some([Some(points), count_cards(&matches).filter(|_| is_in_order)])
}

fn count_cards(matches: &[usize]) -> Option<u128> {
    let mut copies = vec![1_u128; matches.len()];
    for card in 0..matches.len() {
        for won in card + 1..=card + matches[card] {
            copies[won] = copies.get(won)?.checked_add(copies[card])?;
        }
    }
    copies.into_iter().try_fold(0, u128::checked_add)
}
