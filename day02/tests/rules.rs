//! The rules that the worked example does not exercise.

use day02::{CubeSet, parse, part1, part2, sum_of_possible_ids};
use insta::assert_snapshot;
use itertools::iproduct;

fn answers(text: &str) -> (u128, u128) {
    let games = parse(text).unwrap();
    (part1(&games).unwrap(), part2(&games).unwrap())
}

#[test]
fn the_bag_may_be_emptied_but_no_more() {
    assert_eq!(answers("Game 1: 12 red, 13 green, 14 blue"), (1, 2184));
    assert_eq!(answers("Game 1: 13 red\nGame 2: 14 green\nGame 3: 15 blue").0, 0);
}

#[test]
fn cubes_go_back_after_each_draw() {
    assert_eq!(answers("Game 1: 10 red, 1 green; 10 red, 1 blue"), (1, 10));
}

#[test]
fn a_colour_never_drawn_counts_as_none() {
    assert_eq!(answers("Game 1: 3 red, 4 green"), (1, 0));
}

#[test]
fn ids_are_read_in_any_order_and_with_gaps() {
    assert_eq!(answers("Game 4294967295: 1 red\nGame 7: 1 red").0, 4_294_967_302);
}

#[test]
fn the_largest_power_is_exact() {
    let game = "Game 1: 4294967295 red, 4294967295 green, 4294967295 blue";
    assert_eq!(answers(game).1, 79_228_162_458_924_105_385_300_197_375);
}

#[test]
fn any_bag_can_be_asked_about() {
    let games = parse(include_str!("../example.txt")).unwrap();
    assert_eq!(sum_of_possible_ids(&games, CubeSet { red: 20, green: 13, blue: 6 }), 11);
}

#[test]
fn sets_are_ordered_only_when_every_colour_agrees() {
    let sets = iproduct!(0..3, 0..3, 0..3).map(|(red, green, blue)| CubeSet { red, green, blue });
    for (a, b) in iproduct!(sets.clone(), sets) {
        assert_eq!(a <= b, a.red <= b.red && a.green <= b.green && a.blue <= b.blue);
        assert_eq!(a.partial_cmp(&b), b.partial_cmp(&a).map(std::cmp::Ordering::reverse));
    }
}

#[test]
fn faults_are_named_in_the_puzzles_words() {
    let faults = [
        "Game 1: 3 red, 4 bleu",
        "Game 1: 3 reds",
        "Game 1: 3 red, 4 red",
        "Game 1: 3 red;",
        "Game 1: 3 red 4 blue",
        "Game 1: 3red",
        "Game 1: -3 red",
        "Game 1: 4294967296 red",
        "Game 1 3 red",
        "Game 1: 3 red\nGame 1: 3 red",
        "Game 500: 3 red\nGame 500: 3 red",
    ];
    assert_snapshot!(faults.map(|text| parse(text).unwrap_err().to_string()).join("\n"), @"
    line 1, column 18: expected a colour: red, green or blue
    line 1, column 11: expected a colour: red, green or blue
    line 1, column 18: expected a colour not yet named in this draw
    line 1, column 15: expected a number of cubes
    line 1, column 15: expected `,`, `;` or the end of the line
    line 1, column 10: expected a space
    line 1, column 9: expected a number of cubes
    line 1, column 9: expected a number in the range 0 to 4294967295
    line 1, column 8: expected `:`
    line 2, column 1: expected a game with a new ID (was the input pasted twice?)
    line 2, column 1: expected a game with a new ID (was the input pasted twice?)
    ");
}
