//! The harmless things that editors, shells and browsers do to a file.

use super::Rng;

const BLANKS: [&str; 5] = [" ", " ", "\t", "\u{a0}", "\u{202f}"];
const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];
const MARKS: [char; 4] = [':', ';', ',', '|'];

/// The same records with other blanks, line ends and letter case.
pub(super) fn respell(text: &str, rng: &mut Rng) -> String {
    let mut respelt = String::new();
    for (index, line) in text.lines().enumerate() {
        respelt += &line_ends(usize::from(index > 0), rng);
        // Blanks around each mark make it a token of its own.
        let mut spaced = line.to_owned();
        for mark in MARKS {
            spaced = spaced.replace(mark, &format!(" {mark} "));
        }
        // Only two words in a row need a blank between them.
        let mut follows_word = false;
        for token in spaced.split_whitespace() {
            let is_mark = token.starts_with(MARKS);
            respelt += &blanks(usize::from(follows_word && !is_mark), rng);
            respelt.extend(token.chars().map(|c| in_any_case(c, rng)));
            follows_word = !is_mark;
        }
    }
    respelt + &line_ends(0, rng) + &blanks(0, rng)
}

fn in_any_case(c: char, rng: &mut Rng) -> char {
    if rng.bool() { c.to_ascii_uppercase() } else { c.to_ascii_lowercase() }
}

fn blanks(fewest: usize, rng: &mut Rng) -> String {
    (0..rng.usize(fewest..=3)).filter_map(|_| rng.choice(BLANKS)).collect()
}

fn line_ends(fewest: usize, rng: &mut Rng) -> String {
    (0..rng.usize(fewest..=2)).map(|_| blanks(0, rng) + LINE_ENDS[rng.usize(..3)]).collect()
}
