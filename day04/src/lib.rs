//! # Scratchcards
//!
//! All that matters about a card is how many numbers its two sides share. Cards only win copies of
//! later cards, so a card's count is final by the time we reach it, and one pass is enough.

mod explain;

use aoc_common::prelude::*;
pub use explain::explain;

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
    let mut line = pattern("Card {}: {} | {}", (number, number_set, number_set)).in_any_case();
    let (rest, (id, winning, held)) = line.parse(input)?;
    Ok((rest, Scratchcard { number: id, matches: winning.count_shared(&held) }))
}

pub fn part1(cards: &[Scratchcard]) -> Result<u128> {
    let mut points = 0;
    for card in cards {
        points = add(points, card.score()?)?;
    }
    Ok(points)
}

pub fn part2(cards: &[Scratchcard]) -> Result<u128> {
    copies(cards)?.into_iter().try_fold(0, add)
}

/// How many of each card there are in the end, the original included.
pub fn copies(cards: &[Scratchcard]) -> Result<Vec<u128>> {
    check_table(cards)?;
    let mut copies = vec![1; cards.len()];
    for (place, card) in cards.iter().enumerate() {
        for won in place + 1..=place + card.matches {
            copies[won] = add(copies[won], copies[place])?;
        }
    }
    Ok(copies)
}

/// Cards win by their place in the table, so a table with lines missing has no answer.
fn check_table(cards: &[Scratchcard]) -> Result<()> {
    for (last, next) in cards.iter().map(|card| card.number).tuple_windows() {
        if last.checked_add(1) != Some(next) {
            bail!("card {next} follows card {last}: was a line lost, moved or pasted twice?");
        }
    }
    for (place, &Scratchcard { number, matches }) in cards.iter().enumerate() {
        let cards_after = cards.len() - place - 1;
        if matches > cards_after {
            bail!("card {number} wins cards past the end of the table: was the paste cut short?");
        }
    }
    Ok(())
}

fn add(a: u128, b: u128) -> Result<u128> {
    a.checked_add(b).context("the answer is too large for 128 bits")
}
