//! Having a day compute the answer that `submit` sends.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, check_links, meaning, visible};
use xtask::program::build;
use xtask::puzzle::Puzzle;
use xtask::say;
use xtask::store::record::is_unread_picture;
use xtask::workspace::Workspace;

use crate::examples;

/// Unless it `is_forced`, the part must get its examples right first.
pub fn answer(
    workspace: &Workspace,
    puzzle: Puzzle,
    part: Part,
    is_forced: bool,
) -> Result<String> {
    workspace.check_has_crate(puzzle)?;
    puzzle.note_misplaced_inputs();
    let input = puzzle.input();
    let download = workspace.command_for(puzzle, "download", &[]);
    check_links(&input)?;
    ensure!(input.exists(), "{} does not exist; {download} saves it", input.display());
    let mut program = build::day(workspace, puzzle)?;
    if !is_forced {
        examples::check_passed(&program, puzzle, part)?;
    }
    // The day's standard error carries a slow part's progress, and the reason for a failure.
    program.shows_stderr = true;
    let (outcome, report) = program.answer(&input, part, Duration::MAX)?;
    let is_example = report.as_ref().is_some_and(|report| report.is_example);
    ensure!(!is_example, "{} holds the worked example", input.display());
    match outcome {
        Outcome::Solved(picture) if picture.trim().contains('\n') => {
            say!("{}", visible(&picture));
            ensure!(
                !is_unread_picture(&picture),
                "the answer has several lines, and cannot be read as letters. \
                If you can read it, type them: {}",
                workspace.command_for(puzzle, "submit", &[&part.to_string(), "<LETTERS>"])
            );
            Ok(meaning(&picture))
        }
        Outcome::Solved(answer) => Ok(answer),
        Outcome::Failed(crash) if report.is_none() => bail!("{crash}"),
        Outcome::Failed(_) => bail!("part {part} has no answer"),
        Outcome::NotWritten => bail!("part {part} is not written yet"),
        Outcome::Absent => bail!("{puzzle} has no part {part}"),
    }
}
