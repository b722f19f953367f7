//! Keeping a rule to its line, unless it reads a line end on purpose.
//!
//! A rule is shown one line, so a greedy one stops there, and nearly every one runs just once.
//! One that wants a line end is shown a line more, and runs again.

use std::ops::ControlFlow::{self, Break, Continue};

use super::blanks::{first_line, read, skip_blanks, skip_space, trim_end_blanks};
use super::expected::Expected;
use super::mismatch::Mismatch;
use super::rule::{IResult, Rule};
use super::space::end_of_line;
use super::trail::{self, FURTHEST, REREAD, Trail, WANTED_MORE};

/// A record that needs more tries is shown all the text, which keeps the time linear.
const MOST_TRIES: usize = 16;

/// What a rule leaves, or why it failed.
type Stop<'a> = Result<&'a str, nom::Err<Mismatch>>;

/// Reads the record at the start of `input`, up to its line end. The rule is shown what `trim`
/// leaves of the line.
#[inline(always)]
pub(super) fn confined<'a, O>(
    input: &'a str,
    trim: impl Fn(&'a str) -> &'a str,
    rule: &mut impl Rule<'a, O>,
) -> IResult<&'a str, O> {
    let (line, line_end) = first_line(input);
    let (mut shown, mut tries) = (trim(line), None);
    // With this one call of the rule, the compiler puts the rule in its place.
    loop {
        WANTED_MORE.set(0);
        let (stop, value) = match rule.parse(shown) {
            Ok(("", value)) if tries.is_none() && !wants_more(shown) => {
                return Ok((line_end, value));
            }
            Ok((rest, value)) => (Ok(rest), Some(value)),
            Err(failure) => (Err(failure), None),
        };
        match tries.get_or_insert_with(|| Tries::new(input, shown)).after(stop) {
            Continue(more) => shown = more,
            Break(rest) => {
                return Ok((rest?, value.expect("a rule that leaves a rest has a value")));
            }
        }
    }
}

/// Says that a rule would have read on from `rest`, if there were more lines.
pub(super) fn want_more(rest: &str) {
    WANTED_MORE.set(rest.as_ptr().addr());
}

/// Whether an earlier try has read up to `rest` already. A condition that keeps state, such as a
/// set of IDs, would now refuse what it allowed then.
#[cold]
pub(super) fn is_reread(rest: &str) -> bool {
    rest.as_ptr().addr() <= REREAD.get()
}

#[inline(always)]
fn wants_more(shown: &str) -> bool {
    WANTED_MORE.get() == end(shown)
}

#[inline(always)]
fn end(text: &str) -> usize {
    text.as_bytes().as_ptr_range().end.addr()
}

/// One record's tries.
struct Tries<'a> {
    input: &'a str,
    shown: &'a str,
    count: usize,
    /// Where the rule failed, when it was last shown more on a guess.
    last_failure: usize,
    outer_reread: usize,
    /// While the rule is shown bait: that, and the failure and the trail from before.
    bait: Option<(&'a str, nom::Err<Mismatch>, Trail)>,
}

/// Bait is a line, junk, and these blank lines. Only a greedy rule stops in the junk or reads all.
const BEYOND_JUNK: &str = "\n\n\n\n\n\n\n\n\0";
const JUNK: usize = 100;

impl<'a> Tries<'a> {
    #[cold]
    fn new(input: &'a str, shown: &'a str) -> Self {
        let outer_reread = REREAD.get();
        // Within another record's tries, these would multiply with them.
        let count = if outer_reread == 0 { 1 } else { MOST_TRIES };
        Self { input, shown, count, last_failure: 0, outer_reread, bait: None }
    }

    /// What to show the rule next, or how the record ends.
    #[cold]
    fn after(&mut self, stop: Stop<'a>) -> ControlFlow<Stop<'a>, &'a str> {
        if let Some((bait, failure, trail)) = self.bait.take() {
            trail.restore();
            let left = end(bait).wrapping_sub(place(bait, &stop));
            let is_greedy = left == 0 || (1..JUNK).contains(&left.wrapping_sub(BEYOND_JUNK.len()));
            return if is_greedy {
                self.end(Err(failure))
            } else {
                self.show_line(end(self.shown))
            };
        }
        let (unseen, place) = (&self.input[self.shown.len()..], place(self.shown, &stop));
        let failure = match &stop {
            _ if unseen.is_empty() => return self.end(stop),
            _ if wants_more(self.shown) => return self.show_line(place),
            Err(failure @ (nom::Err::Error(it) | nom::Err::Failure(it)))
                if !it.expected.is_refusal() =>
            {
                (failure.clone(), it.expected)
            }
            _ => return self.end(stop),
        };
        match failure {
            // The trailing blanks, or the line end alone, may be all that it lacks.
            _ if skip_blanks(unseen).len() < unseen.len() => self.show(skip_blanks(unseen), place),
            (_, Expected::Delimiter) if unseen.starts_with(['\n', '\r']) => {
                self.show(skip_space(unseen), place)
            }
            _ if place == self.last_failure => self.end(stop),
            // `multispace0` before a token is after a line end, but `is_not(":")` before a `:` is not.
            (failure, _) if place == end(self.shown) => {
                // It is leaked, as a rule takes no text that is shorter-lived than its input.
                let bait = &*[self.shown, &"\0".repeat(JUNK), BEYOND_JUNK].concat().leak();
                self.bait = Some((bait, failure, Trail::take()));
                REREAD.set(usize::MAX);
                Continue(bait)
            }
            // `tag(":\n")` fails before the line end that it is after.
            (_, Expected::Tag) => self.show_line(place),
            (_, Expected::Literal(text)) if text.contains('\n') => self.show_line(place),
            _ => self.end(stop),
        }
    }

    fn show_line(&mut self, place: usize) -> ControlFlow<Stop<'a>, &'a str> {
        let next = skip_space(&self.input[self.shown.len()..]);
        (self.last_failure, self.count) = (place, self.count + 1);
        let rest = &next[trim_end_blanks(first_line(next).0).len()..];
        self.show(if self.count > MOST_TRIES { "" } else { rest }, place)
    }

    /// Shows all but `rest` to a rule that has read up to `place`.
    fn show(&mut self, rest: &str, place: usize) -> ControlFlow<Stop<'a>, &'a str> {
        REREAD.set(place.max(self.outer_reread));
        self.shown = read(self.input, rest);
        Continue(self.shown)
    }

    fn end(&self, stop: Stop<'a>) -> ControlFlow<Stop<'a>, &'a str> {
        REREAD.set(self.outer_reread);
        Break(stop.and_then(|rest| after_record(self.input, read(self.shown, rest))))
    }
}

/// How far a rule got in the text that it was `shown`.
fn place(shown: &str, stop: &Stop<'_>) -> usize {
    match stop {
        Ok(rest) => end(shown) - rest.len(),
        Err(nom::Err::Error(mismatch) | nom::Err::Failure(mismatch)) => mismatch.address,
        Err(nom::Err::Incomplete(_)) => end(shown),
    }
}

/// The rest of `input` from the line end of its first `record`, which may have read that.
fn after_record<'a>(input: &'a str, record: &str) -> Stop<'a> {
    let record = trim_end_blanks(record);
    if let Some(record) = record.strip_suffix(['\n', '\r']) {
        return Ok(&input[record.len()..]);
    }
    let rest = &input[record.len()..];
    // A line that is not blank cannot end at its start, so what the rule expected there says all.
    if record.is_empty() && FURTHEST.get() == skip_blanks(rest).as_ptr().addr() {
        return Err(trail::choices()[0].error(skip_blanks(rest)));
    }
    Ok(end_of_line(rest)?.0)
}
