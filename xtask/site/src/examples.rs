//! What a day's worked examples say about an answer.

use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport, meaning, note_if_slow};
use itertools::Itertools;
use xtask::note;
use xtask::output::excerpt;
use xtask::program::{Program, build};
use xtask::puzzle::Puzzle;
use xtask::workspace::Workspace;

use crate::guard::FORCE;

/// Fails if the part gets an example wrong, as it is then unlikely to get the input right. An example
/// that states no answer to the part may not suit it, and is not run.
pub fn check_passed(program: &Program, puzzle: Puzzle, part: Part) -> Result<()> {
    let _checking =
        note_if_slow(format!("Checking part {part} on its examples; --force skips that."));
    let examples = program.examples(part, &["--stated"], Duration::MAX)?;
    let why = examples.map_or_else(Some, |examples| examples.iter().find_map(failure));
    let Some(why) = why else { return Ok(()) };
    let path = puzzle.markdown();
    let text = format!("the puzzle's text is in {}", path.display());
    let doubt = format!("\nThe example may be the wrong code block: {text}.");
    let doubt = if path.exists() { &doubt } else { "" };
    bail!("part {part} fails a worked example: {why}; {FORCE}{doubt}")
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
    let Ok(program) = build::dev(workspace, day).map(Program::new) else {
        note!("{day} does not compile, so its examples were not checked.");
        return Ok(());
    };
    let gives_it = |example: &PartReport| {
        matches!(&example.outcome, Outcome::Solved(given) if meaning(given) == answer)
            || example.published.as_ref().is_some_and(|published| meaning(published) == answer)
    };
    // The published answers come first, as they take no solving. An example may never end.
    for (flags, part) in [&["--unsolved"][..], &[]].into_iter().cartesian_product(Part::BOTH) {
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
