//! # Cube Conundrum
//!
//! The cubes go back in the bag after every draw, so all that a game tells us is the most it ever
//! showed of each colour. Those are the fewest cubes it can be played with, and both parts follow
//! from them: a game is possible when they fit in the bag, and its power is their product.

mod explain;

use std::cmp::Ordering;
use std::mem;

use anyhow::Result;
use aoc_common::NumberSet;
use aoc_common::parse::{self, IResult, check, end_of_line, fold_separated, gap, keyword};
use aoc_common::parse::{label, lines, mark, number};
use nom::Parser;
use nom::error::context;
use nom::sequence::separated_pair;

use Colour::{Blue, Green, Red};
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

    fn counted_id(&self, bag: CubeSet) -> u128 {
        if self.is_possible(bag) { self.id.into() } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Colour {
    Red,
    Green,
    Blue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CubeSet {
    pub red: u32,
    pub green: u32,
    pub blue: u32,
}

impl CubeSet {
    /// So many cubes of one colour, and none of the others.
    fn only((count, colour): (u32, Colour)) -> Self {
        let of = |wanted: Colour| count * u32::from(colour == wanted);
        Self { red: of(Red), green: of(Green), blue: of(Blue) }
    }

    /// The larger count of each colour.
    pub fn max(self, other: Self) -> Self {
        Self {
            red: self.red.max(other.red),
            green: self.green.max(other.green),
            blue: self.blue.max(other.blue),
        }
    }

    pub fn power(self) -> u128 {
        u128::from(self.red) * u128::from(self.green) * u128::from(self.blue)
    }
}

/// A set is below those that it fits in. Two sets that cross have no order.
impl PartialOrd for CubeSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let max = self.max(*other);
        match (max == *self, max == *other) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

pub fn parse(input: &str) -> Result<Vec<Game>> {
    let mut ids = NumberSet::default();
    let what = "a game with a new ID (was the input pasted twice?)";
    parse::all(input, lines(check(what, game, |game| ids.insert(game.id))))
}

/// `Game 1: 3 blue, 4 red; 2 green`
fn game(input: &str) -> IResult<&str, Game> {
    let draws = fold_separated(mark(";"), draw, CubeSet::default, CubeSet::max);
    let end = context("`,`, `;` or the end of the line", end_of_line);
    (label("Game"), draws, end).map(|(id, fewest, ())| Game { id, fewest }).parse(input)
}

/// `3 blue, 4 red`
fn draw(input: &str) -> IResult<&str, CubeSet> {
    let mut named = [false; 3];
    let is_new = |&colour: &Colour| !mem::replace(&mut named[colour as usize], true);
    let new_colour = check("a colour not yet named in this draw", colour, is_new);
    let cubes = separated_pair(context("a number of cubes", number), gap, new_colour);
    fold_separated(mark(","), cubes.map(CubeSet::only), CubeSet::default, CubeSet::max).parse(input)
}

/// `blue`
fn colour(input: &str) -> IResult<&str, Colour> {
    let colours = [("red", Red), ("green", Green), ("blue", Blue)];
    keyword("a colour: red, green or blue", colours).parse(input)
}

pub fn part1(games: &[Game]) -> Result<u128> {
    Ok(sum_of_possible_ids(games, BAG))
}

pub fn part2(games: &[Game]) -> Result<u128> {
    // A power is below 2^96, and there are at most 2^32 IDs, so the sum fits.
    Ok(games.iter().map(|game| game.fewest.power()).sum())
}

pub fn sum_of_possible_ids(games: &[Game], bag: CubeSet) -> u128 {
    games.iter().map(|game| game.counted_id(bag)).sum()
}
