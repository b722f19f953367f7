//! Splitting an input into lines for shrinking, and joining those that are left into a valid input.

use itertools::Itertools;

/// A line that shrinking may remove. An empty one is not, as that would merge two blocks.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    block: usize,
    text: &'a str,
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut block) = (Vec::new(), 0);
    for text in text.lines() {
        if text.is_empty() {
            block += 1;
        } else {
            lines.push(Line { block, text });
        }
    }
    lines
}

/// The `lines` as one text, with a blank line between blocks.
pub fn join(lines: &[Line<'_>]) -> String {
    let blocks = lines.chunk_by(|line, next| line.block == next.block);
    blocks.map(|block| block.iter().map(|line| line.text).join("\n") + "\n").join("\n")
}

/// The `text` with the first number on each line counting from 1, padded as in the `original`.
pub fn renumber(text: &str, original: &str) -> String {
    // A solver may rely on the columns: after `Card `, the number in `Card   1` is three wide.
    let width = match around_first_number(original) {
        Some((title, digits, _)) if title.ends_with("  ") => {
            let padding = title.len() - title.trim_end().len() - " ".len();
            padding + digits.len()
        }
        _ => 0,
    };
    let mut number = 0;
    let renumbered = text.lines().map(|line| {
        let Some((title, _, rest)) = around_first_number(line) else { return format!("{line}\n") };
        let gap = if title.ends_with(' ') { " " } else { "" };
        number += 1;
        format!("{}{gap}{number:width$}{rest}\n", title.trim_end_matches(' '))
    });
    renumbered.collect()
}

/// The first number, with what stands before and after it.
fn around_first_number(text: &str) -> Option<(&str, &str, &str)> {
    let (title, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((title, digits, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_lines_stay_only_between_blocks() {
        let lines = split("\n a\nb\n\nc\n\n\nd\n \n\n");
        assert_eq!(join(&lines), " a\nb\n\nc\n\nd\n \n");
        assert_eq!(join(&[lines[1], lines[3]]), "b\n\nd\n");
    }

    #[test]
    fn lines_count_from_one_and_keep_their_style() {
        let games = "Game 9: 3 red\n\nGame 100: 4 red\n";
        assert_eq!(renumber(games, "Game 1: 2 red"), "Game 1: 3 red\n\nGame 2: 4 red\n");
        let cards = "Card  12:  5\nCard 100: 61\n";
        assert_eq!(renumber(cards, "Card   1: 70"), "Card   1:  5\nCard   2: 61\n");
        assert_eq!(renumber("#14 @ 3,1\n", "#1 @ 1,3"), "#1 @ 3,1\n");
    }
}
