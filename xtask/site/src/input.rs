//! Learning from the site which input is a puzzle's.

use anyhow::{Context, Result, ensure};
use aoc_common::internal::decode;
use xtask::puzzle::Puzzle;
use xtask::store::entry::Fingerprint;
use xtask::store::input::{Input, Origin};
use xtask::store::record::Record;
use xtask::workspace::Workspace;

use crate::client::Site;

/// Reads the user's file. If it is not known yet whether that is the site's input, this asks.
pub fn read_or_ask(workspace: &Workspace, puzzle: Puzzle, record: &Record) -> Result<Input> {
    let input = Input::read(puzzle, record)?;
    if input.origin != Origin::NotKnown {
        return Ok(input);
    }
    fetch(&Site::new(&workspace.settings.contact)?, puzzle, false)?;
    Input::read(puzzle, &Record::read()?)
}

/// Asks for the input, and notes it in the record. Unless it is taken `afresh`, it must be the one
/// that the site gave before.
pub fn fetch(site: &Site, puzzle: Puzzle, afresh: bool) -> Result<Vec<u8>> {
    let bytes = site.input(puzzle)?;
    let fingerprint = fingerprint_of(&bytes)?;
    let mut record = Record::edit()?;
    ensure!(
        afresh || record.sites_input(puzzle).is_none_or(|earlier| *earlier == fingerprint),
        "the site gives another input than before, so {}",
        site.doubt_about_account(puzzle)
    );
    record.set_sites_input(puzzle, fingerprint);
    record.save()?;
    Ok(bytes)
}

/// Asks for the input, and says whether it differs from the one in the `record`.
pub fn is_another_accounts(site: &Site, record: &Record, puzzle: Puzzle) -> Result<bool> {
    let Some(earlier) = record.sites_input(puzzle) else { return Ok(false) };
    Ok(fingerprint_of(&site.input(puzzle)?)? != *earlier)
}

fn fingerprint_of(reply: &[u8]) -> Result<Fingerprint> {
    Ok(Fingerprint::of(&decode(reply).context("the site's reply is no puzzle input")?))
}
