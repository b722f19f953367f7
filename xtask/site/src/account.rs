//! Making sure that what the record says of a puzzle is true of the token's account.
//!
//! A token that gets another input than the last one is another account's. One that gets the same may
//! be only renewed, but some accounts share an input, so the puzzle's page decides the stars.

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::decode;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::store::entry::Verdict;
use xtask::store::input::Input;
use xtask::store::record::Record;
use xtask::workspace::command_with_year;
use xtask::{note, say};

use crate::client::Site;
use crate::page::Page;

/// Opens the record for what the site will say of a puzzle. With a token that is new to the puzzle, it
/// first asks for the input, and fails if that is another account's.
pub fn open_record(site: &Site, puzzle: Puzzle) -> Result<Record> {
    let mut record = Record::edit()?;
    if !record.is_fetched_with(puzzle, &site.token.fingerprint()) {
        fetch_input(site, puzzle, &mut record, false)?;
    }
    Ok(record)
}

/// Asks for the input, and notes it in the `record`. Unless the puzzle starts `afresh`, it must be the
/// one that the site gave before. With a new token, the puzzle's page decides any recorded stars.
pub fn fetch_input(
    site: &Site,
    puzzle: Puzzle,
    record: &mut Record,
    afresh: bool,
) -> Result<Vec<u8>> {
    let bytes = site.input(puzzle)?;
    let input = Input::new(decode(&bytes).context("the site's reply is no puzzle input")?);
    ensure!(
        afresh || !record.has_other_input_than(puzzle, &input),
        "the token in {} gets another input for this puzzle than the last one did, so it is of \
        another account. Change the token or, if it is yours, start the puzzle afresh with {}",
        site.token.source,
        command_with_year(puzzle, "download", &["--force"])
    );
    let is_new_token = !record.is_fetched_with(puzzle, &site.token.fingerprint());
    record.set_sites_input(puzzle, &input, site.token.fingerprint());
    // This comes before the token is saved, so that a failure leaves the token new.
    if is_new_token && Part::BOTH.into_iter().any(|part| record.star(puzzle, part).is_some()) {
        take_stars(record, puzzle, &site.page(puzzle)?);
    }
    record.save()?;
    Ok(bytes)
}

/// Makes the `record` agree with the stars on the puzzle's `page`.
pub fn take_stars(record: &mut Record, puzzle: Puzzle, page: &Page) {
    // Only a star opens part 2, so the site must have changed its wording.
    if page.parts.len() > 1 && page.accepted.is_empty() {
        note!("The page shows part 2, but no accepted answer, so the recorded stars stay.");
        return;
    }
    for part in Part::BOTH {
        take_star(record, puzzle, part, page.accepted.get(part.index()));
    }
}

/// Makes the `record` agree with the answer that the page shows as `accepted`, if any.
fn take_star(record: &mut Record, puzzle: Puzzle, part: Part, accepted: Option<&String>) {
    if let Some(star) = record.star(puzzle, part)
        && accepted.is_none_or(|answer| answer != star)
    {
        say!("The site has not accepted {} for part {part}, so it is no star.", excerpt(star));
        record.forget_star(puzzle, part);
    }
    if let (None, Some(answer)) = (record.star(puzzle, part), accepted) {
        record.add_verdict(puzzle, part, answer, Verdict::Right);
        say!("Recorded {}, which the site has accepted for part {part}.", excerpt(answer));
    }
}
