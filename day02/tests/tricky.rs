//! What the inputs under `tricky/` are for: each shows up a common mistake.

use itertools::Itertools;

/// A solution that is right but for one `mistake`.
fn solve(text: &str, mistake: &str) -> [u128; 2] {
    let (mut ids, mut powers) = (0, 0);
    for (id, line) in (1..).zip(text.lines()) {
        let counts = |colour: &'static str| {
            let cubes =
                line.split(' ').tuple_windows().filter(move |(_, it)| it.starts_with(colour));
            cubes.map(|(count, _)| count.parse::<u128>().unwrap())
        };
        let bag = [("red", 12), ("green", 13), ("blue", 14)];
        let fits = |&(colour, limit): &(&'static str, u128)| match mistake {
            "limit refused" => counts(colour).all(|count| count < limit),
            "one limit for all" => counts(colour).all(|count| count <= 14),
            "draws added" => counts(colour).sum::<u128>() <= limit,
            _ => counts(colour).all(|count| count <= limit),
        };
        let id = if mistake == "one digit of the ID" { id % 10 } else { id };
        ids += if bag.iter().all(fits) { id } else { 0 };
        powers += bag.iter().map(|(colour, _)| counts(colour).max().unwrap()).product::<u128>();
    }
    [ids, powers]
}

aoc_common::tricky!(
    day02,
    solve,
    [
        ("cubes-go-back.txt", "draws added"),
        ("limits-met-exactly.txt", "limit refused"),
        ("one-over-the-limit.txt", "one limit for all"),
        ("two-digit-ids.txt", "one digit of the ID"),
    ]
);
