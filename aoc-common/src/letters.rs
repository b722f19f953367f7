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

/// The letters that a `picture` shows in `#` or `█` on `.`, `·`, `░` or spaces, if it shows nothing else.
pub fn letters(picture: &str) -> Option<String> {
    let picture = Bitmap::read(picture)?;
    let &(alphabet, font) =
        FONTS.iter().find(|(_, font)| font.trim().lines().count() == picture.height)?;
    let font = Bitmap::read(font)?;
    let shapes = alphabet.chars().zip(font.columns.split(|&column| column == DARK)).collect_vec();

    let (mut letters, mut rest) = (String::new(), &picture.columns[..]);
    while let Some(start) = rest.iter().position(|&column| column != DARK) {
        let (letter, after) = first_letter(&rest[start..], &shapes)?;
        letters.push(letter);
        rest = after;
    }
    Some(letters)
}

/// The letter whose shape the `columns` start with, and the columns after it.
fn first_letter<'a>(
    columns: &'a [Column],
    shapes: &[(char, &[Column])],
) -> Option<(char, &'a [Column])> {
    for &(letter, shape) in shapes {
        let Some(after) = columns.strip_prefix(shape) else { continue };
        // A dark column must follow, except after a Y, which is so wide that it touches the next letter.
        if matches!(after, [] | [DARK, ..]) || letter == 'Y' {
            return Some((letter, after));
        }
    }
    None
}

/// One column of a picture, with a bit set for each row in which it is lit.
type Column = u16;
const DARK: Column = 0;

/// A picture without the dark rows above and below it.
struct Bitmap {
    height: usize,
    columns: Vec<Column>,
}

impl Bitmap {
    /// Gives `None` if the `picture` has other characters than pixels, is all dark, or is too tall.
    fn read(picture: &str) -> Option<Self> {
        let is_lit = |c: char| "#█".contains(c);
        if !picture.chars().all(|c| is_lit(c) || ".·░ \r\n".contains(c)) {
            return None;
        }
        let rows = picture.lines().collect_vec();
        let top = rows.iter().position(|row| row.contains(is_lit))?;
        let bottom = rows.iter().rposition(|row| row.contains(is_lit))?;
        let rows = &rows[top..=bottom];

        let width = rows.iter().map(|row| row.chars().count()).max()?;
        let mut columns = vec![DARK; width];
        for (y, row) in (0..).zip(rows) {
            for (column, pixel) in columns.iter_mut().zip(row.chars()) {
                *column |= Column::from(is_lit(pixel)).checked_shl(y)?;
            }
        }
        Some(Self { height: rows.len(), columns })
    }
}
