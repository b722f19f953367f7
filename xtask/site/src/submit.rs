//! `cargo xtask submit`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use clap::ArgMatches;
use xtask::calendar::time_until;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::Input;
use xtask::store::record::{Question, Record};
use xtask::workspace::Workspace;
use xtask::{note, process};

use crate::client::Site;
use crate::guard::{self, Candidate};
use crate::reply::Reply;
use crate::{examples, solve, timing, verdict};

const NOT_SENT: &str = "not sent";

/// What the user has asked to be sent.
struct Submission<'a> {
    workspace: &'a Workspace,
    puzzle: Puzzle,
    part: Part,
    /// The answer on the command line. With none, the day computes it.
    typed: Option<&'a str>,
    is_forced: bool,
    may_wait: bool,
}

/// Says whether the answer is right.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let day = args.get_one("DAY").copied().or(workspace.day_of_users_folder());
    let puzzle = workspace.given_or_todays_puzzle(day, SystemTime::now())?;
    puzzle.check_unlocked(SystemTime::now())?;
    let part = match args.get_one("PART") {
        Some(&part) => part,
        None => first_part_with_no_star(puzzle)?,
    };
    note!("Answering day {} of {}, part {part}.", puzzle.day, puzzle.year);
    let last_star = "the last star is a button on the puzzle's page";
    ensure!(puzzle.has_part(part), "a year's last day has no second puzzle: {last_star}");

    let typed = args.get_one::<String>("ANSWER").map(String::as_str);
    let (is_forced, may_wait) = (args.get_flag("force"), args.get_flag("wait"));
    Submission { workspace, puzzle, part, typed, is_forced, may_wait }.send()
}

fn first_part_with_no_star(puzzle: Puzzle) -> Result<Part> {
    let input = Input::of(puzzle)?.fingerprint.ok();
    let part_one = Question { puzzle, part: Part::One, input };
    Ok(if Record::read()?.accepted(&part_one).is_some() { Part::Two } else { Part::One })
}

impl Submission<'_> {
    /// Says whether the answer is right.
    fn send(&self) -> Result<bool> {
        let mut may_retry = self.may_wait;
        // After a wait this starts over, as the sources, the input or the record may have changed.
        loop {
            // An answer that is begun during a lock-out is always computed again afterwards, even if
            // the lock-out has ended while the day ran.
            let earlier_lock_out =
                if self.may_wait { Record::read()?.end_of_lock_out() } else { None };
            let candidate = self.candidate().context(NOT_SENT)?;
            let Candidate { question, answer, .. } = &candidate;
            // No other xtask can send an answer while the record is open here.
            let record = Record::edit()?;
            if let Some(right) = record.accepted(question) {
                return Ok(verdict::compare_with_star(self.part, answer, right));
            }
            let site = self.check_and_find_site(&candidate, &record).context(NOT_SENT)?;
            secure_verdict(&record).context(NOT_SENT)?;
            if let Some(end) = record.end_of_lock_out().or(earlier_lock_out) {
                drop(record);
                wait_until(end, answer).context(NOT_SENT)?;
                continue;
            }

            let no_verdict = || format!("no verdict on {answer}, which can be sent again");
            match site.answer(self.puzzle, self.part, answer).with_context(no_verdict)? {
                Reply::TooSoon(Some(wait)) if may_retry => {
                    may_retry = false;
                    verdict::save_with_lock_out(record, Some(wait))?;
                }
                reply => return verdict::act_on(reply, &site, record, question, answer),
            }
        }
    }

    /// The typed answer, or else what the day's present sources make of its present input.
    fn candidate(&self) -> Result<Candidate> {
        let &Self { workspace, puzzle, part, .. } = self;
        let input = Input::of(puzzle)?;
        let other_year = input.other_year;
        // The verdict is recorded with the input that the answer is for. A computed answer is for
        // the file on disk, of whatever year, but a typed one is not for another year's file.
        let (answer, input) = match self.typed {
            Some(answer) => (answer.to_owned(), input.usable_fingerprint()),
            None => {
                (solve::answer(workspace, puzzle, part, self.is_forced)?, input.fingerprint.ok())
            }
        };
        let answer = answer.trim().to_owned();
        guard::check_form(&answer)?;
        if self.typed.is_some() {
            guard::check_year_is_clear(workspace, puzzle, part, &answer)?;
        }
        Ok(Candidate { question: Question { puzzle, part, input }, answer, other_year })
    }

    /// Fails if anything speaks against sending the answer, but for a lock-out that `--wait` sits
    /// out. Otherwise it gives the site to send it to.
    fn check_and_find_site(&self, candidate: &Candidate, record: &Record) -> Result<Site> {
        guard::check_not_known_wrong(record, candidate)?;
        if !self.is_forced {
            guard::check_not_suspect(self.workspace, record, candidate)?;
        }
        if !self.may_wait
            && let Some(end) = record.end_of_lock_out()
        {
            bail!("you are locked out: wait {}, or add --wait", time_until(end, SystemTime::now()));
        }
        let site = Site::new(&self.workspace.contact)?;
        if self.typed.is_some() && !self.is_forced {
            examples::check_not_copied(self.workspace, self.puzzle, &candidate.answer)?;
        }
        Ok(site)
    }
}

/// Makes sure that the coming verdict will be recorded, or a wrong answer could be sent twice.
fn secure_verdict(record: &Record) -> Result<()> {
    // This changes nothing, but shows that the file can be written.
    record.save()?;
    // From here on, Ctrl-C ends a wait, but not a request.
    process::defer_interrupts();
    process::check_interrupt()
}

fn wait_until(end_of_lock_out: SystemTime, answer: &str) -> Result<()> {
    let now = SystemTime::now();
    if now < end_of_lock_out {
        let left = time_until(end_of_lock_out, now);
        note!("Waiting {left} for the lock-out to end. As things stand, the answer is {answer}.");
    }
    timing::count_down(end_of_lock_out, SystemTime::now, thread::sleep)
}
