//! Showing more text to a rule that is not done with its line.
//!
//! A rule that asks for a line end is shown a line more, and runs again. Some of nom's rules, such
//! as `tag("\n")` and `multispace0`, fail at the line's end just as a greedy one does on a bad line.
//! Probes tell them apart: runs on a little more text, whose results are dropped.

use std::ops::ControlFlow::{self, Break, Continue};

use super::blanks::{first_line, read, skip_blanks, skip_space, trim_end_blanks};
use super::expected::Expected;
use super::mismatch::Mismatch;
use super::space::end_of_line;
use super::trail::{self, ALLOWED, REREAD, Rereading, Trail, WANTED_MORE, end};

/// A record of more lines is shown all the text, which keeps the time linear.
const MOST_LINES: usize = 32;

/// What a rule leaves, or why it failed.
type Stop<'a> = Result<&'a str, nom::Err<Mismatch>>;
/// How the record ends, or what to show the rule next.
type Next<'a> = ControlFlow<Stop<'a>, &'a str>;

/// One record's tries.
pub(super) struct Tries<'a> {
    input: &'a str,
    shown: &'a str,
    lines: usize,
    /// Where the rule had stopped when it was last shown another line.
    last_stop: usize,
    is_greedy: bool,
    outer: Rereading,
    probe: Option<Probe<'a>>,
}

struct Probe<'a> {
    text: &'a str,
    /// How the last real try failed, if it did, and its trail.
    failure: Option<nom::Err<Mismatch>>,
    trail: Trail,
}

impl<'a> Tries<'a> {
    #[cold]
    pub fn new(input: &'a str, shown: &'a str) -> Self {
        let outer = REREAD.get();
        // Within another record's tries, these would multiply with them.
        let lines = if outer == Rereading::No { 1 } else { MOST_LINES };
        Self { input, shown, lines, last_stop: 0, is_greedy: false, outer, probe: None }
    }

    #[cold]
    pub fn after(&mut self, stop: Stop<'a>) -> Next<'a> {
        match self.probe.take() {
            Some(probe) => self.after_probe(probe, &stop),
            None => self.after_try(stop),
        }
    }

    fn after_try(&mut self, stop: Stop<'a>) -> Next<'a> {
        let (unseen, wants_more) = (self.unseen(), WANTED_MORE.get() == end(self.shown));
        let with_line_end = read(self.input, skip_space(unseen));
        match mismatch(&stop) {
            _ if unseen.is_empty() || self.is_greedy => self.end(stop),
            None if wants_more && self.lines == 1 => self.probe(with_line_end, None),
            _ if wants_more => self.show_line(),
            None if stop.as_ref().is_ok_and(|rest| self.is_misplaced(rest)) => {
                ALLOWED.set(end(self.shown));
                self.probe(with_line_end, None)
            }
            None => self.end(stop),
            Some(it) if it.expected.is_refusal() || it.address == self.last_stop => self.end(stop),
            Some(_) if skip_blanks(unseen).len() < unseen.len() => self.show(skip_blanks(unseen)),
            Some(it) if it.address == end(self.shown) || it.expected.may_hold_line_end() => {
                self.last_stop = it.address;
                self.probe(with_line_end, stop.err())
            }
            Some(_) => self.end(stop),
        }
    }

    fn after_probe(
        &mut self,
        Probe { text, failure, trail }: Probe<'a>,
        stop: &Stop<'a>,
    ) -> Next<'a> {
        let asks_again = trail::choices_at(end(text)).iter().any(|it| it.is_line_end());
        trail.restore();
        let Some(failure) = failure else {
            // In `(rest, opt(line_ending))`, the line end is gone before it is asked for.
            let had_asked = WANTED_MORE.get() == end(self.shown);
            self.is_greedy = matches!(stop, Ok("")) && (asks_again || !had_asked);
            return if self.is_greedy { self.show(self.unseen()) } else { self.show_line() };
        };
        let failure = Err(failure);
        let Some(Mismatch { expected, .. }) = mismatch(&failure) else { return self.end(failure) };
        let is_same =
            mismatch(stop).is_some_and(|it| it.expected.describe() == expected.describe());
        let left = stop.as_ref().map_or(0, |rest| rest.len());
        let place = mismatch(stop).map_or(end(text) - left, |it| it.address);
        let next_line = &self.input[text.len()..];
        let reads_on = match expected {
            Expected::Delimiter => !is_same,
            Expected::Length => false,
            // It has read on into the next line, unless it is greedy and wants what it did before.
            _ if !text.ends_with(char::is_whitespace) => !is_same || place < end(text),
            // It has left the line end alone, so it is not greedy.
            _ if place <= end(self.shown) => stop.is_ok() || expected.may_hold_line_end(),
            _ if !is_same => expected.may_hold_line_end(),
            _ => match next_line.chars().next() {
                Some(c) => {
                    return self.probe(&self.input[..text.len() + c.len_utf8()], failure.err());
                }
                None => false,
            },
        };
        if reads_on { self.show_line() } else { self.end(failure) }
    }

    /// Whether the rule will run again, if it asks for more than it is shown.
    pub fn is_open(&self) -> bool {
        !self.is_greedy
    }

    /// An empty `rest` from nom's `alpha0` or its like, which makes `recognize` drop their text.
    fn is_misplaced(&self, rest: &str) -> bool {
        rest.is_empty()
            && self.shown.as_bytes().as_ptr_range().contains(&rest.as_ptr())
            && self.lines == 1
    }

    fn unseen(&self) -> &'a str {
        &self.input[self.shown.len()..]
    }

    fn probe(&mut self, text: &'a str, failure: Option<nom::Err<Mismatch>>) -> Next<'a> {
        self.probe = Some(Probe { text, failure, trail: Trail::take() });
        REREAD.set(Rereading::Probe);
        Continue(text)
    }

    fn show_line(&mut self) -> Next<'a> {
        let next = skip_space(self.unseen());
        self.lines += 1;
        let rest = &next[trim_end_blanks(first_line(next).0).len()..];
        self.show(if self.lines > MOST_LINES { "" } else { rest })
    }

    /// Shows all but `rest`.
    fn show(&mut self, rest: &str) -> Next<'a> {
        if self.outer != Rereading::Probe {
            REREAD.set(Rereading::UpTo(ALLOWED.get()));
        }
        self.shown = read(self.input, rest);
        Continue(self.shown)
    }

    fn end(&self, stop: Stop<'a>) -> Next<'a> {
        REREAD.set(self.outer);
        Break(stop.and_then(|rest| after_record(self.input, read(self.shown, rest))))
    }
}

fn mismatch(stop: &Stop<'_>) -> Option<Mismatch> {
    match stop {
        Err(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => Some(*mismatch),
        _ => None,
    }
}

/// The rest of `input` from the line end of its first `record`, which may have read that.
fn after_record<'a>(input: &'a str, record: &str) -> Stop<'a> {
    let record = trim_end_blanks(record);
    if let Some(record) = record.strip_suffix(['\n', '\r']) {
        return Ok(&input[record.len()..]);
    }
    let rest = skip_blanks(&input[record.len()..]);
    match trail::choices_at(rest.as_ptr().addr()).first() {
        // A line that is not blank cannot end at its start, so what the rule expected says all.
        Some(expected) if record.is_empty() => Err(expected.error(rest)),
        _ => Ok(end_of_line(rest)?.0),
    }
}
