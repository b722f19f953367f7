//! `properties!` on a day with the template's types of answer.

use aoc_common::testing::{Answers, Model, Rng};

mod depths {
    use aoc_common::prelude::*;

    pub fn parse(input: &str) -> Result<Vec<i32>> {
        parse::all(input, lines(number))
    }

    pub fn part1(depths: &[i32]) -> Result<i64> {
        Ok(depths.iter().copied().map(i64::from).sum())
    }

    pub fn part2(depths: &[i32]) -> Result<usize> {
        Ok(depths.len())
    }
}

fn input(rng: &mut Rng, depths: usize) -> String {
    (0..depths).map(|_| format!("{}\n", rng.i32(-999..99))).collect()
}

fn solve(text: &str) -> Option<Answers> {
    let depths: Vec<i128> =
        text.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
    Some([Some(depths.iter().sum::<i128>() as u128), Some(depths.len() as u128)])
}

aoc_common::properties!(depths, Model { real_size: 9, real_input: input, odd_input: input, solve });
