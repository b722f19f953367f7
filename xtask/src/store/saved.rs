//! What `download` has left under `inputs/`.

use anyhow::Result;
use aoc_common::Part;

use super::files;
use crate::puzzle::Puzzle;

pub const PART_TWO: &str = "## Part Two";

/// The puzzle's saved text, which is empty if there is none.
pub fn markdown(puzzle: Puzzle) -> Result<String> {
    files::load(&puzzle.markdown())
}

/// The heading of a saved text, as in `Day 5: Title`.
pub fn heading(markdown: &str) -> Option<&str> {
    let mut headings = markdown.lines().filter_map(|line| line.strip_prefix("# "));
    headings.find(|heading| heading.starts_with("Day ") && heading.contains(": ")).map(str::trim)
}

pub fn has_part(markdown: &str, part: Part) -> bool {
    match part {
        Part::One => heading(markdown).is_some(),
        Part::Two => markdown.lines().any(|line| line.starts_with(PART_TWO)),
    }
}
