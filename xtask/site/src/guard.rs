//! The reasons not to send an answer, as a wrong one costs a lock-out.

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::{is_unread_picture, meaning};
use xtask::puzzle::Puzzle;
use xtask::store::entry::{Entry, Verdict};
use xtask::store::input::Input;
use xtask::store::record::{Origin, Record};
use xtask::workspace::{Workspace, command_with_year};

use crate::token::Token;

pub const FORCE: &str = "to send it all the same, add --force";

/// An answer that may be sent.
pub struct Candidate {
    pub puzzle: Puzzle,
    pub part: Part,
    pub answer: String,
}

/// Fails if the site gave another `input`, as it judges an answer by that one.
pub fn check_input(
    workspace: &Workspace,
    record: &Record,
    puzzle: Puzzle,
    input: &Input,
) -> Result<()> {
    ensure!(
        record.origin(puzzle, input) != Origin::Other,
        "{}. If you have edited it on purpose, submit with --force",
        not_the_sites_input(workspace, puzzle)
    );
    Ok(())
}

pub fn not_the_sites_input(workspace: &Workspace, puzzle: Puzzle) -> String {
    let download = workspace.command_for(puzzle, "download", &["--force"]);
    let file = puzzle.input().display().to_string();
    format!(
        "{file} is not the site's input. With your own token, {download} fetches that, and keeps a \
        copy of the file"
    )
}

pub fn check_form(answer: &str, token: &Token) -> Result<()> {
    ensure!(!answer.is_empty(), "the answer is empty");
    ensure!(!token.is_in(answer), "the answer holds your session token");
    ensure!(!answer.contains(['\n', '\r']), "the answer has several lines");
    ensure!(!answer.contains(char::is_control), "the answer holds a control character");
    Ok(())
}

/// Fails if the user has named no year for a typed answer, and is at work on this day and part of
/// another year than the default: its input is there, and its star is not.
pub fn check_year_is_clear(
    workspace: &Workspace,
    record: &Record,
    typed: &Candidate,
) -> Result<()> {
    let &Candidate { puzzle, part, ref answer } = typed;
    if workspace.asked_year().is_some() {
        return Ok(());
    }
    // The latest year is the likeliest to be meant.
    for year in workspace.years().into_iter().rev().filter(|&year| year != puzzle.year) {
        let other = workspace.puzzle_of(year, puzzle.day);
        if other.has_input() && other.has_part(part) && record.star(other, part).is_none() {
            let is_safe_in_a_shell = answer.chars().all(|c| c.is_alphanumeric() || c == '-');
            let answer = if is_safe_in_a_shell { answer } else { "<ANSWER>" };
            let command =
                |puzzle| command_with_year(puzzle, "submit", &[&part.to_string(), answer]);
            bail!(
                "day {} of {year} has an input and no star for part {part}, so the year is not \
                clear. Name it: {} or {}",
                puzzle.day,
                command(other),
                command(puzzle)
            );
        }
    }
    Ok(())
}

/// Fails if an earlier verdict shows the answer to be wrong.
pub fn check_not_known_wrong(record: &Record, candidate: &Candidate) -> Result<()> {
    let Candidate { puzzle, part, answer } = candidate;
    let entries = record.entries(*puzzle, *part, None);
    let Some(entry) = entries.iter().find(|it| it.rules_out(answer)) else { return Ok(()) };
    let Entry { answer: sent, verdict, .. } = entry;
    ensure!(sent != answer, "{answer} was rejected before, as {verdict} (see inputs/record.toml)");
    bail!("{sent} was {verdict}, so {answer} is too (see inputs/record.toml)")
}

/// Fails if the answer is probably wrong, though it may not be.
pub fn check_not_suspect(record: &Record, candidate: &Candidate) -> Result<()> {
    match doubt_from_form(&candidate.answer).or_else(|| doubt_from_record(record, candidate)) {
        Some(doubt) => bail!("{doubt}; {FORCE}"),
        None => Ok(()),
    }
}

fn doubt_from_record(record: &Record, candidate: &Candidate) -> Option<String> {
    let &Candidate { puzzle, part, ref answer } = candidate;
    let gives_it = |entry: &&Entry| {
        entry.answer == *answer && matches!(entry.verdict, Verdict::Right | Verdict::Unconfirmed)
    };
    if part == Part::Two && record.entries(puzzle, Part::One, None).iter().any(gives_it) {
        return Some(format!("{answer} is part 1's answer"));
    }
    for Entry { answer: earlier, verdict, .. } in record.entries(puzzle, part, None) {
        match verdict {
            Verdict::TooHigh | Verdict::TooLow if answer.parse::<i128>().is_err() => {
                return Some(format!("{earlier} was {verdict}, but {answer} is no such number"));
            }
            Verdict::Unconfirmed if !is_unread_picture(earlier) => {
                let recorded = meaning(earlier);
                if recorded != *answer {
                    return Some(format!("{answer} differs from the recorded answer, {recorded}"));
                }
            }
            _ => {}
        }
    }
    None
}

/// The site expects a whole number or one word, like `co,de,ka` or `2=-1`.
fn doubt_from_form(answer: &str) -> Option<String> {
    let bare = without_trimmings(answer);
    let is_one_word = bare.chars().all(|c| c.is_ascii_alphanumeric() || ",-=".contains(c));
    // An unfinished part often gives 0, or -0 as an empty sum of floats.
    let is_nothing = ["", "0", "-0", "None", "NaN", "inf", "-inf"].contains(&bare.as_str());
    if is_nothing || !is_one_word {
        return Some(format!("{answer} does not look like an answer"));
    }
    if bare != answer {
        return Some(format!("{answer} is not a bare answer: try {bare}"));
    }
    None
}

/// The answer without what printing may have added: a label, `Some(…)`, brackets, quotes, `+`, `.0`, `,`.
fn without_trimmings(answer: &str) -> String {
    let value = answer.rsplit(':').next().unwrap_or(answer);
    let value = value.rsplit(" = ").next().unwrap_or(value).trim();
    let value = value.replace("Some(", "").replace("Ok(", "").replace(", ", ",");
    let value = value.trim_matches(['(', ')', '[', ']', '"', '\'', '`', ',']);
    let (whole, decimals) = value.split_once('.').unwrap_or((value, ""));
    let is_whole = whole.parse::<i128>().is_ok() && decimals.bytes().all(|it| it == b'0');
    if is_whole { whole.trim_start_matches('+') } else { value }.to_owned()
}
