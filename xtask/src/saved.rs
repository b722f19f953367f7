//! What `download` has left under `inputs/`.

use std::fs;

use anyhow::{Context, Result};
use aoc_common::Part;

use crate::files;
use crate::puzzle::Puzzle;
use crate::workspace::Workspace;

pub const PART_TWO: &str = "## Part Two";

/// The puzzle's saved text, which is empty if there is none.
pub fn text(puzzle: Puzzle) -> Result<String> {
    files::load(&puzzle.markdown())
}

/// The heading of a saved text, as in `Day 5: Title`.
pub fn heading(markdown: &str) -> Option<&str> {
    let mut headings = markdown.lines().filter_map(|line| line.strip_prefix("# "));
    headings.find(|heading| heading.starts_with("Day ") && heading.contains(": ")).map(str::trim)
}

pub fn has_part_two(markdown: &str) -> bool {
    markdown.lines().any(|line| line.starts_with(PART_TWO))
}

/// Puts the guess at the example into the day's crate, if that has no example yet.
pub fn offer_example(workspace: &Workspace, puzzle: Puzzle) -> Result<()> {
    let guess = files::read(&puzzle.guessed_example(Part::One))?;
    let Some(guess) = guess.filter(|guess| !guess.is_empty()) else { return Ok(()) };
    let example = puzzle.file("example.txt");
    if !puzzle.has_crate() {
        let new = workspace.command("new", puzzle);
        say!("{new} will pick up the title, and a guess at the example.");
    } else if files::is_blank(&example) {
        let path = example.display();
        fs::write(&example, guess).with_context(|| format!("cannot write {path}"))?;
        say!("Filled {path} from the puzzle's first code block. That is a guess: check it.");
    }
    Ok(())
}
