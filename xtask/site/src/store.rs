//! Keeping what the site sends under `inputs/`, with nothing lost and no two years mixed.

use anyhow::{Context, Result};
use aoc_common::Part;
use aoc_common::internal::decode;
use itertools::Itertools;
use xtask::calendar::Puzzle;
use xtask::output::excerpt;
use xtask::record::{Fingerprint, Question, Record};
use xtask::{files, note, saved, say, years};

use crate::client::Site;
use crate::page::Page;

const PARTS: [Part; 2] = [Part::One, Part::Two];

/// Asks for the input, and saves it.
pub fn input(site: &Site, puzzle: Puzzle) -> Result<()> {
    let (path, input) = (puzzle.day.input(), site.input(puzzle)?);
    decode(&input).context("the site's reply is no puzzle input, and was not saved")?;
    // The earlier input may be all that tells the saved puzzle's year.
    let text = saved::puzzle(puzzle.day)?;
    if let Some((heading, year)) = saved::heading(&text).zip(years::of_stale_puzzle(puzzle)?) {
        years::remember(heading, year)?;
    }
    files::replace(&path, &input, &label(years::of_stale_input(puzzle)?))?;
    say!("Saved the input as {}.", path.display());
    years::remember(Fingerprint::of(&path)?.as_str(), puzzle.year)
}

/// Saves the parts that are not on disk, or all of them `afresh`, and records the accepted answers.
pub fn page(site: &Site, puzzle: Puzzle, page: &Page, afresh: bool) -> Result<()> {
    let text = saved::puzzle(puzzle.day)?;
    let other_year = years::of_stale_puzzle(puzzle)?;
    if doubts_input(puzzle, &text, page)? {
        input(site, puzzle)?;
    }
    let is_another = other_year.is_some() || has_another_title(&text, page);
    let kept = if afresh || is_another { "" } else { &text };
    save_parts(puzzle, page, kept, &label(other_year))?;
    years::remember(&page.heading, puzzle.year)?;

    let input = years::current_input(puzzle)?;
    if let Some(input) = &input {
        years::remember(input.as_str(), puzzle.year)?;
    }
    if let Err(error) = record_accepted(puzzle, page, input) {
        note!("The answers that the site has accepted were not recorded: {error:#}");
    }
    Ok(())
}

/// Whether the saved puzzle is this year's, and has both parts.
pub fn is_whole(puzzle: Puzzle, markdown: &str) -> Result<bool> {
    Ok(saved::has_part_two(markdown) && years::of_stale_puzzle(puzzle)?.is_none())
}

/// Whether the input seems to have come with another year's puzzle, before years were noted.
pub fn doubts_input(puzzle: Puzzle, markdown: &str, page: &Page) -> Result<bool> {
    let Ok(input) = Fingerprint::of(&puzzle.day.input()) else { return Ok(false) };
    let heading = saved::heading(markdown).unwrap_or_default();
    let year = years::look_up(input.as_str())?.or(years::look_up(heading)?);
    Ok(year.is_none() && has_another_title(markdown, page))
}

/// The title tells, even of a file whose year is not known. The user may have added to it.
fn has_another_title(markdown: &str, page: &Page) -> bool {
    let (old, new) = (saved::heading(markdown).map(saved::title), saved::title(&page.heading));
    old.is_some_and(|old| !old.contains(new) && !new.contains(old))
}

/// What goes into the name of an earlier file that is kept.
fn label(year: Option<i16>) -> String {
    year.map_or("old".to_owned(), |year| year.to_string())
}

fn save_parts(puzzle: Puzzle, page: &Page, kept: &str, label: &str) -> Result<()> {
    let (day, path) = (puzzle.day, puzzle.day.puzzle());
    let is_saved = [saved::heading(kept).is_some(), saved::has_part_two(kept)];
    let parts = PARTS.into_iter().zip(&page.parts);
    let missing = parts.filter(|&(part, _)| !is_saved[part as usize - 1]).collect_vec();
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

    // A guess from another page must go, even if this one has none.
    let (guess, block) = (day.guessed_example(), page.first_block.as_deref());
    let has_guess = files::has_content(&guess);
    if has_guess && !is_saved[0] || !has_guess && block.is_some() {
        files::replace(&guess, block.unwrap_or_default().as_bytes(), label)?;
    }
    for (part, article) in missing.into_iter().filter(|&(part, _)| puzzle.has(part)) {
        let Some(answer) = article.last_emphasised.as_deref().map(excerpt) else { continue };
        say!(
            "A guess at the example's answer to part {part} is {answer}. If the puzzle agrees, put \
            `.answer(Part::{part:?}, {answer:?})` in {day}/src/main.rs."
        );
    }
    Ok(())
}

fn record_accepted(puzzle: Puzzle, page: &Page, input: Option<Fingerprint>) -> Result<()> {
    if page.accepted.is_empty() {
        return Ok(());
    }
    let mut record = Record::edit()?;
    for (part, answer) in PARTS.into_iter().zip(&page.accepted) {
        if record.add_accepted(&Question { puzzle, part, input: input.clone() }, answer) {
            record.save()?;
            say!("Recorded {}, which the site has accepted for part {part}.", excerpt(answer));
        }
    }
    Ok(())
}
