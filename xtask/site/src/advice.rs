//! Telling the user how to state a part's example in `main.rs`.

use aoc_common::Part;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::say;

use crate::page::{Article, Page};

/// Prints the guess at the example's answer for each of these `parts`, with the lines that state it.
pub fn on_examples(puzzle: Puzzle, page: &Page, parts: &[Part]) {
    for &part in parts.iter().filter(|&&part| puzzle.has_part(part)) {
        on_example(puzzle, part, &page.parts[part.index()]);
    }
}

fn on_example(puzzle: Puzzle, part: Part, article: &Article) {
    let answer = article.last_emphasised.as_deref().map(excerpt);
    let call = format!(".answer(Part::{part:?}, {:?})", answer.as_deref().unwrap_or_default());
    let has_own_example = part == Part::Two && article.first_block.is_some();
    if let Some(answer) = answer {
        let condition =
            if has_own_example { "it is for part 1's example" } else { "the puzzle agrees" };
        say!(
            "A guess at the example's answer to part {part} is {answer}. If {condition}, put \
            `{call}` in {puzzle}/src/main.rs."
        );
    }
    if has_own_example {
        say!(
            "If part 2 has an example of its own, a guess at it is {}. Copy that to \
            {puzzle}/example2.txt, and put these lines in place of `.answer(Part::Two, \"\")`:\n    \
            .example(include_str!(\"../example2.txt\"))\n    {call}",
            puzzle.guessed_example(part).display()
        );
    }
}
