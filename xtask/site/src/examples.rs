//! What a day's worked examples say about an answer.

use std::time::Duration;

use anyhow::{Result, bail};
use aoc_common::Part;
use aoc_common::internal::{Outcome, PartReport};
use xtask::note;
use xtask::output::excerpt;
use xtask::program::{Examples, Program};
use xtask::puzzle::Puzzle;
use xtask::workspace::Workspace;

use crate::guard::FORCE;

const TIME_LIMIT: Duration = Duration::from_secs(5);

/// Fails if the part gets an example wrong, as it is then unlikely to get the input right. An example
/// that states no answer to the part may not suit it, and is not run.
pub fn check_passed(program: &Program, puzzle: Puzzle, part: Part) -> Result<()> {
    let why = match run(program, part, &["--stated"])? {
        Examples::Answered(examples) => examples.iter().find_map(failure),
        Examples::Crashed(why) => Some(why),
        Examples::TooSlow => None,
    };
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
    let Ok(program) = Program::build_quietly(workspace, day) else {
        note!("{day} does not compile, so its examples were not checked.");
        return Ok(());
    };
    let gives_it = |example: &PartReport| {
        matches!(&example.outcome, Outcome::Solved(given) if given.trim() == answer)
            || example.published.as_deref().map(str::trim) == Some(answer)
    };
    for part in Part::BOTH {
        match run(&program, part, &[])? {
            Examples::Answered(examples) if examples.iter().any(gives_it) => {
                bail!("{answer} is the worked example's answer; if it is yours too, add --force")
            }
            Examples::Crashed(why) => note!("Part {part}'s examples were not checked: {why}"),
            _ => {}
        }
    }
    Ok(())
}

fn run(program: &Program, part: Part, flags: &[&str]) -> Result<Examples> {
    let examples = program.examples(part, flags, TIME_LIMIT)?;
    if let Examples::TooSlow = examples {
        note!("Part {part}'s examples take over {TIME_LIMIT:?}, so they were not checked.");
    }
    Ok(examples)
}
