//! The reasons not to send an answer, as a wrong one costs a lock-out.

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::internal::meaning;
use xtask::store::record::{Entry, Question, Record, Verdict};
use xtask::workspace::Workspace;

use crate::token::Token;

pub const FORCE: &str = "to send it all the same, add --force";

pub fn check_form(answer: &str) -> Result<()> {
    ensure!(!answer.is_empty(), "the answer is empty");
    let holds_token = Token::find().is_ok_and(|token| token.is_in(answer));
    ensure!(!holds_token, "the answer holds your session token");
    ensure!(!answer.contains(['\n', '\r']), "the answer has several lines");
    ensure!(!answer.contains(char::is_control), "the answer holds a control character");
    Ok(())
}

/// `other_year` is the year of the input on disk, if that is not the puzzle's.
pub fn check(
    workspace: &Workspace,
    record: &Record,
    question: &Question,
    other_year: Option<i16>,
    answer: &str,
    is_forced: bool,
) -> Result<()> {
    if let Some(entry) = record.likely_entries(question).iter().find(|it| it.rules_out(answer)) {
        let Entry { answer: sent, verdict, .. } = entry;
        ensure!(sent != answer, "{answer} was rejected before, as {verdict}");
        bail!("{sent} was {verdict}, so {answer} is too");
    }
    if !is_forced && let Some(year) = other_year {
        let path = question.puzzle.input().display().to_string();
        let download = workspace.command("download", question.puzzle);
        bail!("{path} is your input of {year}, and {download} gets this year's; {FORCE}");
    }
    if !is_forced && let Some(doubt) = doubt(record, question, answer) {
        bail!("{doubt}; {FORCE}");
    }
    Ok(())
}

/// Why the answer is probably wrong, though it may not be.
fn doubt(record: &Record, question: &Question, answer: &str) -> Option<String> {
    if let Some(doubt) = odd_form(answer) {
        return Some(doubt);
    }
    let part_one = record.likely_entries(&Question { part: Part::One, ..question.clone() });
    let is_part_ones = part_one.iter().any(|it| it.answer == answer && it.verdict.is_good());
    if question.part == Part::Two && is_part_ones {
        return Some(format!("{answer} is part 1's answer"));
    }
    if question.part == Part::Two && record.is_starred_for_another_input(question) {
        return Some("part 1's star is for another input: was this one changed?".to_owned());
    }
    let entries = record.likely_entries(question);
    let recorded = meaning(&entries.iter().find(|it| it.verdict == Verdict::Unconfirmed)?.answer);
    let differs = recorded != answer && !recorded.contains('\n');
    differs.then(|| format!("{answer} differs from the recorded answer, {recorded}"))
}

/// What is odd about the answer, as the site expects a whole number or one word, like `co,de,ka`.
fn odd_form(answer: &str) -> Option<String> {
    let bare = bare(answer);
    let is_fraction = bare.contains('.') && bare.parse::<f64>().is_ok();
    let is_nothing = ["", "None", "NaN", "inf", "-inf"].contains(&bare.as_str());
    if is_fraction || is_nothing || bare.contains([' ', '(', '[', '"']) {
        return Some(format!("{answer} does not look like an answer"));
    }
    (bare != answer).then(|| format!("{answer} is not a bare answer: try {bare}"))
}

/// The answer without what printing may have added: a label, `Some(…)`, brackets, quotes, `+`, `.0`.
fn bare(answer: &str) -> String {
    let value = answer.rsplit(':').next().unwrap_or(answer);
    let value = value.rsplit(" = ").next().unwrap_or(value).trim();
    let value = value.replace("Some(", "").replace("Ok(", "").replace(", ", ",");
    let value = value.trim_matches(['(', ')', '[', ']', '"', '\'', '`']);
    let (whole, decimals) = value.split_once('.').unwrap_or((value, ""));
    let is_whole = whole.parse::<i128>().is_ok() && decimals.bytes().all(|it| it == b'0');
    if is_whole { whole.trim_start_matches('+') } else { value }.to_owned()
}
