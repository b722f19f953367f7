//! `cargo xtask all`

mod table;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, meaning};
use clap::ArgMatches;
use itertools::Itertools;

use crate::output::{Progress, excerpt};
use crate::process::check_interrupt;
use crate::program::{Program, build};
use crate::puzzle::Puzzle;
use crate::store::file_year::Input;
use crate::store::record::{Entry, Question, Record, Verdict};
use crate::workspace::Workspace;
use table::{Check, Row};

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let limit = *args.get_one("timeout").expect("it has a default");
    let should_store = args.get_flag("record");
    let puzzles = choose(workspace, args)?;
    // The record is opened now to report any trouble early, and is not kept locked while days run.
    let open = if should_store { Record::edit } else { Record::read };
    open()?;
    let mut rows = Vec::new();
    for puzzle in puzzles {
        rows.extend(run_day(workspace, puzzle, limit)?);
        check_interrupt()?;
    }
    let mut record = open()?;
    for row in &mut rows {
        let Some((question, other_year)) = &row.question else { continue };
        row.check = match other_year.filter(|_| record.entries(question).is_empty()) {
            Some(year) => Ok(format!("not recorded: the input is of {year}")),
            None => check(&mut record, question, &meaning(&row.answer), should_store),
        };
        if let Ok(check) = &mut row.check
            && record.is_starred_for_another_input(question)
        {
            *check += ": the stars are for another input";
        }
    }
    if should_store {
        record.save()?;
    }
    table::print(&rows, args.get_flag("markdown"));
    Ok(rows.iter().all(|row| row.check.is_ok()))
}

/// The days that are named, or else those of the year that is asked for, or else every day.
fn choose(workspace: &Workspace, args: &ArgMatches) -> Result<Vec<Puzzle>> {
    let mut puzzles = workspace.crates()?;
    if let Some(days) = args.get_many::<u8>("DAY") {
        puzzles = days.sorted().dedup().map(|&day| workspace.puzzle(day)).collect();
    } else if let Some(year) = workspace.asked_year() {
        puzzles.retain(|puzzle| puzzle.year == year);
        ensure!(!puzzles.is_empty(), "there is no crate for any day of {year}");
    }
    let Some(missing) = puzzles.iter().find(|it| !it.has_crate()) else { return Ok(puzzles) };
    bail!("there is no {missing} crate")
}

/// Runs the day, and returns its rows. Their answers have not been checked yet.
fn run_day(workspace: &Workspace, puzzle: Puzzle, limit: Duration) -> Result<Vec<Row>> {
    let remark = |text: &str| Row::new(puzzle, Ok(text.to_owned()));
    let failed = |why: &str| Row::new(puzzle, Err(format!("FAILED: {}", excerpt(why))));
    puzzle.note_misplaced_inputs();
    if !puzzle.has_input() {
        return Ok(vec![remark("no input")]);
    }
    let Input { fingerprint, other_year } = Input::of(puzzle)?;
    let (input, program) = match (fingerprint, build::release(workspace, puzzle)) {
        (Ok(input), Ok(program)) => (input, Program::new(program)),
        (Err(error), _) | (_, Err(error)) => return Ok(vec![failed(&format!("{error:#}"))]),
    };
    let mut rows = Vec::new();
    // Each part has its own run, so that one that hangs does not hide the other.
    for part in Part::BOTH {
        let _progress = Progress::show(&format!("Running {puzzle}, part {part}"));
        let (outcome, report) = program.answer(&puzzle.input(), part, limit)?;
        let row = match outcome {
            Outcome::Solved(answer) => {
                let question = Question { puzzle, part, input: Some(input.clone()) };
                let times = report.as_ref().map(|it| (it.parse_time, it.parts[0].time));
                Row { answer, question: Some((question, other_year)), times, ..remark("") }
            }
            Outcome::Failed(error) => failed(&error),
            Outcome::NotWritten => remark("not written yet"),
            Outcome::Absent => continue,
        };
        rows.push(Row { part: Some(part), title: report.map(|it| it.title), ..row });
    }
    Ok(rows)
}

fn check(record: &mut Record, question: &Question, answer: &str, should_store: bool) -> Check {
    let mut entries = record.entries(question);
    if answer.contains('\n') {
        // The site has judged the letters that the user read in this picture, never the picture.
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
        (.., Some(old)) if meaning(old) == answer => return Ok("agrees with the record".to_owned()),
        (.., Some(old)) if should_store => format!("recorded, in place of {}", excerpt(old)),
        (.., Some(old)) => return Err(format!("MISMATCH: the record has {}", excerpt(old))),
        (.., None) if should_store => "recorded".to_owned(),
        (.., None) => return Ok("not recorded".to_owned()),
    };
    record.add(question, answer, Verdict::Unconfirmed);
    Ok(stored)
}
