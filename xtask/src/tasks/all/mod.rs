//! `cargo xtask all`

mod check;
mod table;

use std::time::Duration;

use anyhow::Result;
use aoc_common::Part;
use aoc_common::internal::{Outcome, meaning};
use clap::ArgMatches;
use itertools::Itertools;

use crate::output::{Progress, counted};
use crate::process::check_interrupt;
use crate::program::Program;
use crate::program::build::Build;
use crate::puzzle::Puzzle;
use crate::store::file_year::{FileYears, Input};
use crate::store::record::{Question, Record, Verdict};
use crate::workspace::Workspace;
use check::{Check, Status};
use table::{Row, Table};

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let puzzles = chosen_puzzles(workspace, args)?;
    let should_record = args.get_flag("record");
    if should_record {
        // Trouble with the record should show now, and not after every day has run.
        Record::edit()?;
    }
    let mut checker = Checker {
        record: Record::read()?,
        file_years: FileYears::read()?,
        limit: *args.get_one("timeout").expect("it has a default"),
        should_record,
        new_answers: Vec::new(),
        table: Table::new(&puzzles, args.get_flag("markdown")),
    };
    let days = build_days(workspace, &puzzles)?;

    let days_without_input = days.iter().filter(|(_, program)| program.is_none()).count();
    let has_any_input = days_without_input < days.len();
    if has_any_input {
        let outcome =
            days.into_iter().try_for_each(|(puzzle, program)| checker.day(puzzle, program));
        // Even if Ctrl-C has stopped the run, the answers so far are recorded.
        record_answers(&checker.new_answers)?;
        outcome?;
        checker.table.finish();
    }
    if puzzles.is_empty() {
        note!("There is no day yet: `cargo xtask new 1` makes one.");
    } else if days_without_input > 0 {
        let count = counted(days_without_input, "day");
        note!("There is no input for {count}: `cargo xtask download --missing` fetches them all.");
    }
    Ok(checker.table.is_all_well())
}

/// The days that are named, or else those of the year that is asked for, or else every day.
fn chosen_puzzles(workspace: &Workspace, args: &ArgMatches) -> Result<Vec<Puzzle>> {
    let Some(days) = args.get_many::<u8>("DAY") else { return workspace.puzzles_with_a_crate() };
    let puzzles = days.sorted().dedup().map(|&day| workspace.puzzle(day)).collect_vec();
    for &puzzle in &puzzles {
        workspace.check_has_crate(puzzle)?;
    }
    Ok(puzzles)
}

/// A day's program, or the reason why it has none. A day with no input is not built, and has `None`.
type Built = Option<Result<Program>>;

/// Every day is built before the first one runs, so that no build disturbs a day's time.
fn build_days(workspace: &Workspace, puzzles: &[Puzzle]) -> Result<Vec<(Puzzle, Built)>> {
    puzzles.iter().for_each(|puzzle| puzzle.note_misplaced_inputs());
    let with_input = puzzles.iter().copied().filter(|puzzle| puzzle.has_input()).collect_vec();
    let mut build = Build::start(workspace)?;
    // Users run `all` before a puzzle opens, perhaps with no input, so that `submit` will be quick.
    build.compile_common()?;
    build.compile_days(&with_input)?;
    let mut built = |puzzle| with_input.contains(&puzzle).then(|| build.take_program(puzzle));
    Ok(puzzles.iter().map(|&puzzle| (puzzle, built(puzzle))).collect())
}

/// Runs days, checks their answers, and prints their rows.
struct Checker {
    record: Record,
    file_years: FileYears,
    limit: Duration,
    should_record: bool,
    /// The answers that `--record` is to store.
    new_answers: Vec<(Question, String)>,
    table: Table,
}

impl Checker {
    fn day(&mut self, puzzle: Puzzle, program: Built) -> Result<()> {
        check_interrupt()?;
        let Input { fingerprint, other_year } = self.file_years.input(puzzle);
        match (program, fingerprint) {
            (None, _) => self.table.add(Row::new(puzzle, Check::unchecked("no input"))),
            (Some(_), Err(error)) | (Some(Err(error)), _) => {
                self.table.add(Row::new(puzzle, Check::failed(&format!("{error:#}"))));
            }
            (Some(Ok(program)), Ok(input)) => {
                // Each part has its own run, so that one that hangs does not hide the other.
                for part in Part::BOTH {
                    let question = Question { puzzle, part, input: Some(input.clone()) };
                    self.part(&program, question, other_year)?;
                }
            }
        }
        self.table.end_day();
        Ok(())
    }

    /// `other_year` is the year of the input, if that is not the puzzle's.
    fn part(&mut self, day: &Program, question: Question, other_year: Option<i16>) -> Result<()> {
        let Question { puzzle, part, .. } = question;
        let progress = Progress::show(&format!("Running {puzzle}, part {part}"));
        let (outcome, report) = day.answer(&puzzle.input(), part, self.limit)?;
        drop(progress);
        let row = match outcome {
            Outcome::Solved(answer) => {
                let check = self.check(question, meaning(&answer), other_year);
                let times = report.as_ref().map(|report| (report.parse_time, report.parts[0].time));
                Row { answer, times, ..Row::new(puzzle, check) }
            }
            Outcome::Failed(error) => Row::new(puzzle, Check::failed(&error)),
            Outcome::NotWritten => Row::new(puzzle, Check::unchecked("not written yet")),
            Outcome::Absent => return Ok(()),
        };
        self.table.add(Row { part: Some(part), title: report.map(|report| report.title), ..row });
        Ok(())
    }

    fn check(&mut self, question: Question, answer: String, other_year: Option<i16>) -> Check {
        let mut check = match other_year {
            Some(year) if self.record.entries(&question).is_empty() => {
                Check::unchecked(&format!("not recorded: the input is of {year}"))
            }
            _ => check::against_record(&self.record, &question, &answer, self.should_record),
        };
        if !check.is_bad() && self.record.is_starred_for_another_input(&question) {
            check.text += ": the stars are for another input";
        }
        if check.status == Status::Recorded {
            self.new_answers.push((question, answer));
        }
        check
    }
}

/// The record is locked only now, so that a `submit` need not wait while days run.
fn record_answers(answers: &[(Question, String)]) -> Result<()> {
    if answers.is_empty() {
        return Ok(());
    }
    let mut record = Record::edit()?;
    for (question, answer) in answers {
        // Meanwhile the site may have given its verdict, which stands.
        if check::against_record(&record, question, answer, true).status == Status::Recorded {
            record.add(question, answer, Verdict::Unconfirmed);
        }
    }
    record.save()
}
