//! Solvers for the tests of `compare`: `mistaken DAY [MISTAKE]` is right but for that one mistake.
//! Like many, they take a line's place for its number, and trust the input.

use std::{env, io};

use itertools::Itertools;

fn main() -> io::Result<()> {
    let args = env::args().collect_vec();
    let mistake = args.get(2).map_or("", String::as_str);
    let input = io::read_to_string(io::stdin())?;
    let [part1, part2] = match args[1].as_str() {
        "2" => cube_conundrum(&input, mistake),
        "4" => scratchcards(&input, mistake),
        _ => [false, true].map(|jokers| camel_cards(&input, jokers, mistake)),
    };
    println!("Part 1: {part1}\nPart 2: {part2}");
    Ok(())
}

fn cube_conundrum(input: &str, mistake: &str) -> [usize; 2] {
    let (mut ids, mut powers) = (0, 0);
    for (id, line) in (1..).zip(input.lines()) {
        let counts = |colour: &'static str| {
            let cubes =
                line.split(' ').tuple_windows().filter(move |(_, it)| it.starts_with(colour));
            cubes.map(|(count, _)| count.parse::<usize>().unwrap())
        };
        let bag = [("red", 12), ("green", 13), ("blue", 14)];
        let fits = |&(colour, limit): &(&'static str, usize)| match mistake {
            "limit-rejected" => counts(colour).all(|count| count < limit),
            "draws-added" => counts(colour).sum::<usize>() <= limit,
            _ => counts(colour).all(|count| count <= limit),
        };
        ids += if bag.iter().all(fits) { id } else { 0 };
        powers += bag.iter().map(|(colour, _)| counts(colour).max().unwrap()).product::<usize>();
    }
    [ids, powers]
}

fn scratchcards(input: &str, mistake: &str) -> [usize; 2] {
    let (mut points, mut copies) = (0, vec![1; input.lines().count()]);
    for (card, line) in input.lines().enumerate() {
        let (label, winning, held) = line.split([':', '|']).collect_tuple().unwrap();
        assert!(label.ends_with(&format!(" {}", card + 1)));
        let wins = |number: &&str| winning.split_whitespace().contains(number);
        let matches = held.split_whitespace().filter(wins).count();
        points += (1 << matches) / 2;
        for won in card + 1..=card + matches {
            copies[won] += if mistake == "one-copy" { 1 } else { copies[card] };
        }
    }
    [points, copies.iter().sum()]
}

fn camel_cards(input: &str, jokers: bool, mistake: &str) -> usize {
    let weak_joker = jokers && mistake != "strong-joker";
    let order = if weak_joker { "J23456789TQKA" } else { "23456789TJQKA" };
    let strength = |hand: &str| {
        let natural = hand.chars().filter(|&card| !jokers || card != 'J');
        let mut groups = natural.counts().into_values().sorted().rev().collect_vec();
        if groups.is_empty() && mistake != "five-jokers" {
            groups.push(0);
        }
        if let Some(largest) = groups.first_mut().filter(|_| jokers) {
            *largest += hand.matches('J').count();
        }
        if mistake == "full-house" && groups == [3, 2] {
            groups = vec![3, 1, 1];
        }
        let mut cards =
            hand.chars().map(|card| (hand.matches(card).count(), order.find(card))).collect_vec();
        if mistake == "poker-ties" {
            cards.sort_by(|one, other| other.cmp(one));
        }
        (groups, cards.into_iter().map(|(_, card)| card).collect_vec())
    };
    let hands = input.lines().map(|line| line.split_once(' ').unwrap());
    let ranked = (1..).zip(hands.sorted_by_cached_key(|(hand, _)| strength(hand)));
    ranked.map(|(rank, (_, bid))| rank * bid.parse::<usize>().unwrap()).sum()
}
