//! Keeping what the site sends under `inputs/`, with nothing lost and no two years mixed.

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::internal::decode;
use itertools::Itertools;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::{self, Input};
use xtask::store::record::{Fingerprint, Question, Record};
use xtask::store::{files, saved};
use xtask::{note, say};

use crate::page::{Article, Page};

pub fn input(puzzle: Puzzle, input: &[u8]) -> Result<()> {
    decode(input).context("the site's reply is no puzzle input, and was not saved")?;
    // The input that is about to be replaced may be the only sign of the saved text's year.
    let text = saved::text(puzzle)?;
    let other_year = file_year::other_year_of_text(puzzle, &text)?;
    if let Some((heading, year)) = saved::heading(&text).zip(other_year) {
        file_year::remember(heading, year)?;
    }
    files::replace(&puzzle.input(), input, &label(Input::of(puzzle)?.other_year))?;
    say!("Saved the input as {}.", puzzle.input().display());
    file_year::remember(Fingerprint::of(&puzzle.input())?.as_str(), puzzle.year)
}

/// Saves the parts that are not on disk, or all of them `afresh`, and records the accepted answers.
pub fn page(puzzle: Puzzle, page: &Page, afresh: bool) -> Result<()> {
    let text = saved::text(puzzle)?;
    let other_year = file_year::other_year_of_text(puzzle, &text)?;
    let kept = if afresh || other_year.is_some() { "" } else { &text };
    save_parts(puzzle, page, kept, &label(other_year))?;
    file_year::remember(&page.heading, puzzle.year)?;

    let input = Input::of(puzzle)?.if_usable();
    if let Some(input) = &input {
        file_year::remember(input.as_str(), puzzle.year)?;
    }
    if let Err(error) = record_accepted(puzzle, page, input) {
        note!("The answers that the site has accepted were not recorded: {error:#}");
    }
    Ok(())
}

/// Whether the saved `text` is this year's, and has both parts.
pub fn is_whole(puzzle: Puzzle, text: &str) -> Result<bool> {
    Ok(saved::has_part_two(text) && file_year::other_year_of_text(puzzle, text)?.is_none())
}

/// What goes into the name of an earlier file that is kept.
fn label(year: Option<i16>) -> String {
    year.map_or("old".to_owned(), |year| year.to_string())
}

/// Adds the parts that the `kept` text lacks, and saves a guess at each one's example.
fn save_parts(puzzle: Puzzle, page: &Page, kept: &str, label: &str) -> Result<()> {
    let path = puzzle.markdown();
    let is_saved = [saved::heading(kept).is_some(), saved::has_part_two(kept)];
    let parts = Part::BOTH.into_iter().zip(&page.parts);
    let missing = parts.filter(|(part, _)| !is_saved[part.index()]).collect_vec();
    let added = missing.iter().map(|(_, article)| &article.markdown).join("\n");
    if kept.is_empty() {
        files::replace(&path, added.as_bytes(), label)?;
        say!("Saved the puzzle as {}.", path.display());
    } else if added.is_empty() {
        let why = if is_saved[1] { "" } else { ": part 2 is not open yet" };
        say!("{} is up to date{why}.", path.display());
    } else {
        // The file may hold the user's notes, so it only grows.
        files::write(&path, format!("{kept}\n\n{added}").as_bytes())?;
        say!("Added {} to {}.", if is_saved[0] { "part 2" } else { "the puzzle" }, path.display());
    }

    for part in Part::BOTH {
        let block = page.parts.get(part.index()).and_then(|it| it.first_block.as_deref());
        let guess = puzzle.guessed_example(part);
        // If the part was not saved, a guess on disk is from another page, and must not stay.
        let has_guess = files::has_content(&guess);
        if has_guess && !is_saved[part.index()] || !has_guess && block.is_some() {
            files::replace(&guess, block.unwrap_or_default().as_bytes(), label)?;
        }
    }
    for (part, article) in missing.into_iter().filter(|&(part, _)| puzzle.has(part)) {
        advise(puzzle, part, article);
    }
    Ok(())
}

/// Prints the guess at the example's answer, with the lines that state it in `main.rs`.
fn advise(puzzle: Puzzle, part: Part, article: &Article) {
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

fn record_accepted(puzzle: Puzzle, page: &Page, input: Option<Fingerprint>) -> Result<()> {
    if page.accepted.is_empty() {
        return Ok(());
    }
    let mut record = Record::edit()?;
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if record.add_accepted(&Question { puzzle, part, input: input.clone() }, answer) {
            record.save()?;
            say!("Recorded {}, which the site has accepted for part {part}.", excerpt(answer));
        }
    }
    Ok(())
}
