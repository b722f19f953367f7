//! What the inputs under `tricky/` are for: each shows up a common mistake.

use day04::{parse, part1, part2};
use itertools::Itertools;

/// A solution that is right but for one `mistake`.
fn solve(text: &str, mistake: &str) -> [u128; 2] {
    let (mut points, mut copies) = (0, vec![1; text.lines().count()]);
    for (card, line) in text.lines().enumerate() {
        let (_, winning, held) = line.split([':', '|']).collect_tuple().unwrap();
        let wins = |number: &&str| match mistake {
            "part of a number matches" => winning.contains(number),
            _ => winning.split_whitespace().contains(number),
        };
        let matches = held.split_whitespace().filter(wins).count();
        let score = (1 << matches) / 2;
        points += if mistake == "a score fits in a byte" { score % 256 } else { score };
        for won in (card + 1..copies.len()).take(matches) {
            copies[won] += if mistake == "copies win nothing" { 1 } else { copies[card] };
        }
    }
    [points, copies.iter().sum()]
}

#[test]
fn each_input_shows_up_its_mistake() {
    for (text, mistake) in [
        (include_str!("../tricky/copies-win-copies.txt"), "copies win nothing"),
        (include_str!("../tricky/single-digits.txt"), "part of a number matches"),
        (include_str!("../tricky/ten-matches.txt"), "a score fits in a byte"),
    ] {
        let parsed = parse(text).unwrap();
        let right = [part1(&parsed).unwrap(), part2(&parsed).unwrap()];
        assert_eq!(solve(text, "none"), right);
        assert_ne!(solve(text, mistake), right, "{mistake}");
    }
}
