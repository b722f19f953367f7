//! # Cube Conundrum
//!
//! The cubes go back in the bag after every draw, so all that a game tells us is the most it ever
//! showed of each colour. Those are the fewest cubes it can be played with, and both parts follow
//! from them: a game is possible when they fit in the bag, and its power is their product.

mod explain;

use std::cmp::Ordering;

use Colour::*;
use aoc_common::prelude::*;
pub use explain::explain;

/// The bag that part 1 asks about.
pub const BAG: CubeSet = CubeSet { red: 12, green: 13, blue: 14 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: u32,
    pub fewest: CubeSet,
}

impl Game {
    pub fn is_possible(&self, bag: CubeSet) -> bool {
        self.fewest <= bag
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CubeSet {
    pub red: u32,
    pub green: u32,
    pub blue: u32,
}

impl CubeSet {
    /// The larger count of each colour.
    pub fn max(self, other: Self) -> Self {
        let Self { red, green, blue } = self;
        Self { red: red.max(other.red), green: green.max(other.green), blue: blue.max(other.blue) }
    }

    /// This set, with so many cubes of one colour.
    fn with(mut self, (count, colour): (u32, Colour)) -> Self {
        match colour {
            Red => self.red = count,
            Green => self.green = count,
            Blue => self.blue = count,
        }
        self
    }

    pub fn power(self) -> u128 {
        u128::from(self.red) * u128::from(self.green) * u128::from(self.blue)
    }
}

/// `a <= b` if `a` has no more of any colour than `b`. If each has more of one, they have no order.
impl PartialOrd for CubeSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let fits = |a: &Self, b: &Self| a.red <= b.red && a.green <= b.green && a.blue <= b.blue;
        match (fits(self, other), fits(other, self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        }
    }
}

#[derive(Clone, Copy)]
enum Colour {
    Red,
    Green,
    Blue,
}

pub fn parse(input: &str) -> Result<Vec<Game>> {
    let mut ids = NumberSet::default();
    let has_new_id = |game: &Game| ids.insert(game.id);
    let new_game = check("a game with a new ID (was the input pasted twice?)", game, has_new_id);
    parse::all(input, lines(new_game))
}

/// `Game 1: 3 blue, 4 red; 2 green`
fn game(input: &str) -> IResult<&str, Game> {
    let draws = fold_separated(mark(";"), draw, CubeSet::default, CubeSet::max);
    let line = pattern("Game {}: {}", (number, draws)).in_any_case();
    line.map(|(id, fewest)| Game { id, fewest }).parse(input)
}

/// `3 blue, 4 red`
fn draw(input: &str) -> IResult<&str, CubeSet> {
    let cubes = pattern("{} {}", (context("a number of cubes", number), new_colour()));
    fold_separated(mark(","), cubes, CubeSet::default, CubeSet::with).parse(input)
}

/// `blue`. The rule remembers the colours that it has read, and refuses one that comes again.
fn new_colour<'a>() -> impl Rule<'a, Colour> {
    let names = [("red", Red), ("green", Green), ("blue", Blue)];
    let colour = keyword("a colour: red, green or blue", names);
    let mut seen = NumberSet::default();
    check("a colour not yet named in this draw", colour, move |&colour| seen.insert(colour as u32))
}

pub fn part1(games: &[Game]) -> Result<u128> {
    Ok(sum_of_possible_ids(games, BAG))
}

pub fn part2(games: &[Game]) -> Result<u128> {
    // A power is below 2^96, and there are at most 2^32 IDs, so the sum fits.
    Ok(games.iter().map(|game| game.fewest.power()).sum())
}

pub fn sum_of_possible_ids(games: &[Game], bag: CubeSet) -> u128 {
    games.iter().filter(|game| game.is_possible(bag)).map(|game| u128::from(game.id)).sum()
}
