use aoc_common::{Day, Part, day};
use day07::{explain, parse, part1, part2};

/// The worked example and its answers are by Eric Wastl (Advent of Code 2023).
fn day() -> Day<impl Sized> {
    day!("Camel Cards", parse, part1, part2)
        .example(include_str!("../example.txt"))
        .answer(Part::One, "6440")
        .answer(Part::Two, "5905")
        .explain(explain)
}

fn main() -> std::process::ExitCode {
    day().run()
}

#[test]
fn part1_examples() {
    insta::assert_snapshot!(day().check(Part::One), @"
    as published

    hand   bid  type             rank  winnings
    32T3K  765  one pair            1       765
    T55J5  684  three of a kind     4      2736
    KK677   28  two pair            3        84
    KTJJT  220  two pair            2       440
    QQQJA  483  three of a kind     5      2415
    total                                  6440
    ");
}

#[test]
fn part2_examples() {
    insta::assert_snapshot!(day().check(Part::Two), @"
    as published

    hand   bid  joker type      joker rank  joker winnings
    32T3K  765  one pair                 1             765
    T55J5  684  four of a kind           3            2052
    KK677   28  two pair                 2              56
    KTJJT  220  four of a kind           5            1100
    QQQJA  483  four of a kind           4            1932
    total                                             5905
    ");
}
