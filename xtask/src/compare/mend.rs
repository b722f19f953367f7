//! Making the lines that shrinking leaves into an input that the puzzle could have given.

use itertools::Itertools;

/// The `lines` as one text, with blank ones only between blocks, and only one at a time.
pub fn join(lines: &[&str]) -> String {
    let chunks = lines.split(|line| line.trim().is_empty());
    chunks.filter(|block| !block.is_empty()).map(|block| block.join("\n") + "\n").join("\n")
}

/// The `text` with the first number on each line counting from 1, padded as in the `original`.
pub fn renumber(text: &str, original: &str) -> String {
    // A solver may rely on the columns: after `Card `, the number in `Card   1` is three wide.
    let width = match split(original) {
        Some((title, digits, _)) if title.ends_with("  ") => {
            let padding = title.len() - title.trim_end().len() - " ".len();
            padding + digits.len()
        }
        _ => 0,
    };
    let mut number = 0;
    let renumbered = text.lines().map(|line| {
        let Some((title, _, rest)) = split(line) else { return format!("{line}\n") };
        let gap = if title.ends_with(' ') { " " } else { "" };
        number += 1;
        format!("{}{gap}{number:width$}{rest}\n", title.trim_end_matches(' '))
    });
    renumbered.collect()
}

/// The first number, with what stands before and after it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (title, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((title, digits, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_lines_stay_only_between_blocks() {
        assert_eq!(join(&["", " a", "b", "", "", "c", ""]), " a\nb\n\nc\n");
        assert_eq!(join(&[""]), "");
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
