//! `cargo xtask submit`

use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, check_links};
use clap::ArgMatches;
use humantime::format_duration;
use xtask::output::excerpt;
use xtask::program::Program;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::Input;
use xtask::store::record::{self, Question, Record, Verdict};
use xtask::store::saved;
use xtask::workspace::Workspace;
use xtask::{note, process, say};

use crate::client::Site;
use crate::reply::Reply;
use crate::{examples, guard, save};

/// Says whether the answer is right.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let (typed, force) = (args.get_one::<String>("ANSWER"), args.get_flag("force"));
    let puzzle = workspace.or_here(args.get_one("DAY").copied(), SystemTime::now())?;
    puzzle.check_unlocked(SystemTime::now())?;
    let input = Input::of(puzzle)?;
    let other_year = input.other_year;
    // A typed answer has nothing to do with an input left from another year.
    let input = if typed.is_some() { input.if_usable() } else { input.fingerprint.ok() };
    let question = match args.get_one("PART") {
        Some(&part) => Question { puzzle, part, input },
        None => first_with_no_star(Question { puzzle, part: Part::One, input })?,
    };
    let part = question.part;
    let last_star = "the last star is a button on the puzzle's page";
    ensure!(puzzle.has(part), "a year's last day has no second puzzle: {last_star}");
    let answer = typed.cloned().map_or_else(|| solve(workspace, puzzle, part, force), Ok)?;
    let answer = answer.trim();
    guard::check_form(answer).context("not sent")?;

    let record = Record::edit()?;
    if let Some(right) = record.accepted(&question) {
        return Ok(agrees(part, answer, right));
    }
    guard::check(workspace, &record, &question, other_year, answer, force).context("not sent")?;
    let site = Site::new(&workspace.contact)?;
    if typed.is_some() && !force {
        examples::check_not_copied(workspace, puzzle, answer).context("not sent")?;
    }
    // Saving now shows that the verdict can be recorded, or a wrong answer could be sent twice.
    record.save().context("not sent")?;
    process::defer_interrupts();
    process::check_interrupt().context("not sent")?;
    send(&site, record, &question, answer)
}

/// Moves on from part 1 to part 2 if the record has the first star, and says which it chose.
fn first_with_no_star(mut question: Question) -> Result<Question> {
    if Record::read()?.accepted(&question).is_some() {
        question.part = Part::Two;
    }
    let Question { puzzle: Puzzle { year, day, .. }, part, .. } = question;
    note!("Answering day {day} of {year}, part {part}.");
    Ok(question)
}

fn solve(workspace: &Workspace, puzzle: Puzzle, part: Part, is_forced: bool) -> Result<String> {
    let (input, download) = (puzzle.input(), workspace.command("download", puzzle));
    check_links(&input).context("not sent")?;
    ensure!(input.exists(), "not sent: {} does not exist; {download} saves it", input.display());
    let mut program = Program::build(workspace, puzzle)?;
    if !is_forced {
        examples::check_passed(&program, puzzle, part).context("not sent")?;
    }
    // A slow part may show its progress there, and the day says there why it has failed.
    program.shows_stderr = true;
    let (outcome, report) = program.answer(&input, part, Duration::MAX)?;
    let is_example = report.as_ref().is_some_and(|report| report.is_example);
    ensure!(!is_example, "not sent: {} holds the worked example", input.display());
    match outcome {
        Outcome::Solved(answer) => Ok(answer),
        Outcome::Failed(crash) if report.is_none() => bail!("not sent: {crash}"),
        Outcome::Failed(_) => bail!("not sent: part {part} has no answer"),
        Outcome::NotWritten => bail!("not sent: part {part} is not written yet"),
        Outcome::Absent => bail!("not sent: {puzzle} has no part {part}"),
    }
}

fn send(site: &Site, mut record: Record, question: &Question, answer: &str) -> Result<bool> {
    let Question { puzzle, part, .. } = *question;
    let no_verdict = || format!("no verdict on {answer}, which can be sent again");
    match site.answer(puzzle, part, answer).with_context(no_verdict)? {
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
