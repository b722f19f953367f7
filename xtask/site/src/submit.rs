//! `cargo xtask submit`

use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, check_links, meaning, visible};
use clap::ArgMatches;
use xtask::calendar::time_until;
use xtask::program::{Program, build};
use xtask::puzzle::Puzzle;
use xtask::store::file_year::Input;
use xtask::store::record::{Question, Record};
use xtask::workspace::Workspace;
use xtask::{note, process, say};

use crate::client::Site;
use crate::reply::Reply;
use crate::{examples, guard, timing, verdict};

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

    let get_ready = || -> Result<Site> {
        let site = Site::new(&workspace.contact)?;
        if typed.is_some() && !force {
            examples::check_not_copied(workspace, puzzle, answer).context("not sent")?;
        }
        Ok(site)
    };
    let may_wait = args.get_flag("wait");
    let (mut ready, mut may_retry) = (None, may_wait);
    // Another command may add to the record during a wait, so each round checks anew.
    loop {
        let record = Record::edit()?;
        if let Some(right) = record.accepted(&question) {
            return Ok(verdict::agrees(part, answer, right));
        }
        guard::check(workspace, &record, &question, other_year, answer, force)
            .context("not sent")?;
        let now = SystemTime::now();
        let lock_out = record.locked_until.filter(|&end| now < end);
        if !may_wait && let Some(end) = lock_out {
            bail!("not sent: you are locked out: wait {}, or add --wait", time_until(end, now));
        }
        let site = match &ready {
            Some(site) => site,
            None => ready.insert(get_ready()?),
        };
        // Saving now shows that the verdict can be recorded, or a wrong answer could be sent twice.
        record.save().context("not sent")?;
        process::defer_interrupts();
        process::check_interrupt().context("not sent")?;
        if let Some(end) = lock_out {
            drop(record);
            let left = time_until(end, now);
            note!("Waiting {left} for the lock-out to end, and then sending {answer}.");
            timing::count_down(end, SystemTime::now, thread::sleep).context("not sent")?;
            continue;
        }
        let no_verdict = || format!("no verdict on {answer}, which can be sent again");
        match site.answer(puzzle, part, answer).with_context(no_verdict)? {
            Reply::TooSoon(wait @ Some(_)) if may_retry => {
                may_retry = false;
                verdict::lock_out(record, wait)?;
            }
            reply => return verdict::act_on(reply, site, record, &question, answer),
        }
    }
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
    puzzle.note_misplaced_inputs();
    let (input, download) = (puzzle.input(), workspace.command("download", puzzle));
    check_links(&input).context("not sent")?;
    ensure!(input.exists(), "not sent: {} does not exist; {download} saves it", input.display());
    let mut program = Program::new(build::release(workspace, puzzle)?);
    if !is_forced {
        examples::check_passed(&program, puzzle, part).context("not sent")?;
    }
    // A slow part may show its progress there, and the day says there why it has failed.
    program.shows_stderr = true;
    let (outcome, report) = program.answer(&input, part, Duration::MAX)?;
    let is_example = report.as_ref().is_some_and(|report| report.is_example);
    ensure!(!is_example, "not sent: {} holds the worked example", input.display());
    match outcome {
        Outcome::Solved(picture) if picture.trim().contains('\n') => {
            say!("{}", visible(&picture));
            let letters = meaning(&picture);
            ensure!(
                !letters.contains('\n'),
                "not sent: the answer has several lines, and cannot be read as letters. \
                If you can read it, type them: {}",
                workspace.command(&format!("submit {part} <LETTERS>"), puzzle)
            );
            Ok(letters)
        }
        Outcome::Solved(answer) => Ok(answer),
        Outcome::Failed(crash) if report.is_none() => bail!("not sent: {crash}"),
        Outcome::Failed(_) => bail!("not sent: part {part} has no answer"),
        Outcome::NotWritten => bail!("not sent: part {part} is not written yet"),
        Outcome::Absent => bail!("not sent: {puzzle} has no part {part}"),
    }
}
