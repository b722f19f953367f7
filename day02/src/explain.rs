use aoc_common::prelude::*;

use crate::{BAG, CubeSet, Game, sum_of_possible_ids};

/// Each game's fewest cubes, and what they make of it in one part.
pub fn explain(games: &[Game], part: Part) -> Result<Table> {
    let fewest = || games.iter().map(|game| game.fewest);
    let table = Table::new()
        .column("game", games.iter().map(|game| game.id))
        .column("red", fewest().map(|cubes| cubes.red))
        .column("green", fewest().map(|cubes| cubes.green))
        .column("blue", fewest().map(|cubes| cubes.blue));
    Ok(match part {
        Part::One => table
            .column("possible", games.iter().map(yes_or_why_not))
            .summed("ID counted", games.iter().map(|&game| sum_of_possible_ids(&[game], BAG))),
        Part::Two => table.summed("power", fewest().map(CubeSet::power)),
    })
}

/// Whether a game is possible, and if not, of which colours the bag has too few.
fn yes_or_why_not(game: &Game) -> String {
    if game.is_possible(BAG) {
        return "yes".to_owned();
    }
    let CubeSet { red, green, blue } = game.fewest;
    let colours = [("red", red, BAG.red), ("green", green, BAG.green), ("blue", blue, BAG.blue)];
    let too_many = colours.iter().filter(|(_, needed, in_bag)| needed > in_bag);
    format!("no: {}", too_many.map(|(colour, _, in_bag)| format!("{colour} > {in_bag}")).join(", "))
}
