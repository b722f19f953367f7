//! Keeping what the site sends under `inputs/`, with nothing lost and no two years mixed.

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::internal::decode;
use itertools::Itertools;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::{self, FileYears};
use xtask::store::record::{Fingerprint, Question, Record};
use xtask::store::{files, saved};
use xtask::{note, say};

use crate::page::Page;

pub fn input(puzzle: Puzzle, input: &[u8]) -> Result<()> {
    decode(input).context("the site's reply is no puzzle input, and was not saved")?;
    let file_years = FileYears::read()?;
    // Note the saved puzzle's year first, as only the old input may tell which year that is.
    let markdown = saved::markdown(puzzle)?;
    if let Some(heading) = saved::heading(&markdown)
        && let Some(year) = file_years.other_year_of_markdown(puzzle, &markdown)
    {
        file_year::remember(heading, year)?;
    }
    files::replace(&puzzle.input(), input, &label_for_copy(file_years.input(puzzle).other_year))?;
    say!("Saved the input as {}.", puzzle.input().display());
    file_year::remember(Fingerprint::of(&puzzle.input())?.as_str(), puzzle.year)
}

/// Saves the parts that are not on disk, or all of them `afresh`, and records the accepted answers.
/// Returns the parts that it has saved.
pub fn page(puzzle: Puzzle, page: &Page, afresh: bool) -> Result<Vec<Part>> {
    let file_years = FileYears::read()?;
    let markdown = saved::markdown(puzzle)?;
    let other_year = file_years.other_year_of_markdown(puzzle, &markdown);
    let input = file_years.input(puzzle).usable_fingerprint();
    // The stars come first, as `download --missing` takes a saved puzzle to mean that a day is done.
    if let Err(error) = record_accepted(puzzle, page, input.as_ref()) {
        note!("The answers that the site has accepted were not recorded: {error:#}");
    }

    let kept = if afresh || other_year.is_some() { "" } else { &markdown };
    let label = label_for_copy(other_year);
    let new_parts = save_markdown(puzzle, page, kept, &label)?;
    save_guessed_examples(puzzle, page, kept, &label)?;
    file_year::remember(&page.heading, puzzle.year)?;
    if let Some(input) = input {
        file_year::remember(input.as_str(), puzzle.year)?;
    }
    Ok(new_parts)
}

/// Whether the saved puzzle is this year's, and has both parts.
pub fn has_both_parts(puzzle: Puzzle) -> Result<bool> {
    let markdown = saved::markdown(puzzle)?;
    let other_year = FileYears::read()?.other_year_of_markdown(puzzle, &markdown);
    Ok(saved::has_part(&markdown, Part::Two) && other_year.is_none())
}

/// A file that is replaced is kept as a copy. Its name then has the file's year, or else `old`.
fn label_for_copy(other_year: Option<i16>) -> String {
    other_year.map_or("old".to_owned(), |year| year.to_string())
}

/// Writes the `kept` text of the puzzle, and after it the parts that it lacks. Returns those parts.
fn save_markdown(puzzle: Puzzle, page: &Page, kept: &str, label: &str) -> Result<Vec<Part>> {
    let path = puzzle.markdown();
    let open_parts = Part::BOTH.into_iter().take(page.parts.len());
    let new_parts = open_parts.filter(|&part| !saved::has_part(kept, part)).collect_vec();
    let added = new_parts.iter().map(|part| &page.parts[part.index()].markdown).join("\n");
    if kept.is_empty() {
        files::replace(&path, added.as_bytes(), label)?;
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
fn save_guessed_examples(puzzle: Puzzle, page: &Page, kept: &str, label: &str) -> Result<()> {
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
            files::replace(&path, block.unwrap_or_default().as_bytes(), label)?;
        }
    }
    Ok(())
}

fn record_accepted(puzzle: Puzzle, page: &Page, input: Option<&Fingerprint>) -> Result<()> {
    if page.accepted.is_empty() {
        return Ok(());
    }
    let mut record = Record::edit()?;
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if record.add_accepted(&Question { puzzle, part, input: input.cloned() }, answer) {
            record.save()?;
            say!("Recorded {}, which the site has accepted for part {part}.", excerpt(answer));
        }
    }
    Ok(())
}
