//! Making sure that the token is of the account that the record is about.
//!
//! The site gives accounts different inputs. So a token that gets the same input as an earlier one
//! counts as only renewed.

use anyhow::{Context, Result, ensure};
use aoc_common::internal::decode;
use xtask::puzzle::Puzzle;
use xtask::store::input::Input;
use xtask::store::record::Record;
use xtask::workspace::command_with_year;

use crate::client::Site;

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
/// one that the site gave before.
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
    record.set_sites_input(puzzle, &input, site.token.fingerprint());
    record.save()?;
    Ok(bytes)
}
