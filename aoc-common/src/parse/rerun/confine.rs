//! Keeping a rule to its line.
//!
//! A rule is shown one line, and is run again on one more each time that it stops for want of a
//! line end. A greedy rule, such as `rest`, would swallow any line that is added, so it gets none.

use std::mem;

use nom::Err::{Error, Failure, Incomplete};

use super::{Reading, with};
use crate::parse::blanks::{first_line, read, skip_blanks, skip_space, trim_end_blanks};
use crate::parse::expected::Expected;
use crate::parse::mismatch::{Mismatch, place_in};
use crate::parse::rule::{IResult, Rule};
use crate::parse::space::end_of_record;
use crate::parse::trail::{self, end, start};

/// After this many lines a rule is shown all the text, as each new line makes it start again.
const MOST_LINES: usize = 32;
const HELP: &str = "`lines` is for records of one line: if these have several, use `records`";

/// Reads the record at the start of `input`, up to its line end. The rule is shown what `trim`
/// leaves of the line.
#[inline(always)]
pub fn confined<'a, O>(
    input: &'a str,
    trim: impl Fn(&'a str) -> &'a str,
    rule: &mut impl Rule<'a, O>,
) -> IResult<&'a str, O> {
    let (line, line_end) = first_line(input);
    let line = trim(line);
    let (stop, mut value) = match show(line.len() < input.len(), || rule.parse(line)) {
        Ok((rest, value)) if start(rest) == end(line) && !with(|state| state.wants_more) => {
            // Nearly every record ends here: the rule has read its line, and wants no more.
            return Ok((line_end, value));
        }
        Ok((rest, value)) => (Ok(rest), Some(value)),
        Err(error) => (Err(place_in(line, error)), None),
    };
    let rest = read_on(input, line, stop, &mut |text, has_more| {
        let (rest, latest) =
            show(has_more, || rule.parse(text)).map_err(|it| place_in(text, it))?;
        value = Some(latest);
        Ok(rest)
    })?;
    Ok((rest, value.expect("a rule that leaves a rest has given a value")))
}

/// Runs a rule, and tells it whether there is more text than it is shown.
#[inline(always)]
fn show<T>(has_more: bool, run: impl FnOnce() -> T) -> T {
    let outer = with(|state| {
        state.wants_more = false;
        mem::replace(&mut state.has_more, has_more)
    });
    let result = run();
    with(|state| state.has_more = outer);
    result
}

/// What a rule leaves of its text, or why it failed.
type Stop<'a> = Result<&'a str, nom::Err<Mismatch>>;
/// Runs a rule on a text, as [`show`] does. It hides the rule's type, so all grammars share this code.
type Rerun<'a, 'r> = &'r mut dyn FnMut(&'a str, bool) -> Stop<'a>;

/// Handles a rule that has failed on the line it was `shown`, left some of it, or asked for more.
#[cold]
fn read_on<'a>(
    input: &'a str,
    mut shown: &'a str,
    mut stop: Stop<'a>,
    rule: Rerun<'a, '_>,
) -> Stop<'a> {
    let outer = with(|state| state.reading);
    // While a `line` around this one runs again, show all the text at once, or the runs multiply.
    let mut lines = if outer == Reading::First { 1 } else { MOST_LINES };
    let (mut is_greedy, mut last_stop) = (false, None);
    while shown.len() < input.len() && !is_greedy {
        let (unseen, has_asked) = (&input[shown.len()..], with(|state| state.wants_more));
        let next = skip_space(unseen);
        let mut with_next_line = || {
            lines += 1;
            let length = input.len() - next.len() + trim_end_blanks(first_line(next).0).len();
            if lines > MOST_LINES { input } else { &input[..length] }
        };
        shown = match stop {
            // nom can leave an empty rest at the wrong place (see `place_in`), but not before a line end.
            Ok(rest) if has_asked || rest.is_empty() && end(rest) != end(shown) => {
                is_greedy = rest.is_empty() && swallows(rule, read(input, next), has_asked);
                if is_greedy { shown } else { with_next_line() }
            }
            Err(_) if has_asked => with_next_line(),
            Ok(_) | Err(Incomplete(_)) => break,
            Err(Error(it) | Failure(it)) => {
                if it.expected.is_refusal() || last_stop == Some(it.address) {
                    // More text cannot help a value that was refused, and has not helped here.
                    break;
                } else if skip_blanks(unseen).len() < unseen.len() {
                    // The rule may want the trailing blanks that were trimmed off.
                    read(input, skip_blanks(unseen))
                } else if needs_line_end(rule, input, shown, it) {
                    last_stop = Some(it.address);
                    with_next_line()
                } else {
                    break;
                }
            }
        };
        if outer != Reading::Probe {
            with(|state| state.reading = Reading::Again(state.allowed_up_to));
        }
        trail::with(|trail| trail.ran_out_at = None);
        stop = rule(shown, !is_greedy && shown.len() < input.len());
    }
    with(|state| state.reading = outer);
    let (record, first_token) = (read(shown, stop?), skip_blanks(input));
    // If the rule has read nothing, the error is what it expected, and not a missing line end.
    if trim_end_blanks(record).is_empty()
        && let Some(expected) = trail::choices_at(start(first_token)).first()
    {
        return Err(expected.error(first_token));
    }
    Ok(end_of_record(input, record)?.0)
}

/// Runs a rule only to see where it stops.
fn probe<T>(run: impl FnOnce() -> T) -> T {
    trail::apart(|| {
        with(|state| state.reading = Reading::Probe);
        run()
    })
}

/// Whether a rule that has succeeded swallows the line end of `text` as well, without meaning to.
/// In `(rest, opt(line_ending))`, `rest` takes it, and `line_ending` then asks for one again.
fn swallows<'a>(rule: Rerun<'a, '_>, text: &'a str, has_asked: bool) -> bool {
    probe(|| {
        matches!(rule(text, true), Ok(""))
            && (!has_asked || trail::choices_at(end(text)).iter().any(|it| it.is_line_end()))
    })
}

/// Whether a rule has failed on `shown` for want of a line end, though it did not ask for one.
/// nom's `tag("\n")` and `multispace0` fail there just as a greedy rule does on a bad line.
fn needs_line_end<'a>(rule: Rerun<'a, '_>, input: &'a str, shown: &str, first: Mismatch) -> bool {
    let Mismatch { address, expected, .. } = first;
    let mut run_up_to = |rest| probe(|| rule(read(input, rest), true));
    // Where a run has failed, if it wanted the same as the first.
    let same_failure = |stop: &Stop<'_>| match stop {
        Err(Error(it) | Failure(it)) if it.expected.describe() == expected.describe() => {
            Some(it.address)
        }
        _ => None,
    };
    let next = skip_space(&input[shown.len()..]);
    let reads_on = match expected {
        Expected::Length(_) => false,
        Expected::Delimiter(_) => same_failure(&run_up_to(next)).is_none(),
        _ if address != end(shown) && !expected.may_hold_line_end() => return false,
        _ => {
            let stop = run_up_to(next);
            if same_failure(&stop).is_none_or(|place| place <= end(shown)) {
                return expected.may_hold_line_end() || stop.is_ok_and(|rest| !rest.is_empty());
            }
            // It has swallowed the line end. If it swallows one character more, it is greedy.
            let rest = next.strip_prefix(|_| true).unwrap_or(next);
            same_failure(&run_up_to(rest)) != Some(start(rest))
        }
    };
    if !reads_on && !next.is_empty() {
        trail::with(|trail| trail.help = Some((address, HELP)));
    }
    reads_on
}
