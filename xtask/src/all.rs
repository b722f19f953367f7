//! `cargo xtask all`

use std::time::Duration;

use anyhow::Result;
use aoc_common::{Part, Table};
use clap::ArgMatches;

use crate::calendar::Puzzle;
use crate::output::{Progress, excerpt};
use crate::process::check_interrupt;
use crate::program::{Outcome, Program};
use crate::record::{Entry, Fingerprint, Question, Record, Verdict};
use crate::workspace::{Day, Workspace};

struct Args {
    timeout: Duration,
    record: bool,
}

/// What the last column says. An error makes the run a failure.
type Check = Result<String, String>;

struct Row {
    day: Day,
    part: String,
    answer: String,
    time: String,
    check: Check,
}

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let timeout = *args.get_one("timeout").expect("it has a default");
    let args = &Args { timeout, record: args.get_flag("record") };
    let mut record = if args.record { Record::edit()? } else { Record::read()? };
    let mut rows = Vec::new();
    for day in Day::all() {
        rows.extend(run_day(Puzzle { year: workspace.year, day }, &mut record, args)?);
        check_interrupt()?;
    }
    if args.record {
        record.save()?;
    }
    print(&rows);
    Ok(rows.iter().all(|row| row.check.is_ok()))
}

fn run_day(puzzle: Puzzle, record: &mut Record, args: &Args) -> Result<Vec<Row>> {
    let day = puzzle.day;
    let bare = |check: Check| Row {
        day,
        part: String::new(),
        answer: String::new(),
        time: String::new(),
        check,
    };
    let failed = |why: &str| bare(Err(format!("FAILED: {}", excerpt(why))));
    if !day.has_input() {
        return Ok(vec![bare(Ok("no input".to_owned()))]);
    }
    let (input, program) = match (Fingerprint::of(&day.input()), Program::build(day)) {
        (Ok(input), Ok(program)) => (input, program),
        (Err(error), _) | (_, Err(error)) => return Ok(vec![failed(&format!("{error:#}"))]),
    };
    let mut rows = Vec::new();
    // Each part has its own run, so that one that hangs does not hide the other.
    for part in [Part::One, Part::Two] {
        let _progress = Progress::show(&format!("Running {day}, part {part}"));
        let solution = program.solve(&day.input(), part, args.timeout)?;
        let row = match solution.outcome {
            Outcome::Solved { answer, seconds } => {
                let question = Question { puzzle, part, input: Some(input.clone()) };
                let check = check(record, &question, &answer, args.record);
                let time = Duration::try_from_secs_f64(solution.parse_seconds + seconds)?;
                Row { answer, time: format!("{time:.1?}"), ..bare(check) }
            }
            Outcome::Failed { error } => failed(&error),
            Outcome::NotWritten => bare(Ok("not written yet".to_owned())),
            Outcome::Absent => continue,
        };
        rows.push(Row { part: part.to_string(), ..row });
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

fn print(rows: &[Row]) {
    let is_picture = |row: &Row| row.answer.contains('\n');
    let answers = rows.iter().map(|row| if is_picture(row) { "(below)" } else { &row.answer });
    let table = Table::new()
        .column("day", rows.iter().map(|row| row.day))
        .column("part", rows.iter().map(|row| &row.part))
        .column("answer", answers.map(excerpt))
        .column("time", rows.iter().map(|row| &row.time))
        .column("check", rows.iter().map(|Row { check: Ok(text) | Err(text), .. }| text));
    say!("{}", table.to_string().trim_end());
    for Row { day, part, answer, .. } in rows.iter().filter(|row| is_picture(row)) {
        say!("\n{day} part {part}:\n{answer}");
    }
}
