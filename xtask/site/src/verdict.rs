//! What follows from the site's reply to an answer.

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use aoc_common::Part;
use humantime::format_duration;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;
use xtask::store::entry::Verdict;
use xtask::store::record::Record;
use xtask::store::saved;
use xtask::workspace::command_with_year;
use xtask::{note, process, say};

use crate::client::Site;
use crate::download::{self, Mode};
use crate::guard::Candidate;
use crate::reply::Reply;

/// Shows and records the `reply` to an answer, and says whether that is right.
pub fn act_on(reply: Reply, site: &Site, mut record: Record, sent: &Candidate) -> Result<bool> {
    let &Candidate { puzzle, part, ref answer } = sent;
    match reply {
        Reply::Judged { verdict, wait } => {
            let warning = match wait {
                Some(wait) => format!(" Wait {} before the next answer.", format_duration(wait)),
                None => String::new(),
            };
            say!("Day {} part {part}: {answer} is {verdict}.{warning}", puzzle.day);
            record.add_verdict(puzzle, part, answer, verdict);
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
            let cause = "this part is solved already, or not open yet";
            let not_judged = format!("the site did not judge {answer}, as {cause}");
            let page = download::page(site, puzzle, Mode::Add).context(not_judged.clone())?;
            let right = page.accepted.get(part.index()).context(not_judged)?;
            Ok(compare_with_star(sent, right))
        }
    }
}

/// Adds part 2 to the saved puzzle, if that has only part 1.
fn add_part_two(site: &Site, puzzle: Puzzle) -> Result<()> {
    let markdown = saved::markdown(puzzle)?;
    let is_wanted = !markdown.is_empty() && !saved::has_part(&markdown, Part::Two);
    if is_wanted && process::check_interrupt().is_ok() {
        download::page(site, puzzle, Mode::Add)?;
    }
    Ok(())
}

/// Saves and closes the record. If the site has asked for a `wait`, a lock-out starts now.
pub fn save_with_lock_out(mut record: Record, wait: Option<Duration>) -> Result<()> {
    record.locked_until = wait.map(|wait| SystemTime::now() + wait);
    record.save()
}

/// Says whether the answer to a solved part is the `right` one, both in print and to the caller.
pub fn compare_with_star(candidate: &Candidate, right: &str) -> bool {
    let Candidate { puzzle, part, answer } = candidate;
    if answer == right {
        say!("Part {part} is solved already, and {answer} agrees.");
    } else {
        say!("Part {part} is solved already with {}, and {answer} differs.", excerpt(right));
        let download = command_with_year(*puzzle, "download", &["--force"]);
        note!("If you have no such star, {download} mends the record.");
    }
    answer == right
}
