//! `cargo xtask submit`

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, check_links};
use clap::ArgMatches;
use humantime::format_duration;
use xtask::calendar::Puzzle;
use xtask::output::excerpt;
use xtask::program::Program;
use xtask::record::{self, Fingerprint, Question, Record, Verdict};
use xtask::workspace::{Day, Workspace};
use xtask::{note, process, saved, say, years};

use crate::client::Site;
use crate::reply::Reply;
use crate::{examples, guard, store};

/// Says whether the answer is right.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let day: Day = *args.get_one("DAY").expect("it is required");
    let part: Part = *args.get_one("PART").expect("it is required");
    let (typed, force) = (args.get_one::<String>("ANSWER"), args.get_flag("force"));
    let puzzle = Puzzle::new(workspace.year, day)?;
    puzzle.check_unlocked(SystemTime::now())?;
    let last_star = "the last star is a button on the puzzle's page";
    ensure!(puzzle.has(part), "a year's last day has no second puzzle: {last_star}");
    let input = match typed {
        // A typed answer has nothing to do with an input left from another year.
        Some(_) => years::current_input(puzzle)?,
        None => Fingerprint::of(&day.input()).ok(),
    };
    let question = Question { puzzle, part, input };
    let answer = typed.cloned().map_or_else(|| solve(day, part, force), Ok)?;
    let answer = answer.trim();
    guard::check_form(answer).context("not sent")?;

    let record = Record::edit()?;
    let entries = record.likely_entries(&question);
    if let Some(right) = entries.iter().find(|entry| entry.verdict == Verdict::Right) {
        return Ok(agrees(part, answer, &right.answer));
    }
    guard::check(&record, &question, answer, force, SystemTime::now()).context("not sent")?;
    let site = Site::new(&workspace.contact)?;
    if typed.is_some() && !force {
        examples::check_not_copied(day, answer).context("not sent")?;
    }
    // A verdict that is not recorded lets the same wrong answer be sent again.
    record.save().context("not sent")?;
    process::defer_interrupts();
    process::check_interrupt().context("not sent")?;
    send(&site, record, &question, answer)
}

fn solve(day: Day, part: Part, is_forced: bool) -> Result<String> {
    let input = day.input();
    check_links(&input).context("not sent")?;
    let cure = format!("`cargo xtask download {}` saves it", day.0);
    ensure!(input.exists(), "not sent: {} does not exist; {cure}", input.display());
    let program = Program::build(day)?;
    if !is_forced {
        examples::check_passed(&program, part).context("not sent")?;
    }
    let solution = program.answer(&input, part, Duration::MAX)?;
    ensure!(!solution.is_example, "not sent: {} holds the worked example", input.display());
    match solution.outcome {
        Outcome::Solved(answer) => Ok(answer),
        Outcome::Failed(error) => bail!("not sent: {error}"),
        Outcome::NotWritten => bail!("not sent: part {part} is not written yet"),
        Outcome::Absent => bail!("not sent: {day} has no part {part}"),
    }
}

fn send(site: &Site, mut record: Record, question: &Question, answer: &str) -> Result<bool> {
    let Question { puzzle, part, .. } = *question;
    let no_verdict = || format!("no verdict on {answer}, which can be sent again");
    match site.answer(puzzle, part, answer).with_context(no_verdict)? {
        Reply::Judged { verdict, wait, is_someone_elses } => {
            let advice = |wait| format!(" Wait {} before the next answer.", format_duration(wait));
            let advice = wait.map(advice).unwrap_or_default();
            say!("Day {} part {part}: {answer} is {verdict}.{advice}", puzzle.day.0);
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
                && let Err(error) = store::page(site, puzzle, page, false)
            {
                note!("The puzzle was not saved: {error:#}");
            }
            let accepted = page.map(|page| page.accepted).unwrap_or_default();
            let Some(right) = accepted.get(part as usize - 1) else {
                let cause = "this part is solved already, or not open yet";
                say!("Wrong level: the site did not judge {answer}, as {cause}.");
                return Ok(false);
            };
            Ok(agrees(part, answer, right))
        }
    }
}

/// To a puzzle that is on disk without it.
fn add_part_two(site: &Site, puzzle: Puzzle) -> Result<()> {
    let text = saved::puzzle(puzzle.day)?;
    if text.is_empty() || store::is_whole(puzzle, &text)? || process::check_interrupt().is_err() {
        return Ok(());
    }
    store::page(site, puzzle, &site.page(puzzle)?, false)
}

/// Saves the record with the lock-out that starts now, if any, and lets go of it.
fn lock_out(mut record: Record, wait: Option<Duration>) -> Result<()> {
    record.locked_until = wait.map(|wait| SystemTime::now() + wait);
    record.save()
}

fn agrees(part: Part, answer: &str, right: &str) -> bool {
    if answer == right {
        say!("Part {part} is solved already, and {answer} agrees.");
    } else {
        say!("Part {part} is solved already with {}, and {answer} differs.", excerpt(right));
    }
    answer == right
}
