//! Checking an answer against the record.

use aoc_common::Part;
use aoc_common::internal::{is_unread_picture, meaning};

use crate::cli::All;
use crate::output::excerpt;
use crate::puzzle::Puzzle;
use crate::store::entry::Verdict;
use crate::store::input::Input;
use crate::store::record::{Origin, Record};
use crate::workspace::command_with_year;

/// What the last column of a row says.
pub struct Check {
    pub status: Status,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Agrees,
    Differs,
    Failed,
    /// The answer is new, and `--record` stores it.
    Recorded,
    /// There is no answer, or nothing to check it against.
    Unchecked,
}

impl Check {
    pub fn unchecked(why: &str) -> Self {
        Self { status: Status::Unchecked, text: why.to_owned() }
    }

    pub fn failed(why: &str) -> Self {
        Self { status: Status::Failed, text: format!("FAILED: {}", excerpt(why)) }
    }

    fn agrees_with(source: &str) -> Self {
        Self { status: Status::Agrees, text: format!("agrees with {source}") }
    }

    fn differs(how: &str) -> Self {
        Self { status: Status::Differs, text: format!("MISMATCH: {how}") }
    }

    fn recorded(remark: &str) -> Self {
        Self { status: Status::Recorded, text: format!("recorded{remark}") }
    }

    /// Whether this makes the whole run a failure.
    pub fn is_bad(&self) -> bool {
        matches!(self.status, Status::Differs | Status::Failed)
    }
}

/// Checks the `answer` to an `input` against the `record`. The site's verdicts count first, and
/// then what `--record` has stored. That stores nothing for another input than the site's.
pub fn against_record(
    record: &Record,
    puzzle: Puzzle,
    part: Part,
    input: &Input,
    answer: &str,
    args: &All,
) -> Check {
    let entries = record.entries(puzzle, part, Some(input));
    let is_other_input = record.origin(puzzle, input) == Origin::Other;
    // The star's answer agrees even if it comes from an input that was edited on purpose.
    let star = record.star(puzzle, part);
    if star == Some(answer)
        || entries.iter().any(|it| it.verdict == Verdict::Right && it.answer == answer)
    {
        return Check::agrees_with("the site");
    }
    let right = entries.iter().rfind(|it| it.verdict == Verdict::Right).map(|it| &it.answer);
    if let Some(right) = right
        && !may_be_picture_of(answer, right)
    {
        return Check::differs(&format!("the site accepted {}", excerpt(right)));
    }
    // In version 1 of the record, the only sign of another input is that the star does not count for it.
    if let Some(star) = star
        && (is_other_input || right.is_none())
    {
        return Check::failed(&format!("the site accepted {star} for another input"));
    }
    if let Some(wrong) = entries.iter().find(|entry| entry.rules_out(answer)) {
        return Check::differs(&format!("the site called {} {}", wrong.answer, wrong.verdict));
    }
    if is_other_input {
        return Check::unchecked("not checked");
    }
    // If there is a right answer by now, it is letters, and this one is a picture that may show them.
    // A picture that was stored before the star does not count, as the drawing may have been broken.
    let mut since_star = entries.iter().rev().take_while(|entry| entry.verdict != Verdict::Right);
    let recorded = since_star.find(|it| it.verdict == Verdict::Unconfirmed).map(|it| &it.answer);
    // Only the user can tell whether a changed answer is right, so storing one needs the day's name.
    let has_no_answer = recorded.is_none() && right.is_none();
    let should_record = args.record && (has_no_answer || args.days.contains(&puzzle.day));
    let command = command_with_year(puzzle, "all", &["--record"]);
    match (recorded, right) {
        (Some(old), _) if meaning(old) == answer => Check::agrees_with("the record"),
        (Some(old), _) if should_record => {
            Check::recorded(&format!(", in place of {}", excerpt(old)))
        }
        (None, _) if should_record => Check::recorded(""),
        (_, Some(letters)) => {
            Check::failed(&format!("cannot read the picture: if it shows {letters}, run {command}"))
        }
        (Some(old), None) => Check::differs(&format!(
            "the record has {}; to replace it, run {command}",
            excerpt(old)
        )),
        (None, None) => Check::unchecked("not recorded"),
    }
}

/// Whether the `answer` is a picture that we cannot read, and the `right` one is made of capitals.
fn may_be_picture_of(answer: &str, right: &str) -> bool {
    is_unread_picture(answer) && right.bytes().all(|byte| byte.is_ascii_uppercase())
}
