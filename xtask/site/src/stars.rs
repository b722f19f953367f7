//! Taking the accepted answers from a puzzle's page into the record.

use anyhow::{Result, bail};
use aoc_common::Part;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::say;
use xtask::store::entry::Verdict;
use xtask::store::record::Record;

use crate::client::Site;
use crate::page::Page;

/// Adds the `page`'s stars to the record's or, `afresh`, puts them in their place.
pub fn take(site: &Site, puzzle: Puzzle, page: &Page, afresh: bool) -> Result<()> {
    let mut record = Record::edit()?;
    if afresh {
        record.forget_stars(puzzle);
    } else if let Some(part) =
        Part::BOTH.into_iter().find(|&it| contradicts(page, &record, puzzle, it))
    {
        let doubt = site.doubt_about_account(puzzle);
        bail!("the puzzle's page contradicts the record on part {part}, so {doubt}");
    }
    for (part, answer) in Part::BOTH.into_iter().zip(&page.accepted) {
        if record.star(puzzle, part).is_none() {
            record.add(puzzle, part, record.sites_input(puzzle).cloned(), answer, Verdict::Right);
            say!("Recorded {}, which the site has accepted for part {part}.", excerpt(answer));
        }
    }
    record.save()
}

/// Whether the `page` lacks a star of the `record`, or accepts an answer that the record rules out.
fn contradicts(page: &Page, record: &Record, puzzle: Puzzle, part: Part) -> bool {
    match (record.star(puzzle, part), page.accepted.get(part.index())) {
        (Some(star), shown) => shown.is_none_or(|shown| shown != star),
        (None, Some(shown)) => record.entries(puzzle, part).iter().any(|it| it.rules_out(shown)),
        (None, None) => false,
    }
}
