//! # Scratchcards
//!
//! All that matters about a card is how many numbers its two sides share.
//!
//! Copies only ever flow forwards, so a card's count is final by the time we reach it. Rather than
//! hand copies to each card that it wins, we add them to a running count and note the card at which
//! they stop. That is one step per card, however many copies or matches there are.

mod explain;

use std::mem;

use anyhow::{Context, Result, ensure};
use aoc_common::parse::{self, IResult, end_of_line, label, lines, mark, number_set};
use itertools::Itertools;
use nom::Parser;
use nom::error::context;

pub use explain::explain;

const TOO_LARGE: &str = "the answer is too large for 128 bits";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scratchcard {
    pub number: u32,
    pub matches: usize,
}

impl Scratchcard {
    /// One point for the first match, doubled by each further one.
    pub fn score(&self) -> Result<u128> {
        ensure!(self.matches <= 128, "card {}'s score is too large for 128 bits", self.number);
        Ok(if self.matches == 0 { 0 } else { 1 << (self.matches - 1) })
    }
}

pub fn parse(input: &str) -> Result<Vec<Scratchcard>> {
    parse::all(input, lines(card))
}

/// `Card 1: 41 48 83 | 83 86  6 31`
fn card(input: &str) -> IResult<&str, Scratchcard> {
    (label("Card"), matches).map(|(number, matches)| Scratchcard { number, matches }).parse(input)
}

/// `41 48 83 | 83 86  6 31`
fn matches(input: &str) -> IResult<&str, usize> {
    let (input, winning) = number_set(input)?;
    let (input, ()) = context("a number or `|`", mark("|")).parse(input)?;
    let (input, held) = number_set(input)?;
    let (input, ()) = context("a number or the end of the line", end_of_line).parse(input)?;
    Ok((input, winning.count_shared(&held)))
}

pub fn part1(cards: &[Scratchcard]) -> Result<u128> {
    cards.iter().try_fold(0, |sum, card| card.score()?.checked_add(sum).context(TOO_LARGE))
}

pub fn part2(cards: &[Scratchcard]) -> Result<u128> {
    copies(cards)?.into_iter().try_fold(0, u128::checked_add).context(TOO_LARGE)
}

/// How many of each card there are in the end, the original included.
pub fn copies(cards: &[Scratchcard]) -> Result<Vec<u128>> {
    check_table(cards)?;
    // Until we reach a card, its entry counts the copies whose winnings stop with it.
    let mut copies: Vec<u128> = vec![0; cards.len()];
    let mut held = 1;
    for (index, card) in cards.iter().enumerate() {
        let stopping = mem::replace(&mut copies[index], held);
        let winning = if card.matches > 0 { held } else { 0 };
        held = (held - stopping).checked_add(winning).context(TOO_LARGE)?;
        copies[index + card.matches] += winning;
    }
    Ok(copies)
}

/// Cards win by their place in the table, so a table with lines missing has no answer.
fn check_table(cards: &[Scratchcard]) -> Result<()> {
    for (last, next) in cards.iter().map(|card| card.number).tuple_windows() {
        ensure!(
            last.checked_add(1) == Some(next),
            "card {next} follows card {last}: was a line lost, moved or pasted twice?"
        );
    }
    for (card, cards_after) in cards.iter().zip((0..cards.len()).rev()) {
        ensure!(
            card.matches <= cards_after,
            "card {} wins cards past the end of the table: was the paste cut short?",
            card.number
        );
    }
    Ok(())
}
