//! # Camel Cards
//!
//! Count the ways to pick two equal cards from a hand: none for a high card, then 1, 2, 3, 4, 6
//! and 10 for each better type. That count and the number of jokers settle the type.
//!
//! The type and the five cards then make the six hexadecimal digits of one number, the hand's
//! strength, and ranking the hands is sorting those numbers.

mod explain;

use std::array;

use anyhow::Result;
use aoc_common::parse::{self, Alphabet, IResult, gap, lines, number, symbols};
use itertools::Itertools;
use nom::{Parser, error::context};

pub use explain::explain;

/// A card is its place in these labels.
type Card = u8;
const LABELS: &str = "23456789TJQKA";
const J: Card = 9;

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

/// What a `J` means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Jacks,
    Jokers,
}

impl Rules {
    #[inline(always)]
    fn hand_type(self, cards: [Card; 5]) -> HandType {
        use HandType::*;
        // The tally has a hexadecimal digit for each label.
        let count = |tally: u64, card: Card| tally >> (4 * card) & 0xf;
        let (mut tally, mut equal_pairs) = (0, 0);
        for card in cards {
            equal_pairs += count(tally, card);
            tally += 1 << (4 * card);
        }
        // With no joker, with one, and with more.
        let types = match equal_pairs {
            0 => &[HighCard, OnePair, OnePair],
            1 => &[OnePair, ThreeOfAKind, ThreeOfAKind],
            2 => &[TwoPair, FullHouse, FourOfAKind],
            3 => &[ThreeOfAKind, FourOfAKind, FourOfAKind],
            4 => &[FullHouse, FiveOfAKind, FiveOfAKind],
            6 => &[FourOfAKind, FiveOfAKind, FiveOfAKind],
            _ => &[FiveOfAKind; 3],
        };
        let jokers = if self == Self::Jokers { count(tally, J) } else { 0 };
        types[jokers.min(2) as usize]
    }

    #[inline(always)]
    fn strength(self, cards: [Card; 5]) -> u32 {
        let digit =
            |card: Card| if self == Self::Jokers && card == J { 0 } else { u32::from(card) + 1 };
        cards.into_iter().fold(self.hand_type(cards) as u32, |high, card| high * 16 + digit(card))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    strengths: [u32; 2],
    pub bid: u32,
}

impl Hand {
    /// Inlined, the two strengths share one tally.
    #[inline(always)]
    fn new(cards: [Card; 5], bid: u32) -> Self {
        Self { strengths: [Rules::Jacks.strength(cards), Rules::Jokers.strength(cards)], bid }
    }

    /// A number that is greater for the hand that wins.
    pub fn strength(&self, rules: Rules) -> u32 {
        self.strengths[rules as usize]
    }

    pub fn hand_type(&self, rules: Rules) -> HandType {
        rules.hand_type(self.cards())
    }

    fn cards(&self) -> [Card; 5] {
        array::from_fn(|place| (self.strength(Rules::Jacks) >> (16 - 4 * place) & 0xf) as Card - 1)
    }
}

pub fn parse(input: &str) -> Result<Vec<Hand>> {
    parse::all(input, lines(hand))
}

/// `32T3K 765`
fn hand(input: &str) -> IResult<&str, Hand> {
    static CARDS: Alphabet = Alphabet::new(LABELS);
    let cards = symbols("a card: 2 to 9, T, J, Q, K or A", &CARDS);
    let gap = context("a space after five cards", gap);
    let bid = context("a bid", number);
    (cards, gap, bid).map(|(cards, (), bid)| Hand::new(cards, bid)).parse(input)
}

pub fn part1(hands: &[Hand]) -> Result<u128> {
    Ok(total_winnings(hands, Rules::Jacks))
}

pub fn part2(hands: &[Hand]) -> Result<u128> {
    Ok(total_winnings(hands, Rules::Jokers))
}

pub fn total_winnings(hands: &[Hand], rules: Rules) -> u128 {
    let bids = hands.iter().map(|hand| hand.bid);
    ranked(hands, rules, bids).map(|(rank, bid)| winnings(rank, bid)).sum()
}

fn winnings(rank: u64, bid: u32) -> u128 {
    u128::from(rank) * u128::from(bid)
}

/// Each hand's rank and its tag, weakest first. Equal hands keep their order.
fn ranked<T>(
    hands: &[Hand],
    rules: Rules,
    tags: impl Iterator<Item = T>,
) -> impl Iterator<Item = (u64, T)> {
    let mut order = hands.iter().map(|hand| hand.strength(rules)).zip(tags).collect_vec();
    radsort::sort_by_key(&mut order, |&(strength, _)| strength);
    (1..).zip(order.into_iter().map(|(_, tag)| tag))
}
