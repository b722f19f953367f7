//! Closing the gaps that shrinking makes in lines such as `Card 7: …`.

/// The `lines` with their first numbers counting from 1, padded like the one in `sample`.
pub fn renumber(lines: &[&str], sample: &str) -> String {
    // A solver may rely on the columns that a padded number keeps.
    let width = match split(sample) {
        Some((title, digits, _)) if title.ends_with("  ") => {
            title.len() - title.trim_end().len() - 1 + digits.len()
        }
        _ => 0,
    };
    let mut number = 0;
    let renumbered = lines.iter().map(|line| {
        let Some((title, _, rest)) = split(line) else { return format!("{line}\n") };
        let gap = if title.ends_with(' ') { " " } else { "" };
        number += 1;
        format!("{}{gap}{number:width$}{rest}\n", title.trim_end_matches(' '))
    });
    renumbered.collect()
}

/// The first number, with what stands before and after it.
fn split(line: &str) -> Option<(&str, &str, &str)> {
    let (title, rest) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((title, digits, rest))
}

#[cfg(test)]
mod tests {
    use super::renumber;

    #[test]
    fn lines_count_from_one_and_keep_their_style() {
        let games = ["Game 9: 3 red", "", "Game 100: 4 red"];
        assert_eq!(renumber(&games, "Game 1: 2 red"), "Game 1: 3 red\n\nGame 2: 4 red\n");
        let cards = ["Card  12:  5", "Card 100: 61"];
        assert_eq!(renumber(&cards, "Card   1: 70"), "Card   1:  5\nCard   2: 61\n");
        assert_eq!(renumber(&["#14 @ 3,1"], "#1 @ 1,3"), "#1 @ 3,1\n");
    }
}
