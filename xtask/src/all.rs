//! `cargo xtask all`

use std::time::Duration;

use anyhow::Result;
use aoc_common::{Part, Table};
use itertools::Itertools;

use crate::calendar::Puzzle;
use crate::output::excerpt;
use crate::process::parse_seconds;
use crate::program::{Outcome, Program};
use crate::record::{Entry, Fingerprint, Question, Record, Verdict};
use crate::workspace::{Day, Workspace};

#[derive(clap::Args)]
pub struct Args {
    /// How long each part may run
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    /// Store these answers as the ones to expect
    #[arg(long)]
    record: bool,
}

struct Row {
    day: Day,
    part: Option<Part>,
    state: State,
}

enum State {
    Answered { question: Question, answer: String, time: Duration },
    Skipped(&'static str),
    Failed(String),
}

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &Args) -> Result<bool> {
    // A damaged record is better reported before the days run.
    let mut record = Record::read()?;
    let rows = run_days(workspace.year, args.timeout)?;
    if args.record {
        record = Record::edit()?;
    }
    let checks = rows.iter().map(|row| match &row.state {
        State::Answered { question, answer, .. } => {
            check(&mut record, question, answer, args.record)
        }
        State::Skipped(why) => Ok((*why).to_owned()),
        State::Failed(why) => Err(format!("FAILED: {}", excerpt(why))),
    });
    let checks = checks.collect_vec();
    if args.record {
        record.save()?;
    }
    print(&rows, &checks);
    Ok(checks.iter().all(Result::is_ok))
}

fn run_days(year: i16, limit: Duration) -> Result<Vec<Row>> {
    let days = Day::all();
    let has_input = |day: &Day| day.input().symlink_metadata().is_ok();
    let programs = Program::build_all(&days.iter().copied().filter(has_input).collect_vec())?;
    let mut rows = Vec::new();
    for day in days {
        let whole_day = |state: State| Row { day, part: None, state };
        match (programs.get(&day), Fingerprint::of(&day.input())) {
            _ if !has_input(&day) => rows.push(whole_day(State::Skipped("no input"))),
            (None, _) => rows.push(whole_day(State::Failed("does not compile".to_owned()))),
            (_, Err(error)) => rows.push(whole_day(State::Failed(format!("{error:#}")))),
            (Some(program), Ok(input)) => {
                // Each part has its own run, so that one that hangs does not hide the other.
                for part in [Part::One, Part::Two] {
                    let (puzzle, input) = (Puzzle { year, day }, Some(input.clone()));
                    let state = run_part(program, Question { puzzle, part, input }, limit)?;
                    rows.extend(state.map(|state| Row { day, part: Some(part), state }));
                }
            }
        }
    }
    Ok(rows)
}

fn run_part(program: &Program, question: Question, limit: Duration) -> Result<Option<State>> {
    let solution = program.solve(&question.puzzle.day.input(), question.part, limit)?;
    Ok(match solution.outcome {
        Outcome::Solved { answer, seconds } => {
            let time = Duration::try_from_secs_f64(solution.parse_seconds + seconds)?;
            Some(State::Answered { question, answer, time })
        }
        Outcome::Failed { error } => Some(State::Failed(error)),
        Outcome::NotWritten => Some(State::Skipped("not written yet")),
        Outcome::Absent => None,
    })
}

/// How an answer stands with the record, as an error if they disagree.
fn check(
    record: &mut Record,
    question: &Question,
    answer: &str,
    should_store: bool,
) -> Result<String, String> {
    let mut entries = record.entries(question);
    if answer.contains('\n') {
        // The site has judged the letters read from a picture, never the picture.
        entries.retain(|entry| entry.verdict == Verdict::Unconfirmed);
    }
    let given = |verdict: Verdict| {
        entries.iter().find(|entry| entry.verdict == verdict).map(|entry| entry.answer.as_str())
    };
    let rejection = entries.iter().find(|entry| {
        entry.rules_out(answer) || entry.verdict == Verdict::SomeoneElses && entry.answer == answer
    });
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

fn print(rows: &[Row], checks: &[Result<String, String>]) {
    let mut pictures = String::new();
    let cells = rows.iter().map(|Row { day, part, state }| {
        let part = part.map(|part| part.to_string()).unwrap_or_default();
        match state {
            State::Answered { answer, time, .. } if answer.contains('\n') => {
                pictures += &format!("\n{day} part {part}:\n{answer}\n");
                (part, "(below)".to_owned(), format!("{time:.1?}"))
            }
            State::Answered { answer, time, .. } => (part, excerpt(answer), format!("{time:.1?}")),
            _ => (part, String::new(), String::new()),
        }
    });
    let (parts, answers, times): (Vec<String>, Vec<String>, Vec<String>) = cells.multiunzip();
    let table = Table::new()
        .column("day", rows.iter().map(|row| row.day))
        .column("part", parts)
        .column("answer", answers)
        .column("time", times)
        .column("check", checks.iter().map(|(Ok(text) | Err(text))| text));
    say!("{}", format!("{table}{pictures}").trim_end());
}
