//! Showing a rule one piece of the text, which it must read in full.

use nom::error::ErrorKind;

use super::blanks::{read, skip_space};
use super::error::trail::{self, end, start};
use super::error::{ANOTHER_LINE, Expected, Mismatch};
use super::rule::Rule;
use super::runs::lost_run;

const ONE_LINE: &str =
    "this rule sees no line end: for a record of several lines, use `records` or `blocks`";
const NO_LAST_LINE_END: &str =
    "a rule is not shown the last line end: use `lines`, or `opt(line_ending)`";
const STREAMING: &str = "a rule from nom's `complete` modules, as this one waits for more input";
const LOST_RUN: &str = "the prelude's `alpha0`, `digit0` or their like in place of nom's, \
    which lose their place at the end of a text";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    Input,
    Block,
    Line,
}

impl Piece {
    /// Runs `rule` once on `text`, which is a piece of this kind. Only blank space may be left over.
    #[inline(always)]
    pub fn read<'a, O>(
        self,
        text: &'a str,
        rule: &mut impl Rule<'a, O>,
    ) -> Result<O, nom::Err<Mismatch>> {
        match rule.parse_complete(text) {
            Ok((rest, value)) if start(rest) == end(text) => Ok(value),
            Ok((rest, value)) => self.check_rest(text, rest).map(|()| value),
            Err(error) => Err(self.advised(text, error)),
        }
    }

    #[cold]
    fn check_rest(self, text: &str, rest: &str) -> Result<(), nom::Err<Mismatch>> {
        if let Some(run) = lost_run(text, rest) {
            return Err(Expected::Allowed(LOST_RUN).failure(run));
        }
        let left_over = skip_space(rest);
        if left_over.is_empty() {
            return Ok(());
        }
        let expected = match self {
            Self::Input => Expected::Thing("the end of the input"),
            Self::Block => Expected::Thing("a blank line"),
            // A rule that has read nothing of its line can say best what is wrong with it.
            Self::Line => match trail::choices_at(start(left_over)).first() {
                Some(&its_own) if skip_space(read(text, rest)).is_empty() => its_own,
                _ => Expected::END_OF_LINE,
            },
        };
        Err(self.advised(text, expected.error(left_over)))
    }

    /// Names the cure, if the rule has failed for want of more text than it was shown.
    #[cold]
    fn advised(self, text: &str, error: nom::Err<Mismatch>) -> nom::Err<Mismatch> {
        if error.is_incomplete() {
            return Expected::Allowed(STREAMING).failure(&text[text.len()..]);
        }
        let place = trail::furthest();
        let wants_line_end = |expected: Expected| match expected {
            Expected::Thing(ANOTHER_LINE) | Expected::Nom(ErrorKind::TakeUntil) => {
                self == Self::Line
            }
            _ => place == end(text) && expected.may_be_line_end(),
        };
        if trail::choices_at(place).into_iter().any(wants_line_end) {
            trail::advise(place, if self == Self::Line { ONE_LINE } else { NO_LAST_LINE_END });
        }
        error
    }
}
