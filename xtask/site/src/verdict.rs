//! What follows from the site's reply to an answer.

use std::time::{Duration, SystemTime};

use anyhow::Result;
use aoc_common::Part;
use humantime::format_duration;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::store::record::{self, Question, Record, Verdict};
use xtask::store::saved;
use xtask::{note, process, say};

use crate::client::Site;
use crate::reply::Reply;
use crate::save;

/// Shows and records the `reply` to an `answer`, and says whether that is right.
pub fn act_on(
    reply: Reply,
    site: &Site,
    mut record: Record,
    question: &Question,
    answer: &str,
) -> Result<bool> {
    let Question { puzzle, part, .. } = *question;
    match reply {
        Reply::Judged { verdict, wait, is_someone_elses } => {
            let advice = |wait| format!(" Wait {} before the next answer.", format_duration(wait));
            let advice = wait.map(advice).unwrap_or_default();
            say!("Day {} part {part}: {answer} is {verdict}.{advice}", puzzle.day);
            if is_someone_elses {
                say!(
                    "It is right for someone else. If the token and the input are of different \
                    accounts, mend that, and delete this verdict from {}.",
                    record::PATH
                );
            }
            record.add(question, answer, verdict);
            lock_out(record, wait)?;
            if verdict == Verdict::Right
                && let Err(error) = add_part_two(site, puzzle)
            {
                note!("Part 2 was not saved: {error:#}");
            }
            Ok(verdict == Verdict::Right)
        }
        Reply::TooSoon(wait) => {
            let time = wait.map_or("a while".to_owned(), |wait| format_duration(wait).to_string());
            say!("Too soon: the site did not judge {answer}. Wait {time}, and send it again.");
            lock_out(record, wait).map(|()| false)
        }
        // The part may have been solved in a browser, and then its page has the answer.
        Reply::WrongLevel => {
            drop(record);
            let page = site.page(puzzle);
            if let Ok(page) = &page
                && let Err(error) = save::page(puzzle, page, false)
            {
                note!("The puzzle was not saved: {error:#}");
            }
            let accepted = page.map(|page| page.accepted).unwrap_or_default();
            let Some(right) = accepted.get(part.index()) else {
                let cause = "this part is solved already, or not open yet";
                say!("Wrong level: the site did not judge {answer}, as {cause}.");
                return Ok(false);
            };
            Ok(agrees(part, answer, right))
        }
    }
}

/// Adds part 2 to the saved puzzle, if that has only part 1.
fn add_part_two(site: &Site, puzzle: Puzzle) -> Result<()> {
    let text = saved::text(puzzle)?;
    let is_wanted = !text.is_empty() && !save::is_whole(puzzle, &text)?;
    if is_wanted && process::check_interrupt().is_ok() {
        save::page(puzzle, &site.page(puzzle)?, false)?;
    }
    Ok(())
}

/// Saves the record with the lock-out that starts now, if any, and unlocks it.
pub fn lock_out(mut record: Record, wait: Option<Duration>) -> Result<()> {
    record.locked_until = wait.map(|wait| SystemTime::now() + wait);
    record.save()
}

pub fn agrees(part: Part, answer: &str, right: &str) -> bool {
    if answer == right {
        say!("Part {part} is solved already, and {answer} agrees.");
    } else {
        say!("Part {part} is solved already with {}, and {answer} differs.", excerpt(right));
    }
    answer == right
}
