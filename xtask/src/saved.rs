//! What `download` has left under `inputs/`.

use std::fs;

use anyhow::{Context, Result};

use crate::files;
use crate::workspace::Day;

pub const PART_TWO: &str = "## Part Two";

/// The day's saved puzzle, which is empty if there is none.
pub fn puzzle(day: Day) -> Result<String> {
    Ok(files::read(&day.puzzle())?.unwrap_or_default().trim_end().to_owned())
}

/// `Day 5: Title`
pub fn heading(markdown: &str) -> Option<&str> {
    let mut headings = markdown.lines().filter_map(|line| line.strip_prefix("# "));
    headings.find(|heading| heading.starts_with("Day ") && heading.contains(": "))
}

pub fn title(heading: &str) -> &str {
    heading.split_once(": ").map_or(heading, |(_, title)| title)
}

pub fn has_part_two(markdown: &str) -> bool {
    markdown.lines().any(|line| line.starts_with(PART_TWO))
}

/// Puts the guess at the example into the day's crate, if that has none yet.
pub fn offer_example(day: Day) -> Result<()> {
    let guess = files::read(&day.guessed_example())?.filter(|guess| !guess.is_empty());
    let Some(guess) = guess else { return Ok(()) };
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
