//! # Camel Cards
//!
//! A hand's type follows from how many pairs of equal cards it holds. Groups of 2, 3, 4 and 5 equal
//! cards hold 1, 3, 6 and 10 pairs, so a full house has 3 + 1.
//! The type and then the cards are the digits of a hand's strength, and ranking is sorting by that.

mod explain;

use HandType::*;
use aoc_common::prelude::*;
pub use explain::explain;

/// A card is its place in these labels.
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
        let (mut pairs, mut jokers, mut largest_group) = (0, 0, 0);
        for (place, &card) in self.cards.iter().enumerate() {
            let equal_before = self.cards[..place].iter().filter(|&&other| other == card).count();
            pairs += equal_before;
            if rules == Rules::Jokers && card == J {
                jokers += 1;
            } else {
                largest_group = largest_group.max(equal_before + 1);
            }
        }
        // Pairs of jokers are counted already. Each also pairs with every card of the largest group.
        match pairs + jokers * largest_group {
            0 => HighCard,
            1 => OnePair,
            2 => TwoPair,
            3 => ThreeOfAKind,
            4 => FullHouse,
            6 => FourOfAKind,
            _ => FiveOfAKind, // No hand holds 5, 7, 8 or 9 pairs.
        }
    }

    /// A number that is greater for the hand that wins.
    pub fn strength(&self, rules: Rules) -> u32 {
        let is_joker = |card| rules == Rules::Jokers && card == J;
        let digit = |card| if is_joker(card) { 0 } else { u32::from(card) + 1 };
        let hand_type = self.hand_type(rules) as u32;
        self.cards.into_iter().fold(hand_type, |high, card| high * 16 + digit(card))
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
    let mut order = hands.iter().map(|hand| hand.strength(rules)).zip(0_u32..).collect_vec();
    // A radix sort, which keeps equal hands in their order.
    radsort::sort_by_key(&mut order, |&(strength, _)| strength);
    let mut ranks = vec![0; hands.len()];
    for (rank, (_, place)) in (1..).zip(order) {
        ranks[place as usize] = rank;
    }
    ranks
}
