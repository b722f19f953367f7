//! `cargo xtask all`

mod table;

use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::Part;
use aoc_common::internal::Outcome;
use clap::ArgMatches;

use crate::calendar::Puzzle;
use crate::output::{Progress, excerpt};
use crate::process::check_interrupt;
use crate::program::{Answer, Program};
use crate::record::{Entry, Fingerprint, Question, Record, Verdict};
use crate::workspace::{Day, Workspace};
use crate::years;
use table::{Check, Row};

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let limit = *args.get_one("timeout").expect("it has a default");
    let should_store = args.get_flag("record");
    let named: Vec<Day> = args.get_many("DAY").unwrap_or_default().copied().collect();
    if let Some(day) = named.iter().find(|day| !day.has_crate()) {
        bail!("there is no {day} crate");
    }
    // Trouble with the record shows before the days run, but it is locked only after.
    let open = if should_store { Record::edit } else { Record::read };
    open()?;
    let mut rows = Vec::new();
    for day in Day::all().into_iter().filter(|day| named.is_empty() || named.contains(day)) {
        rows.extend(run_day(day, limit)?);
        check_interrupt()?;
    }
    let mut record = open()?;
    for row in &mut rows {
        let (Some(part), Some(input)) = (row.part, &row.input) else { continue };
        let puzzle = Puzzle { year: workspace.year, day: row.day };
        let question = Question { puzzle, part, input: Some(input.clone()) };
        row.check = match years::of_stale(input, puzzle)? {
            Some(year) if record.entries(&question).is_empty() => {
                Ok(format!("not recorded: the input is of {year}"))
            }
            _ => check(&mut record, &question, &row.answer, should_store),
        };
    }
    if should_store {
        record.save()?;
    }
    if args.get_flag("markdown") {
        table::print_markdown(&rows)
    } else {
        table::print(&rows)
    }
    Ok(rows.iter().all(|row| row.check.is_ok()))
}

/// The day's rows. One with an answer is yet to be checked.
fn run_day(day: Day, limit: Duration) -> Result<Vec<Row>> {
    let remark = |text: &str| Row::new(day, Ok(text.to_owned()));
    let failed = |why: &str| Row::new(day, Err(format!("FAILED: {}", excerpt(why))));
    if !day.has_input() {
        return Ok(vec![remark("no input")]);
    }
    let (input, program) = match (Fingerprint::of(&day.input()), Program::build(day)) {
        (Ok(input), Ok(program)) => (input, program),
        (Err(error), _) | (_, Err(error)) => return Ok(vec![failed(&format!("{error:#}"))]),
    };
    let mut rows = Vec::new();
    // Each part has its own run, so that one that hangs does not hide the other.
    for part in [Part::One, Part::Two] {
        let _progress = Progress::show(&format!("Running {day}, part {part}"));
        let Answer { outcome, time, title, .. } = program.answer(&day.input(), part, limit)?;
        let row = match outcome {
            Outcome::Solved(answer) => {
                Row { answer, input: Some(input.clone()), time: Some(time), ..remark("") }
            }
            Outcome::Failed(error) => failed(&error),
            Outcome::NotWritten => remark("not written yet"),
            Outcome::Absent => continue,
        };
        rows.push(Row { part: Some(part), title, ..row });
    }
    Ok(rows)
}

fn check(record: &mut Record, question: &Question, answer: &str, should_store: bool) -> Check {
    let mut entries = record.entries(question);
    if answer.contains('\n') {
        // The site has judged the letters read from a picture, never the picture.
        entries.retain(|entry| entry.verdict == Verdict::Unconfirmed);
    }
    let given = |verdict: Verdict| {
        entries.iter().find(|entry| entry.verdict == verdict).map(|entry| entry.answer.as_str())
    };
    let rejection = entries.iter().find(|entry| entry.rules_out(answer));
    let stored = match (given(Verdict::Right), rejection, given(Verdict::Unconfirmed)) {
        (Some(right), ..) if right == answer => return Ok("agrees with the site".to_owned()),
        (Some(right), ..) => return Err(format!("MISMATCH: the site accepted {}", excerpt(right))),
        (_, Some(Entry { answer: sent, verdict, .. }), _) => {
            return Err(format!("MISMATCH: the site called {sent} {verdict}"));
        }
        (.., Some(old)) if old == answer => return Ok("agrees with the record".to_owned()),
        (.., Some(old)) if should_store => format!("recorded, in place of {}", excerpt(old)),
        (.., Some(old)) => return Err(format!("MISMATCH: the record has {}", excerpt(old))),
        (.., None) if should_store => "recorded".to_owned(),
        (.., None) => return Ok("not recorded".to_owned()),
    };
    record.add(question, answer, Verdict::Unconfirmed);
    Ok(stored)
}
