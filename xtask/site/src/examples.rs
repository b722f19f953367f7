//! What a day's worked examples say about an answer.

use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, meaning, note_if_slow};
use itertools::iproduct;
use xtask::note;
use xtask::output::excerpt;
use xtask::program::Program;
use xtask::program::build::Build;
use xtask::puzzle::Puzzle;
use xtask::workspace::Workspace;

use crate::guard::FORCE;

/// Fails if the part gets an example wrong, as it is then unlikely to get the input right. An example
/// that states no answer to the part may not suit it, and is not run.
pub fn check_passed(program: &Program, puzzle: Puzzle, part: Part) -> Result<()> {
    let _pending_note =
        note_if_slow(format!("Checking part {part} on its examples; --force skips that."));
    let failure = match program.examples(part, &["--stated"], Duration::MAX)? {
        Ok(examples) if examples.iter().all(|example| example.published.is_none()) => {
            note!(
                "Part {part} is unchecked: no example in {puzzle}/src/main.rs states its answer."
            );
            None
        }
        Ok(examples) => examples.iter().find_map(failure),
        Err(crash) => Some(crash),
    };
    let Some(failure) = failure else { return Ok(()) };
    let mut message = format!(
        "part {part} fails a worked example: {failure}; {FORCE}\n\
        If the example has other parameters than your input, such as fewer steps, add it with \
        `.example_with(…)` in {puzzle}/src/main.rs."
    );
    if puzzle.markdown().exists() {
        let text = puzzle.markdown();
        message += &format!("\nOr it is the wrong code block: see {}.", text.display());
    }
    bail!(message)
}

fn failure(example: &PartReport) -> Option<String> {
    let published = excerpt(example.published.as_ref()?);
    match &example.outcome {
        Outcome::Solved(answer) if example.is_as_published() == Some(false) => {
            Some(format!("it gives {}, but the published answer is {published}", excerpt(answer)))
        }
        Outcome::Failed(error) => Some(excerpt(error)),
        _ => None,
    }
}

/// Fails if `answer` is an example's. A day with no input prints that one, so it is easily copied.
pub fn check_not_copied(workspace: &Workspace, day: Puzzle, answer: &str) -> Result<()> {
    if !day.has_crate() {
        return Ok(());
    }
    let program = match Build::start(workspace)?.day(day)? {
        Ok(program) => program,
        Err(why) => {
            note!("The examples were not checked: {why}.");
            return Ok(());
        }
    };
    let gives_it = |example: &PartReport| {
        matches!(&example.outcome, Outcome::Solved(given) if meaning(given) == answer)
            || example.published.as_ref().is_some_and(|published| meaning(published) == answer)
    };
    // The published answers come first, as they take no solving. Solving an example may hang.
    let (published_only, solved_too): (&[&str], &[&str]) = (&["--unsolved"], &[]);
    for (flags, part) in iproduct!([published_only, solved_too], Part::BOTH) {
        match program.examples(part, flags, Duration::from_secs(5))? {
            Ok(examples) if examples.iter().any(gives_it) => {
                bail!("{answer} is the worked example's answer; if it is yours too, add --force")
            }
            Ok(_) => {}
            Err(why) => note!("Part {part} gave no answer to its examples: {why}"),
        }
    }
    Ok(())
}
