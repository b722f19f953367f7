//! `cargo xtask all`

mod check;
mod table;

use anyhow::{Result, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, meaning};
use itertools::Itertools;

use crate::cli::All;
use crate::output::{Progress, counted};
use crate::process::check_interrupt;
use crate::program::Program;
use crate::program::build::{Build, Built};
use crate::puzzle::Puzzle;
use crate::store::input::Input;
use crate::store::record::{Origin, Record};
use crate::workspace::Workspace;
use check::{Check, Status};
use table::{Row, Table};

/// Says whether nothing failed and every answer agrees with the record.
pub fn run(workspace: &Workspace, args: &All) -> Result<bool> {
    let puzzles = chosen_puzzles(workspace, &args.days)?;
    if args.record {
        // Trouble with the record should show now, and not after every day has run.
        Record::edit()?;
    }
    let table = Table::new(&puzzles, args.markdown);
    let mut checker = Checker { args, record: Record::read()?, new_answers: Vec::new(), table };
    let days = build_days(workspace, &puzzles)?;

    let days_without_input = days.iter().filter(|(_, program)| program.is_none()).count();
    let has_any_input = days_without_input < days.len();
    if has_any_input {
        let outcome =
            days.into_iter().try_for_each(|(puzzle, program)| checker.day(puzzle, program));
        // Even if Ctrl-C has stopped the run, the answers so far are recorded.
        record_answers(checker.new_answers, args)?;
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
fn chosen_puzzles(workspace: &Workspace, days: &[u8]) -> Result<Vec<Puzzle>> {
    if days.is_empty() {
        return workspace.puzzles_with_a_crate();
    }
    let puzzles = days.iter().sorted().dedup().map(|&day| workspace.puzzle(day)).collect_vec();
    for &puzzle in &puzzles {
        workspace.check_has_crate(puzzle)?;
    }
    Ok(puzzles)
}

/// Every day is built before the first one runs, so that no build disturbs a day's time. A day with
/// no input is not built, and gets `None`.
fn build_days(workspace: &Workspace, puzzles: &[Puzzle]) -> Result<Vec<(Puzzle, Option<Built>)>> {
    let with_input = puzzles.iter().copied().filter(|puzzle| puzzle.has_input()).collect_vec();
    let build = Build::start(workspace)?;
    // Users run `all` before a puzzle opens, perhaps with no input, so that `submit` will be quick.
    build.common()?;
    let mut programs = build.days(&with_input)?.into_iter();
    let mut program_of = |puzzle| if with_input.contains(&puzzle) { programs.next() } else { None };
    Ok(puzzles.iter().map(|&puzzle| (puzzle, program_of(puzzle))).collect())
}

/// Runs days, checks their answers, and prints their rows.
struct Checker<'a> {
    args: &'a All,
    record: Record,
    new_answers: Vec<NewAnswer>,
    table: Table,
}

/// An answer that `--record` is to store.
struct NewAnswer {
    puzzle: Puzzle,
    part: Part,
    input: Input,
    answer: String,
}

impl Checker<'_> {
    fn day(&mut self, puzzle: Puzzle, program: Option<Built>) -> Result<()> {
        check_interrupt()?;
        match (program, Input::read(puzzle)) {
            (None, _) => self.table.add(Row::new(puzzle, Check::unchecked("no input"))),
            (Some(_), Err(error)) | (Some(Err(error)), _) => {
                self.table.add(Row::new(puzzle, Check::failed(&format!("{error:#}"))));
            }
            (Some(Ok(program)), Ok(input)) => {
                // Each part has its own run, so that one that hangs does not hide the other.
                for part in Part::BOTH {
                    self.part(puzzle, part, &program, &input)?;
                }
            }
        }
        self.table.end_day();
        Ok(())
    }

    fn part(&mut self, puzzle: Puzzle, part: Part, day: &Program, input: &Input) -> Result<()> {
        let progress = Progress::show(&format!("Running {puzzle}, part {part}"));
        let (outcome, report) =
            day.answer(&puzzle.input(), &input.text, part, self.args.timeout)?;
        drop(progress);
        let mut row = match outcome {
            Outcome::Solved(answer) => {
                let check = self.check(puzzle, part, input, meaning(&answer));
                // Each part has parsed the input anew, but a run of the whole day parses it once.
                let time = match &report {
                    Some(report) if self.table.has_time_for(puzzle) => Some(report.parts[0].time),
                    Some(report) => Some(report.parse_time + report.parts[0].time),
                    None => None,
                };
                Row { answer, time, ..Row::new(puzzle, check) }
            }
            Outcome::Failed(error) => Row::new(puzzle, Check::failed(&error)),
            Outcome::NotWritten => Row::new(puzzle, Check::unchecked("not written yet")),
            Outcome::Absent => return Ok(()),
        };
        if self.record.origin(puzzle, input) == Origin::Other {
            row.check.text += " (the input is not the site's)";
        }
        self.table.add(Row { part: Some(part), title: report.map(|report| report.title), ..row });
        Ok(())
    }

    fn check(&mut self, puzzle: Puzzle, part: Part, input: &Input, answer: String) -> Check {
        let check = check::against_record(&self.record, puzzle, part, input, &answer, self.args);
        if check.status == Status::Recorded {
            self.new_answers.push(NewAnswer { puzzle, part, input: input.clone(), answer });
        }
        check
    }
}

/// The record is locked only now, so that a `submit` need not wait while days run.
fn record_answers(answers: Vec<NewAnswer>, args: &All) -> Result<()> {
    if answers.is_empty() {
        return Ok(());
    }
    let mut record = Record::edit()?;
    let mut left_out = Vec::new();
    for NewAnswer { puzzle, part, input, answer } in answers {
        // While the days ran, another xtask may have given this part an answer or a star.
        match check::against_record(&record, puzzle, part, &input, &answer, args).status {
            Status::Recorded => record.add_unconfirmed(puzzle, part, &input, &answer),
            Status::Agrees => {}
            _ => left_out.push(format!("{puzzle} part {part}")),
        }
    }
    record.save()?;
    let parts = left_out.join(", ");
    ensure!(left_out.is_empty(), "not recorded, as the record changed while the days ran: {parts}");
    Ok(())
}
