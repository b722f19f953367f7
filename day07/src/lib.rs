//! # Camel Cards
//!
//! A hand's type follows from its groups of equal cards, and jokers do best by joining the largest.
//! The type and then the cards are the digits of a hand's strength, and ranking is sorting by that.

mod explain;

use HandType::*;
use aoc_common::prelude::*;
pub use explain::explain;

/// A card is its place in `LABELS`, so a stronger card is a greater number.
type Card = u8;
const LABELS: &str = "23456789TJQKA";
static CARDS: Alphabet = Alphabet::new(LABELS);
const J: Card = CARDS.place('J');

/// What a `J` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Jacks,
    Jokers,
}

impl Rules {
    fn is_joker(self, card: Card) -> bool {
        self == Self::Jokers && card == J
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandType {
    HighCard,
    OnePair,
    TwoPair,
    ThreeOfAKind,
    FullHouse,
    FourOfAKind,
    FiveOfAKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    cards: [Card; 5],
    pub bid: u32,
}

impl Hand {
    pub fn hand_type(&self, rules: Rules) -> HandType {
        // Pick up the cards one by one, and put each with those that equal it.
        let (mut jokers, mut largest_group, mut groups_of_two_or_more) = (0, 0, 0);
        for (place, &card) in self.cards.iter().enumerate() {
            let group_size = self.cards[..=place].iter().filter(|&&held| held == card).count();
            if rules.is_joker(card) {
                jokers += 1;
            } else {
                largest_group = largest_group.max(group_size);
                if group_size == 2 {
                    groups_of_two_or_more += 1;
                }
            }
        }
        let has_second_group = groups_of_two_or_more == 2;
        match (has_second_group, largest_group + jokers) {
            (false, 1) => HighCard,
            (false, 2) => OnePair,
            (false, 3) => ThreeOfAKind,
            (false, 4) => FourOfAKind,
            (false, _) => FiveOfAKind,
            (true, 2) => TwoPair,
            (true, _) => FullHouse,
        }
    }

    /// A number that is greater for the hand that wins. In hexadecimal, its first digit is the type,
    /// and the other five are the cards, with 0 for a joker.
    pub fn strength(&self, rules: Rules) -> u32 {
        let mut strength = self.hand_type(rules) as u32;
        for card in self.cards {
            let digit = if rules.is_joker(card) { 0 } else { u32::from(card) + 1 };
            strength = strength * 16 + digit;
        }
        strength
    }

    fn winnings(&self, rank: u32) -> u128 {
        u128::from(self.bid) * u128::from(rank)
    }
}

pub fn parse(input: &str) -> Result<Vec<Hand>> {
    parse::all(input, lines(hand))
}

/// `32T3K 765`
fn hand(input: &str) -> IResult<&str, Hand> {
    let cards = symbols("a card: 2 to 9, T, J, Q, K or A", &CARDS);
    let five_cards = terminated(cards, peek(context("a space after five cards", gap)));
    let line = pattern("{} {}", (five_cards, context("a bid", number)));
    line.map(|(cards, bid)| Hand { cards, bid }).parse(input)
}

pub fn part1(hands: &[Hand]) -> Result<u128> {
    Ok(total_winnings(hands, Rules::Jacks))
}

pub fn part2(hands: &[Hand]) -> Result<u128> {
    Ok(total_winnings(hands, Rules::Jokers))
}

pub fn total_winnings(hands: &[Hand], rules: Rules) -> u128 {
    hands.iter().zip(ranks(hands, rules)).map(|(hand, rank)| hand.winnings(rank)).sum()
}

/// The rank of each hand, from 1 for the weakest.
fn ranks(hands: &[Hand], rules: Rules) -> Vec<u32> {
    let strengths = hands.iter().map(|hand| hand.strength(rules));
    let mut strengths_and_places = strengths.zip(0_u32..).collect_vec();
    // A radix sort is fast on integers, and keeps equal hands in their order.
    radsort::sort_by_key(&mut strengths_and_places, |&(strength, _)| strength);
    let mut ranks = vec![0; hands.len()];
    for (rank, (_, place)) in (1..).zip(strengths_and_places) {
        ranks[place as usize] = rank;
    }
    ranks
}
