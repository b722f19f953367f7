//! The reasons not to send an answer, as a wrong one costs a lock-out.

use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use xtask::calendar::time_until;
use xtask::record::{Entry, Question, Record, Verdict};

use crate::client;

pub fn check_form(answer: &str) -> Result<()> {
    ensure!(!answer.is_empty(), "the answer is empty");
    ensure!(!client::holds_token(answer), "the answer holds your session token");
    ensure!(
        !answer.contains(['\n', '\r']),
        "the answer has several lines; if it is a picture, type the letters that it shows"
    );
    ensure!(!answer.contains(char::is_control), "the answer holds a control character");
    Ok(())
}

pub fn check(
    record: &Record,
    question: &Question,
    answer: &str,
    is_forced: bool,
    now: SystemTime,
) -> Result<()> {
    if let Some(entry) = record.likely_entries(question).iter().find(|it| it.rules_out(answer)) {
        let Entry { answer: sent, verdict, .. } = entry;
        ensure!(sent != answer, "{answer} was rejected before, as {verdict}");
        bail!("{sent} was {verdict}, so {answer} is too");
    }
    if !is_forced && let Some(doubt) = doubt(record, question, answer) {
        bail!("{doubt}; to send it all the same, add --force");
    }
    match record.locked_until {
        Some(end) if now < end => bail!("you are locked out: wait {}", time_until(end, now)),
        _ => Ok(()),
    }
}

/// Why the answer is probably wrong, though it may not be.
fn doubt(record: &Record, question: &Question, answer: &str) -> Option<String> {
    if let Some(year) = record.other_year(question) {
        return Some(format!("{} is your input of {year}", question.puzzle.day.input().display()));
    }
    let part_one = record.likely_entries(&Question { part: Part::One, ..question.clone() });
    let is_part_ones = part_one.iter().any(|it| it.answer == answer && it.verdict.is_good());
    if question.part == Part::Two && is_part_ones {
        return Some(format!("{answer} is part 1's answer"));
    }
    let entries = record.likely_entries(question);
    let recorded = &entries.iter().find(|entry| entry.verdict == Verdict::Unconfirmed)?.answer;
    let differs = recorded != answer && !recorded.contains('\n');
    differs.then(|| format!("{answer} differs from the recorded answer, {recorded}"))
}
