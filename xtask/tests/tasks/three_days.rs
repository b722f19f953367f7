//! `compare` on days 2, 4 and 7, beside the solvers in `examples/mistaken.rs`.

use std::path::Path;
use std::{env, fs};

use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::scratch::{Scratch, expect, real};

fn with_day(day: &str) -> Scratch {
    let scratch = Scratch::for_building();
    copy(&real(day), &scratch.path(day));
    scratch
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        // Unlike `fs::copy` on some platforms, this makes a file that cargo sees as new.
        return fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

fn compare(scratch: &Scratch, day: &str, mistake: &str) -> String {
    let name = format!("examples/mistaken{}", env::consts::EXE_SUFFIX);
    let solver = env::current_exe().unwrap().ancestors().nth(2).unwrap().join(name);
    assert!(solver.exists(), "`cargo test -p xtask` builds {}", solver.display());
    transcript(scratch.xtask(&format!("compare {day} --")).arg(solver).args([day, mistake]))
}

#[test]
fn each_mistake_is_shrunk_to_four_lines_or_fewer_and_a_right_solver_passes() {
    for (day, mistakes) in [
        ("2", &["limit-rejected", "draws-added"][..]),
        ("4", &["one-copy"]),
        ("7", &["poker-ties", "strong-joker", "five-jokers", "full-house"]),
    ] {
        let scratch = with_day(&format!("day0{day}"));
        let output = compare(&scratch, day, "none");
        assert!(output.contains("tricky") && !output.contains("skipped"), "{output}");
        expect(output, 0, "No difference");
        for mistake in mistakes {
            let output = compare(&scratch, day, mistake);
            assert!(output.contains("Our working"), "{mistake}: {output}");
            expect(output, 1, " differ");
            let shrunk = scratch.read(&format!("inputs/day0{day}-shrunk-1.txt"));
            assert!(shrunk.lines().count() <= 4, "{mistake}: {shrunk}");
            fs::remove_dir_all(scratch.path("inputs")).unwrap();
        }
    }
}

#[test]
fn shrunk_cards_count_from_one_and_win_nothing_past_the_end() {
    assert_snapshot!(compare(&with_day("day04"), "4", "one-copy").replace('\\', "/"), @"
    day04/example.txt: part 2 differs

    Shrunk from 6 lines to 3, and saved as inputs/day04-shrunk-1.txt:

    Card 1:  1 21 53 59 44 | 69 82 63 72 16 21 14  1
    Card 2: 41 92 73 84 69 | 59 84 76 51 58  5 54 83
    Card 3: 31 18 13 56 72 | 74 77 10 23 35 67 36 11

    part  ours  yours
       1     3      3
       2     7      6

    Our working:

     card  matches  points  copies
        1        2       2       1
        2        1       1       2
        3        0       0       4
    total                3       7
    --- stderr
    There is no inputs/day04.txt, so your own input is not tried.
    --- exit 1
    ");
}

#[test]
fn a_gap_that_shrinking_makes_is_not_blamed() {
    let scratch = with_day("day02");
    let games = [1, 2, 12, 3].into_iter().zip(1..);
    let game = |(red, id)| format!("Game {id}: {red} red; 1 green; 1 blue\n");
    scratch.write("inputs/day02.txt", &games.map(game).collect::<String>());
    expect(compare(&scratch, "2", "limit-rejected"), 1, "\n\nGame 1: 12 red; 1 green; 1 blue\n\n");
}
