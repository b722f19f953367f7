//! What `download` has left under `inputs/`.

use std::fs;

use anyhow::{Context, Result};

use crate::files;
use crate::workspace::Day;

pub const PART_TWO: &str = "## Part Two";

/// The puzzle's name, from Markdown that starts `# Day 5: Name`.
pub fn title(markdown: &str) -> Option<&str> {
    markdown.lines().find_map(|line| Some(line.strip_prefix("# Day ")?.split_once(": ")?.1))
}

pub fn has_part_two(markdown: &str) -> bool {
    markdown.lines().any(|line| line.starts_with(PART_TWO))
}

/// Puts the guess at the example into the day's crate, if that has none yet.
pub fn offer_example(day: Day) -> Result<()> {
    let Some(guess) = files::read(&day.guessed_example())? else { return Ok(()) };
    let example = day.file("example.txt");
    if !day.has_crate() {
        say!("`cargo xtask new {}` will pick up the title, and a guess at the example.", day.0);
    } else if files::is_blank(&example) {
        fs::write(&example, guess)
            .with_context(|| format!("cannot write {}", example.display()))?;
        say!(
            "Filled {day}/example.txt from the puzzle's first code block. That is a guess: check it."
        );
    }
    Ok(())
}
