//! What the inputs under `tricky/` are for: each shows up a common mistake.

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

aoc_common::tricky!(
    day04,
    solve,
    [
        ("copies-win-copies.txt", "copies win nothing"),
        ("single-digits.txt", "part of a number matches"),
        ("ten-matches.txt", "a score fits in a byte"),
    ]
);
