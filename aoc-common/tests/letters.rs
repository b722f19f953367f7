//! Answers that are drawn in letters.

use aoc_common::internal::meaning;
use aoc_common::prelude::*;

const SHORT: &str = "
..##.#...##..#..###.####
...#.#...##..#...#.....#
...#..#.#.####...#....#.
...#...#..#..#...#...#..
#..#...#..#..#...#..#...
.##....#..#..#..###.####";

const TALL: &str = "
#.......#....#
#.......##...#
#.......##...#
#.......#.#..#
#.......#.#..#
#.......#..#.#
#.......#..#.#
#.......#...##
#.......#...##
######..#....#";

/// Words that use every letter of both fonts, spaced as on the puzzles' screens.
const WORDS: [(&str, &str); 4] = [
    (
        "FROG BLAZE",
        "
####.###...##...##.......###..#.....##..####.####.
#....#..#.#..#.#..#......#..#.#....#..#....#.#....
###..#..#.#..#.#.........###..#....#..#...#..###..
#....###..#..#.#.##......#..#.#....####..#...#....
#....#.#..#..#.#..#......#..#.#....#..#.#....#....
#....#..#..##...###......###..####.#..#.####.####.",
    ),
    (
        "JUICY HUSK UP",
        "
..##.#..#..###..##..#...#.....#..#.#..#..###.#..#......#..#.###..
...#.#..#...#..#..#.#...#.....#..#.#..#.#....#.#.......#..#.#..#.
...#.#..#...#..#.....#.#......####.#..#.#....##........#..#.#..#.
...#.#..#...#..#......#.......#..#.#..#..##..#.#.......#..#.###..
#..#.#..#...#..#..#...#.......#..#.#..#....#.#.#.......#..#.#....
.##...##...###..##....#.......#..#..##..###..#..#.......##..#....",
    ),
    (
        "BLANK GRAPH",
        "
#####...#.........##....#....#..#....#.......####...#####.....##....#####...#....#
#....#..#........#..#...##...#..#...#.......#....#..#....#...#..#...#....#..#....#
#....#..#.......#....#..##...#..#..#........#.......#....#..#....#..#....#..#....#
#....#..#.......#....#..#.#..#..#.#.........#.......#....#..#....#..#....#..#....#
#####...#.......#....#..#.#..#..##..........#.......#####...#....#..#####...######
#....#..#.......######..#..#.#..##..........#..###..#..#....######..#.......#....#
#....#..#.......#....#..#..#.#..#.#.........#....#..#...#...#....#..#.......#....#
#....#..#.......#....#..#...##..#..#........#....#..#...#...#....#..#.......#....#
#....#..#.......#....#..#...##..#...#.......#...##..#....#..#....#..#.......#....#
#####...######..#....#..#....#..#....#.......###.#..#....#..#....#..#.......#....#",
    ),
    (
        "JAZZ FAX CAFE",
        "
...###....##....######..######......######....##....#....#.......####.....##....######..######
....#....#..#........#.......#......#........#..#...#....#......#....#...#..#...#.......#.....
....#...#....#.......#.......#......#.......#....#...#..#.......#.......#....#..#.......#.....
....#...#....#......#.......#.......#.......#....#...#..#.......#.......#....#..#.......#.....
....#...#....#.....#.......#........#####...#....#....##........#.......#....#..#####...#####.
....#...######....#.......#.........#.......######....##........#.......######..#.......#.....
....#...#....#...#.......#..........#.......#....#...#..#.......#.......#....#..#.......#.....
#...#...#....#..#.......#...........#.......#....#...#..#.......#.......#....#..#.......#.....
#...#...#....#..#.......#...........#.......#....#..#....#......#....#..#....#..#.......#.....
.###....#....#..######..######......#.......#....#..#....#.......####...#....#..#.......######",
    ),
];

fn is_unread(picture: &str) -> bool {
    meaning(picture).contains('\n')
}

#[test]
fn every_shape_is_read_as_its_own_letter() {
    let mut shapes = HashSet::new();
    for (words, picture) in WORDS {
        let letters = words.replace(' ', "");
        assert_eq!(meaning(picture), letters);
        shapes.extend(letters.chars().map(|letter| (letter, picture.lines().count())));
    }
    assert_eq!(shapes.len(), 33);
}

#[test]
fn both_fonts_are_read_however_people_draw_them() {
    for (picture, letters) in [(SHORT, "JYHIZ"), (TALL, "LN")] {
        for (lit, dark) in ["#", "█"].into_iter().cartesian_product([".", " ", "░", "·"]) {
            let plain = picture.replace('#', lit).replace('.', dark);
            let trimmed = plain.lines().map(|row| row.trim_end_matches(dark)).join("\r\n");
            let (side, edge) = (dark.repeat(3), dark.repeat(30));
            let framed = plain.lines().map(|row| format!("{side}{row}{side}\n")).join("");
            for form in
                [plain.replace('\n', "\n\t"), plain, trimmed, format!("{edge}\n{framed}{edge}\n")]
            {
                assert_eq!(meaning(&form), letters, "{form}");
            }
        }
    }
}

#[test]
fn one_wrong_pixel_leaves_no_letters() {
    for picture in [SHORT, TALL] {
        for (place, pixel) in picture.char_indices().filter(|&(_, pixel)| pixel != '\n') {
            for other in ['#', '.', 'o'].into_iter().filter(|&other| other != pixel) {
                let mut spoilt = picture.to_owned();
                spoilt.replace_range(place..=place, &other.to_string());
                assert!(is_unread(&spoilt), "{spoilt}");
            }
        }
    }
}

#[test]
fn a_picture_of_anything_else_has_no_letters() {
    let touching = TALL.replace("\n#.......", "\n#.....").replace("######..", "######");
    let (cut_short, upside_down) =
        (SHORT.lines().take(6).join("\n"), TALL.lines().rev().join("\n"));
    for picture in [touching, cut_short, upside_down, "...\n".repeat(6), "#\n".repeat(100)] {
        assert!(is_unread(&picture), "{picture}");
    }
}

#[test]
fn an_example_may_state_the_picture_or_its_letters() {
    for (given, stated) in [TALL, "LN"].into_iter().cartesian_product([TALL, "LN"]) {
        let day = aoc_common::day!("Echo", Ok, |text: &'static str| Ok(text));
        let snapshot = day.example(given).answer(Part::One, stated).snapshot(Part::One);
        assert_eq!(snapshot, format!("Part 1: {}", stated.trim().escape_debug()));
    }
}

#[test]
fn points_are_drawn_within_their_bounds() {
    let picture = all(TALL, grid("a pixel", Some)).unwrap();
    let lit = picture.cells().filter(|&(_, &pixel)| pixel == '#');
    assert_eq!(Grid::draw(lit.map(|(point, _)| point + Point::new(-9, 500))).unwrap(), picture);

    let refusal = |points: &[Point]| Grid::draw(points).unwrap_err().to_string();
    assert_eq!(refusal(&[]), "there are no points to draw");
    for far in [4096, i64::MIN, i64::MAX] {
        let corners = [Point::new(0, 0), Point::new(far, far)];
        assert_eq!(refusal(&corners), "the points are too far apart to draw");
    }
}
