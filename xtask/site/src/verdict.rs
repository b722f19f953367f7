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
use crate::page::Page;
use crate::reply::Reply;
use crate::{advice, save};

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
            let warning = match wait {
                Some(wait) => format!(" Wait {} before the next answer.", format_duration(wait)),
                None => String::new(),
            };
            say!("Day {} part {part}: {answer} is {verdict}.{warning}", puzzle.day);
            if is_someone_elses {
                say!(
                    "It is right for someone else. If the token and the input are of different \
                    accounts, correct that, and delete this verdict from {}.",
                    record::PATH
                );
            }
            record.add(question, answer, verdict);
            save_with_lock_out(record, wait)?;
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
            save_with_lock_out(record, wait).map(|()| false)
        }
        // The part may have been solved in a browser, and then its page has the answer.
        Reply::WrongLevel => {
            drop(record);
            let page = site.page(puzzle);
            if let Ok(page) = &page
                && let Err(error) = save_page(puzzle, page)
            {
                note!("The puzzle was not saved: {error:#}");
            }
            let accepted = page.map(|page| page.accepted).unwrap_or_default();
            let Some(right) = accepted.get(part.index()) else {
                let cause = "this part is solved already, or not open yet";
                say!("Wrong level: the site did not judge {answer}, as {cause}.");
                return Ok(false);
            };
            Ok(compare_with_star(part, answer, right))
        }
    }
}

/// Adds part 2 to the saved puzzle, if that has only part 1.
fn add_part_two(site: &Site, puzzle: Puzzle) -> Result<()> {
    let is_wanted = !saved::markdown(puzzle)?.is_empty() && !save::has_both_parts(puzzle)?;
    if is_wanted && process::check_interrupt().is_ok() {
        save_page(puzzle, &site.page(puzzle)?)?;
    }
    Ok(())
}

fn save_page(puzzle: Puzzle, page: &Page) -> Result<()> {
    let new_parts = save::page(puzzle, page, false)?;
    advice::on_examples(puzzle, page, &new_parts);
    Ok(())
}

/// Saves and closes the record. If the site has asked for a `wait`, a lock-out starts now.
pub fn save_with_lock_out(mut record: Record, wait: Option<Duration>) -> Result<()> {
    record.locked_until = wait.map(|wait| SystemTime::now() + wait);
    record.save()
}

/// Says whether the `answer` to a solved part is the `right` one, both in print and to the caller.
pub fn compare_with_star(part: Part, answer: &str, right: &str) -> bool {
    if answer == right {
        say!("Part {part} is solved already, and {answer} agrees.");
    } else {
        say!("Part {part} is solved already with {}, and {answer} differs.", excerpt(right));
    }
    answer == right
}
