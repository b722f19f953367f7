//! Reading an answer that is drawn in letters.

use itertools::Itertools;

/// The letters that puzzles are known to draw, with a blank column between each and the next.
const FONTS: [(&str, &str); 2] = [("ABCEFGHIJKLOPRSUYZ", SHORT), ("ABCEFGHJKLNPRXZ", TALL)];
const SHORT: &str = "
.##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####
#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####";
const TALL: &str = "
..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######
.#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.
#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..
###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...
#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....
#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....
#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....
#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######";

/// The letters that a `picture` shows in `#` or `█` on `.` or spaces, if it shows nothing else.
pub fn letters(picture: &str) -> Option<String> {
    let (height, drawn) = columns(picture)?;
    let (names, font) = FONTS.iter().find(|(_, font)| font.trim().lines().count() == height)?;
    let (_, font) = columns(font)?;
    let shapes = names.chars().zip(font.split(|&column| column == 0));
    let (mut letters, mut rest) = (String::new(), &drawn[..]);
    while let Some(start) = rest.iter().position(|&column| column != 0) {
        let (letter, after) = shapes.clone().find_map(|(letter, shape)| {
            let after = rest[start..].strip_prefix(shape)?;
            // A Y is so wide that it touches the next letter.
            (letter == 'Y' || matches!(after, [] | [0, ..])).then_some((letter, after))
        })?;
        letters.push(letter);
        rest = after;
    }
    Some(letters)
}

/// A picture's height without the blank rows around it, and its columns with a bit for each row.
fn columns(picture: &str) -> Option<(usize, Vec<u16>)> {
    let is_lit = |c: char| "#█".contains(c);
    let rows = picture.lines().collect_vec();
    let top = rows.iter().position(|row| row.contains(is_lit))?;
    let rows = &rows[top..=rows.iter().rposition(|row| row.contains(is_lit))?];
    let mut columns = vec![0; rows.iter().map(|row| row.chars().count()).max()?];
    for (y, row) in (0..).zip(rows) {
        for (column, c) in columns.iter_mut().zip(row.chars()) {
            *column |= u16::from(is_lit(c)).checked_shl(y)?;
        }
    }
    picture.chars().all(|c| is_lit(c) || ". \r\n".contains(c)).then_some((rows.len(), columns))
}
