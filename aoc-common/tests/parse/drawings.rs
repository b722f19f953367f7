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

#[test]
fn a_no_break_space_is_a_space() {
    let drawing = "  a\nb c";
    let spaces_only = |c: char| (c == ' ' || c.is_ascii_alphabetic()).then_some(c);
    for no_break in ["\u{a0}", "\u{2007}", "\u{202f}"] {
        let text = drawing.replace(' ', no_break);
        assert_eq!(read(&text, padded_grid("a tile", Some, ' ')).to_string(), drawing);
        assert_eq!(read(&text, grid("a tile", Some)).to_string(), drawing);
        assert_eq!(read(&text, grid("a tile", spaces_only)).to_string(), drawing);
    }
}

#[test]
fn a_tab_in_a_drawing_is_an_error_that_names_it() {
    let tab_at = |place| format!("{place} spaces in place of this tab, whose width is unknown");
    let padded = || padded_grid("a tile", Some, ' ');
    assert_eq!(fault("\t#\n##", padded()), tab_at("1:1"));
    assert_eq!(fault("###\né\t#", padded()), tab_at("2:2"));
    assert_eq!(fault("#\t\n##", padded()), tab_at("1:2"));
    assert_eq!(fault("###\n#\t#", grid("a tile", Some)), tab_at("2:2"));
    assert_eq!(fault("\t##\n\t\t#", grid("a tile", Some)), tab_at("2:2"));
    assert_eq!(fault("\t# #\n\t###", grid("a tile", Some)), tab_at("1:1"));
}

#[test]
fn a_map_with_a_blank_inside_a_row_keeps_its_margins() {
    assert_eq!(read("  # #\n  ###", grid("a tile", Some)).to_string(), "  # #\n  ###");
    assert_eq!(read("# # \n### ", grid("a tile", Some)).to_string(), "# # \n### ");
    assert_eq!(fault("# # \n###", grid("a tile", Some)), "2:4 a row as long as the first");
}

#[test]
fn a_row_of_blanks_alone_is_a_blank_line() {
    let padded = || padded_grid("a tile", Some, ' ');
    assert_eq!(read("   \n# #\n   ", grid("a tile", Some)).to_string(), "# #");
    assert_eq!(read("   \n# #\n   ", padded()).to_string(), "# #");
    assert_eq!(read("   \n# #\n   \n #", raw_lines(rest)), ["# #", " #"]);
    assert_eq!(fault("# #\n   \n# #", padded()), "3:1 the end of the input");
}

#[test]
fn only_indentation_counts_as_the_lost_start_of_a_row() {
    let rows = || raw_lines(rest);
    assert!(fault("map:\r  #", after("map:\n", rows())).starts_with("2:3 the whole row"));
    assert!(fault("  #", (gap, rows())).starts_with("1:3 the whole row"));
    assert_eq!(read("map:  ##", after("map: ", rows())), ["##"]);
    assert_eq!(fault("  ", rows()), "1:3 another line");
}

#[test]
fn a_parse_within_a_parse_checks_its_own_drawings_and_no_others() {
    let rows = || raw_lines(rest);
    let note = || line(name.map(|text| read(text, name)));
    let cut_then_nested = (block(after("map:\n", rows())), note());
    assert!(fault("map:\n  #\n\nend", cut_then_nested).starts_with("2:3 the whole row"));

    // The inner text starts after the indentation, so its drawing has lost nothing.
    let nested_drawing = line(rest.map(|text| read(text, rows())));
    assert_eq!(read("  ##", nested_drawing), ["##"]);

    // The outer drawing follows a heading, though in the inner text it seems to follow indentation.
    let read_twice = (peek(preceded(gap, rows())), rest.map(|text| read(text, non_blank)));
    assert_eq!(read("map:  ##", preceded(mark("map:"), read_twice)), (vec!["##"], "##"));
}
