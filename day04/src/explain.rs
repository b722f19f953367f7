use aoc_common::prelude::*;

use crate::{Scratchcard, copies};

/// Each card's matches, and what they win in one part.
pub fn explain(cards: &[Scratchcard], part: Part) -> Result<Table> {
    let table = Table::new()
        .column("card", cards.iter().map(|card| card.number))
        .column("matches", cards.iter().map(|card| card.matches));
    Ok(match part {
        Part::One => {
            let points: Result<Vec<u128>> = cards.iter().map(Scratchcard::score).collect();
            table.summed("points", points?)
        }
        Part::Two => table.summed("copies", copies(cards)?),
    })
}
