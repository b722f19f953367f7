//! # Scratchcards
//!
//! All that matters about a card is how many numbers its two sides share. Cards only win copies of
//! later cards, so a card's count is final by the time we reach it, and one pass is enough.

mod explain;

use aoc_common::prelude::*;
pub use explain::explain;

const TOO_LARGE: &str = "the answer is too large for 128 bits";
const LINE_LOST: &str = "was a line lost, moved or pasted twice?";
const PAST_THE_END: &str = "past the end of the table: was the paste cut short?";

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
    cards.iter().try_fold(0, |sum, card| card.score()?.checked_add(sum).context(TOO_LARGE))
}

pub fn part2(cards: &[Scratchcard]) -> Result<u128> {
    copies(cards)?.into_iter().try_fold(0, u128::checked_add).context(TOO_LARGE)
}

/// How many of each card there are in the end, the original included.
pub fn copies(cards: &[Scratchcard]) -> Result<Vec<u128>> {
    check_table(cards)?;
    let mut copies = vec![1_u128; cards.len()];
    for (place, card) in cards.iter().enumerate() {
        let count = copies[place];
        for won in &mut copies[place + 1..=place + card.matches] {
            *won = won.checked_add(count).context(TOO_LARGE)?;
        }
    }
    Ok(copies)
}

/// Cards win by their place in the table, so a table with lines missing has no answer.
fn check_table(cards: &[Scratchcard]) -> Result<()> {
    for (last, next) in cards.iter().map(|card| card.number).tuple_windows() {
        ensure!(last.checked_add(1) == Some(next), "card {next} follows card {last}: {LINE_LOST}");
    }
    for (place, &Scratchcard { number: id, matches }) in cards.iter().enumerate() {
        ensure!(place.saturating_add(matches) < cards.len(), "card {id} wins cards {PAST_THE_END}");
    }
    Ok(())
}
