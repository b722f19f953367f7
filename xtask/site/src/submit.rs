//! `cargo xtask submit`

use std::thread;
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use xtask::calendar::time_until;
use xtask::cli::Submit;
use xtask::puzzle::Puzzle;
use xtask::store::input::Input;
use xtask::store::record::Record;
use xtask::workspace::Workspace;
use xtask::{note, process};

use crate::client::Site;
use crate::guard::{self, Candidate};
use crate::reply::Reply;
use crate::{account, examples, solve, timing, verdict};

const NOT_SENT: &str = "not sent";

/// What the user has asked to be sent.
struct Submission<'a> {
    workspace: &'a Workspace,
    args: &'a Submit,
    site: Site,
    puzzle: Puzzle,
    part: Part,
}

/// Says whether the answer is right.
pub fn run(workspace: &Workspace, args: &Submit) -> Result<bool> {
    let puzzle = workspace.chosen_puzzle(args.day, SystemTime::now())?;
    puzzle.check_unlocked(SystemTime::now())?;
    let site = Site::new(&workspace.settings.contact)?;
    // The account comes first, as even the choice of the part goes by its stars.
    let record = account::open_record(&site, puzzle).context(NOT_SENT)?;
    let next_part = if record.star(puzzle, Part::One).is_some() { Part::Two } else { Part::One };
    drop(record);
    let part = args.part.unwrap_or(next_part);
    note!("Answering day {} of {}, part {part}.", puzzle.day, puzzle.year);
    let last_star = "the last star is a button on the puzzle's page";
    ensure!(puzzle.has_part(part), "a year's last day has no second puzzle: {last_star}");
    Submission { workspace, args, site, puzzle, part }.send()
}

impl Submission<'_> {
    fn send(&self) -> Result<bool> {
        let mut may_retry = self.args.wait;
        // After a wait this starts over, as the sources, the input or the record may have changed.
        loop {
            let record = Record::read()?;
            // An answer that is begun during a lock-out is always computed again afterwards, even if
            // the lock-out has ended while the day ran.
            let earlier_lock_out = if self.args.wait { record.end_of_lock_out() } else { None };
            let candidate = match &self.args.answer {
                Some(answer) => self.typed(answer, &record),
                None => self.computed(&record),
            };
            let candidate = candidate.context(NOT_SENT)?;
            let answer = &candidate.answer;
            // No other xtask can send an answer while the record is open here.
            let open_record = account::open_record(&self.site, self.puzzle).context(NOT_SENT)?;
            if let Some(right) = open_record.star(self.puzzle, self.part) {
                return Ok(verdict::compare_with_star(&candidate, right));
            }
            self.check(&candidate, &open_record).context(NOT_SENT)?;
            secure_verdict(&open_record).context(NOT_SENT)?;
            if let Some(end) = open_record.end_of_lock_out().or(earlier_lock_out) {
                drop(open_record);
                wait_until(end, answer).context(NOT_SENT)?;
            } else {
                let no_verdict = || format!("no verdict on {answer}, which can be sent again");
                match self.site.answer(self.puzzle, self.part, answer).with_context(no_verdict)? {
                    Reply::TooSoon(Some(wait)) if may_retry => {
                        may_retry = false;
                        verdict::save_with_lock_out(open_record, Some(wait))?;
                    }
                    reply => return verdict::act_on(reply, &self.site, open_record, &candidate),
                }
            }
        }
    }

    fn typed(&self, answer: &str, record: &Record) -> Result<Candidate> {
        let &Self { workspace, puzzle, part, .. } = self;
        let candidate = Candidate { puzzle, part, answer: answer.trim().to_owned() };
        guard::check_form(&candidate.answer, &self.site.token)?;
        guard::check_year_is_clear(workspace, record, &candidate)?;
        // A typed answer is mostly copied from a run of the day, on the example or on the file.
        if !self.args.force && record.star(puzzle, part).is_none() {
            examples::check_not_copied(workspace, puzzle, &candidate.answer)?;
            if let Ok(input) = Input::read(puzzle) {
                guard::check_input(workspace, record, puzzle, &input)?;
            }
        }
        Ok(candidate)
    }

    /// What the day's present sources make of its present input.
    fn computed(&self, record: &Record) -> Result<Candidate> {
        let &Self { workspace, puzzle, part, .. } = self;
        workspace.check_has_crate(puzzle)?;
        let download = workspace.command_for(puzzle, "download", &[]);
        ensure!(
            puzzle.has_input(),
            "{} does not exist; {download} saves it",
            puzzle.input().display()
        );
        let input = Input::read(puzzle)?;
        if !self.args.force {
            guard::check_input(workspace, record, puzzle, &input)?;
        }
        let answer = solve::answer(workspace, puzzle, part, &input.text, self.args.force)?;
        let answer = answer.trim().to_owned();
        guard::check_form(&answer, &self.site.token)?;
        Ok(Candidate { puzzle, part, answer })
    }

    /// Fails if the `record` speaks against sending the answer. With `--wait`, a lock-out does not.
    fn check(&self, candidate: &Candidate, record: &Record) -> Result<()> {
        guard::check_not_known_wrong(record, candidate)?;
        if !self.args.force {
            guard::check_not_suspect(record, candidate)?;
        }
        if !self.args.wait
            && let Some(end) = record.end_of_lock_out()
        {
            bail!("you are locked out: wait {}, or add --wait", time_until(end, SystemTime::now()));
        }
        Ok(())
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
