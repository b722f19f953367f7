//! Grids, and lines whose columns count.

use aoc_common::prelude::*;

use crate::{fault, read, shown};

#[test]
fn raw_lines_keep_their_columns() {
    let drawing = (line(name), block(raw_lines(rest)), line(name));
    let (_, rows, _) = read("top\n    [Q]    \r\n[Z]\n\nend", drawing);
    assert_eq!(rows, ["    [Q]    ", "[Z]"]);
}

#[test]
fn a_grid_keeps_leading_spaces_and_letter_case() {
    assert_eq!(read("  a\r\nA #\r\n", grid("a tile", Some)).to_string(), "  a\nA #");
}

#[test]
fn a_grid_is_a_rectangle_of_known_cells() {
    let digits = || grid("a digit", |c| c.to_digit(10));
    assert_eq!(read("12 \n34\t\n", digits()).width(), 2);
    assert_eq!(fault("12\n345", digits()), "2:3 a row as long as the first");
    assert_eq!(fault("12\n3x", digits()), "2:2 a digit");
    assert_eq!(fault("12\n\n34", digits()), "3:1 the end of the input");
    assert_eq!(fault("", digits()), "1:1 another line");
}

#[test]
fn a_padded_grid_is_as_wide_as_its_longest_row_within_a_limit() {
    let tiles = || padded_grid("a tile", Some, '_');
    assert_eq!(read(" a\nbcd\ne", tiles()).to_string(), " a_\nbcd\ne__");
    let huge = "x".repeat(40_000) + &"\nx".repeat(40_000);
    assert_eq!(fault(&huge, tiles()), "1:1 a grid of at most 2^30 cells");
}

#[test]
fn a_grids_margins_are_no_part_of_it() {
    let clean = read(".#\n^.", grid("a tile", Some));
    for text in [
        ".# \n^. \n",
        ".#\t\n^.",
        ".#\n^.  \n",
        "  .#\n  ^.\n  ",
        "\n\t.# \r\n\t^.\r\n",
        "\u{a0}.#\n\u{a0}^.",
    ] {
        assert_eq!(read(text, grid("a tile", Some)), clean, "{text:?}");
        assert_eq!(
            read(text, blocks(grid("a tile", |c| ".#^".contains(c).then_some(c))))[0],
            clean
        );
    }
    assert_eq!(fault("  12\n  3x", grid("a digit", |c| c.to_digit(10))), "2:4 a digit");
    assert_eq!(fault("  ..\n  .", grid("a tile", Some)), "2:4 a row as long as the first");
    assert_eq!(fault("..\n  ..", grid("a tile", Some)), "2:3 a row as long as the first");
}

#[test]
fn a_drawing_keeps_its_columns() {
    for drawing in ["  |   \n  +-+ \n  A B ", "#  \n # \n  #", " #\n##"] {
        assert_eq!(read(drawing, grid("a tile", Some)).to_string(), drawing);
    }
    assert_eq!(read("  #\n  ##", padded_grid("a tile", Some, '_')).to_string(), "  #_\n  ##");
}

#[test]
fn a_first_row_never_loses_its_indentation_in_silence() {
    let tiles = || padded_grid("a tile", Some, ' ');
    let (text, cut) =
        ("map:\n  #\n###", "2:3 the whole row, but an earlier rule has skipped its indentation");
    assert_eq!(fault(text, after("map:\n", tiles())), cut);
    assert_eq!(fault(text, after("map:\n", grid("a tile", Some))), cut);
    assert_eq!(fault(text, after("map:\n", raw_lines(rest))), cut);
    assert_eq!(fault(text, records(pattern("{}:\n{}", (name, tiles())))), cut);
    assert_eq!(fault(text, (mark("map:"), multispace0, tiles())), cut);
    assert_eq!(fault("\n  #\n###", records(tiles())), cut);
    assert!(shown(text, |it| all(it, after("map:\n", raw_lines(rest)))).contains("with `line`"));

    let kept = read("  #\n###", tiles());
    assert_eq!(read(text, records((line(mark("map:")), tiles())))[0].1, kept);
    assert_eq!(read(text, after("map:", tiles())), kept);
    assert_eq!(read("map:\n###\n  #", after("map:\n", raw_lines(rest))), ["###", "  #"]);
}
