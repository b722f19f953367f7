//! Generated games, and a plain solution to check and time the real one against.

use std::collections::HashMap;

use aoc_common::testing::{Answers, Model, Rng};
use itertools::Itertools;

pub const MODEL: Model = Model { real_size: 100, real_input, odd_input, solve };

fn real_input(rng: &mut Rng, games: usize) -> String {
    (1..=games).map(|id| game(id as u32, rng.usize(3..=6), |rng| rng.u32(1..=20), rng)).collect()
}

fn odd_input(rng: &mut Rng, games: usize) -> String {
    let count = |rng: &mut Rng| [0, 12, 13, 14, 15, rng.u32(..2000), u32::MAX][rng.usize(..7)];
    let step = [1, 7, u32::MAX / games as u32][rng.usize(..3)];
    let mut ids = (0..games as u32).map(|index| index * step).collect_vec();
    rng.shuffle(&mut ids);
    ids.into_iter().map(|id| game(id, rng.usize(1..=3), count, rng)).collect()
}

fn game(id: u32, draws: usize, count: fn(&mut Rng) -> u32, rng: &mut Rng) -> String {
    let draw = |_| {
        let mut colours = ["red", "green", "blue"];
        rng.shuffle(&mut colours);
        let shown = rng.usize(1..=3).max(rng.usize(1..=3));
        colours[..shown].iter().map(|colour| format!("{} {colour}", count(rng))).join(", ")
    };
    format!("Game {id}: {}\n", (0..draws).map(draw).join("; "))
}

fn solve(text: &str) -> Option<Answers> {
    let (mut ids, mut powers) = (0, 0);
    for line in text.to_lowercase().lines().filter(|line| !line.trim().is_empty()) {
        let (title, draws) = line.split_once(':')?;
        let mut seen = HashMap::from(["red", "green", "blue"].map(|colour| (colour, vec![0])));
        for cubes in draws.split([';', ',']) {
            let (count, colour) = cubes.split_whitespace().collect_tuple()?;
            seen.get_mut(colour)?.push(count.parse::<u128>().ok()?);
        }
        let fits = |(colour, limit)| seen[colour].iter().all(|&count| count <= limit);
        if [("red", 12), ("green", 13), ("blue", 14)].into_iter().all(fits) {
            ids += title.trim().strip_prefix("game")?.trim().parse::<u128>().ok()?;
        }
        powers += seen.values().filter_map(|counts| counts.iter().max()).product::<u128>();
    }
    Some([Some(ids), Some(powers)])
}
