//! The reasons not to send an answer, as a wrong one costs a lock-out.

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::meaning;
use xtask::puzzle::Puzzle;
use xtask::store::file_year::FileYears;
use xtask::store::record::{Entry, Question, Record, Verdict, is_unread_picture};
use xtask::workspace::Workspace;

use crate::token::Token;

pub const FORCE: &str = "to send it all the same, add --force";

/// An answer that may be sent.
pub struct Candidate {
    pub question: Question,
    pub answer: String,
    /// The year of the input on disk, if that is not the puzzle's.
    pub other_year: Option<i16>,
}

pub fn check_form(answer: &str) -> Result<()> {
    ensure!(!answer.is_empty(), "the answer is empty");
    let holds_token = Token::find().is_ok_and(|token| token.is_in(answer));
    ensure!(!holds_token, "the answer holds your session token");
    ensure!(!answer.contains(['\n', '\r']), "the answer has several lines");
    ensure!(!answer.contains(char::is_control), "the answer holds a control character");
    Ok(())
}

/// Fails if the user has named no year for a typed `answer`, and is at work on this day and part of
/// another year than the default: its input is there, and its star is not.
pub fn check_year_is_clear(
    workspace: &Workspace,
    puzzle: Puzzle,
    part: Part,
    answer: &str,
) -> Result<()> {
    if workspace.asked_year().is_some() {
        return Ok(());
    }
    let (record, file_years) = (Record::read()?, FileYears::read()?);
    // The latest year is the likeliest to be meant.
    for year in workspace.years().into_iter().rev().filter(|&year| year != puzzle.year) {
        let other = workspace.puzzle_of(year, puzzle.day);
        let input = file_years.input(other).fingerprint.ok();
        let question = Question { puzzle: other, part, input };
        if other.has_input() && other.has_part(part) && record.accepted(&question).is_none() {
            let is_safe_in_a_shell = answer.chars().all(|c| c.is_alphanumeric() || c == '-');
            let answer = if is_safe_in_a_shell { answer } else { "<ANSWER>" };
            let day = puzzle.day;
            let command =
                |year| format!("`cargo xtask submit {day} {part} {answer} --year {year}`");
            bail!(
                "day {day} of {year} has an input and no star for part {part}, so the year is not \
                clear. Name it: {} or {}",
                command(year),
                command(puzzle.year)
            );
        }
    }
    Ok(())
}

/// Fails if an earlier verdict shows the answer to be wrong.
pub fn check_not_known_wrong(record: &Record, candidate: &Candidate) -> Result<()> {
    let Candidate { question, answer, .. } = candidate;
    let entries = record.likely_entries(question);
    let Some(Entry { answer: sent, verdict, .. }) = entries.iter().find(|it| it.rules_out(answer))
    else {
        return Ok(());
    };
    ensure!(sent != answer, "{answer} was rejected before, as {verdict}");
    bail!("{sent} was {verdict}, so {answer} is too")
}

/// Fails if the answer is probably wrong, though it may not be.
pub fn check_not_suspect(
    workspace: &Workspace,
    record: &Record,
    candidate: &Candidate,
) -> Result<()> {
    let Candidate { question, answer, other_year } = candidate;
    if let Some(year) = other_year {
        let path = question.puzzle.input().display().to_string();
        let download = workspace.command_for(question.puzzle, "download", &[]);
        bail!("{path} is your input of {year}, and {download} gets this year's; {FORCE}");
    }
    if let Some(doubt) = doubt_from_form(answer) {
        bail!("{doubt}; {FORCE}");
    }
    if let Some(doubt) = doubt_from_record(record, question, answer) {
        bail!("{doubt}; {FORCE}");
    }
    Ok(())
}

fn doubt_from_record(record: &Record, question: &Question, answer: &str) -> Option<String> {
    if question.part == Part::Two {
        let part_one = record.likely_entries(&Question { part: Part::One, ..question.clone() });
        if part_one.iter().any(|entry| entry.answer == answer && !entry.verdict.is_rejection()) {
            return Some(format!("{answer} is part 1's answer"));
        }
        if record.is_starred_for_another_input(question) {
            return Some("part 1's star is for another input: was this one changed?".to_owned());
        }
    }
    for Entry { answer: earlier, verdict, .. } in record.likely_entries(question) {
        match verdict {
            Verdict::TooHigh | Verdict::TooLow if answer.parse::<i128>().is_err() => {
                return Some(format!("{earlier} was {verdict}, but {answer} is no such number"));
            }
            Verdict::Unconfirmed if meaning(earlier) != answer && !is_unread_picture(earlier) => {
                let recorded = meaning(earlier);
                return Some(format!("{answer} differs from the recorded answer, {recorded}"));
            }
            _ => {}
        }
    }
    None
}

/// The site expects a whole number or one word, like `co,de,ka`.
fn doubt_from_form(answer: &str) -> Option<String> {
    let bare = without_trimmings(answer);
    let is_fraction = bare.contains('.') && bare.parse::<f64>().is_ok();
    let is_nothing = ["", "None", "NaN", "inf", "-inf"].contains(&bare.as_str());
    if is_fraction || is_nothing || bare.contains([' ', '(', '[', '"']) {
        return Some(format!("{answer} does not look like an answer"));
    }
    if bare != answer {
        return Some(format!("{answer} is not a bare answer: try {bare}"));
    }
    None
}

/// The answer without what printing may have added: a label, `Some(…)`, brackets, quotes, `+`, `.0`.
fn without_trimmings(answer: &str) -> String {
    let value = answer.rsplit(':').next().unwrap_or(answer);
    let value = value.rsplit(" = ").next().unwrap_or(value).trim();
    let value = value.replace("Some(", "").replace("Ok(", "").replace(", ", ",");
    let value = value.trim_matches(['(', ')', '[', ']', '"', '\'', '`']);
    let (whole, decimals) = value.split_once('.').unwrap_or((value, ""));
    let is_whole = whole.parse::<i128>().is_ok() && decimals.bytes().all(|it| it == b'0');
    if is_whole { whole.trim_start_matches('+') } else { value }.to_owned()
}
