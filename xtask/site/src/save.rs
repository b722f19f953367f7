//! Keeping a puzzle's text and its examples under `inputs/`, with nothing lost.

use anyhow::Result;
use aoc_common::Part;
use itertools::Itertools;
use xtask::puzzle::Puzzle;
use xtask::say;
use xtask::store::{files, saved};

use crate::page::Page;

/// Saves the parts that are not on disk, or all of them `afresh`. Returns those that it has saved.
pub fn text(puzzle: Puzzle, page: &Page, afresh: bool) -> Result<Vec<Part>> {
    let kept = if afresh { String::new() } else { saved::markdown(puzzle)? };
    let new_parts = save_markdown(puzzle, page, &kept)?;
    save_guessed_examples(puzzle, page, &kept)?;
    Ok(new_parts)
}

/// Writes the `kept` text of the puzzle, and after it the parts that it lacks. Returns those parts.
fn save_markdown(puzzle: Puzzle, page: &Page, kept: &str) -> Result<Vec<Part>> {
    let path = puzzle.markdown();
    let open_parts = Part::BOTH.into_iter().take(page.parts.len());
    let new_parts = open_parts.filter(|&part| !saved::has_part(kept, part)).collect_vec();
    let added = new_parts.iter().map(|part| &page.parts[part.index()].markdown).join("\n");
    if kept.is_empty() {
        files::replace(&path, added.as_bytes())?;
        say!("Saved the puzzle as {}.", path.display());
    } else if new_parts.is_empty() {
        let why = if saved::has_part(kept, Part::Two) { "" } else { ": part 2 is not open yet" };
        say!("{} is up to date{why}.", path.display());
    } else {
        // The file may hold the user's notes, so it only grows.
        files::write(&path, format!("{kept}\n\n{added}").as_bytes())?;
        let what = if new_parts == [Part::Two] { "part 2" } else { "the puzzle" };
        say!("Added {what} to {}.", path.display());
    }
    Ok(new_parts)
}

/// Saves each part's first code block as a guess at its example.
fn save_guessed_examples(puzzle: Puzzle, page: &Page, kept: &str) -> Result<()> {
    for part in Part::BOTH {
        let path = puzzle.guessed_example(part);
        let block = page.parts.get(part.index()).and_then(|article| article.first_block.as_deref());
        let should_write = if files::has_content(&path) {
            // If the part's text is replaced, so is its guess, even where the new page has none.
            !saved::has_part(kept, part)
        } else {
            block.is_some()
        };
        if should_write {
            files::replace(&path, block.unwrap_or_default().as_bytes())?;
        }
    }
    Ok(())
}
