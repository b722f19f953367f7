//! Having a day compute the answer that `submit` sends.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{Outcome, Text, is_unread_picture, meaning, visible};
use xtask::program::build::Build;
use xtask::puzzle::Puzzle;
use xtask::say;
use xtask::workspace::Workspace;

use crate::examples;

/// The answer to the `text` of an input. Unless it `is_forced`, the part must get its examples right.
pub fn answer(
    workspace: &Workspace,
    puzzle: Puzzle,
    part: Part,
    text: &Text,
    is_forced: bool,
) -> Result<String> {
    let input = puzzle.input();
    // Cargo may keep a stale program, which would cost a lock-out here.
    let mut program = Build::start(workspace)?.day_afresh(puzzle)??;
    if !is_forced {
        examples::check_passed(&program, puzzle, part)?;
    }
    // The day's standard error carries a slow part's progress, and the reason for a failure.
    program.shows_stderr = true;
    let (outcome, report) = program.answer(&input, text, part, Duration::MAX)?;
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
