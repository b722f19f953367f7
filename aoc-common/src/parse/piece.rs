//! Showing a rule one piece of the text, which it must read in full.

use nom::error::ErrorKind;

use super::blanks::{consumed, skip_blanks_and_line_ends};
use super::error::trail::{self, end_address, start_address};
use super::error::{ANOTHER_LINE, Expected, Mismatch};
use super::rule::Rule;
use super::runs::run_dropped_by_nom;

const HELP_FOR_SEVERAL_LINES: &str =
    "this rule sees no line end: for a record of several lines, use `records` or `blocks`";
const HELP_FOR_LAST_LINE_END: &str =
    "a rule is not shown the last line end: use `lines`, or `opt(line_ending)`";
const COMPLETE_RULE: &str =
    "a rule from nom's `complete` modules, as this one waits for more input";
const PRELUDES_RUN_RULE: &str = "the prelude's `alpha0`, `digit0` or their like in place of nom's, \
    which lose their place at the end of a text";

/// The kinds of text that a rule is shown alone. Each has its own words for text that is left over.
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
            Ok((rest, value)) if start_address(rest) == end_address(text) => Ok(value),
            Ok((rest, value)) => self.check_left_over(text, rest).map(|()| value),
            Err(error) => Err(self.add_help(text, error)),
        }
    }

    /// Fails unless the `rest` that a rule has left of `text` is only blanks and line ends.
    #[cold]
    fn check_left_over(self, text: &str, rest: &str) -> Result<(), nom::Err<Mismatch>> {
        if let Some(run) = run_dropped_by_nom(text, rest) {
            return Err(Expected::Allowed(PRELUDES_RUN_RULE).failure(run));
        }
        let left_over = skip_blanks_and_line_ends(rest);
        if left_over.is_empty() {
            return Ok(());
        }
        let expected = match self {
            Self::Input => Expected::Thing("the end of the input"),
            Self::Block => Expected::Thing("a blank line"),
            Self::Line => {
                // A rule that has read nothing of its line can say best what is wrong with it.
                let has_read_nothing = skip_blanks_and_line_ends(consumed(text, rest)).is_empty();
                match trail::choices_at(start_address(left_over)).first() {
                    Some(&wanted_by_rule) if has_read_nothing => wanted_by_rule,
                    _ => Expected::END_OF_LINE,
                }
            }
        };
        Err(self.add_help(text, expected.error(left_over)))
    }

    /// If the rule has failed for want of more text than it was shown, the grammar is at fault. This
    /// then adds advice on what to write instead.
    #[cold]
    fn add_help(self, text: &str, error: nom::Err<Mismatch>) -> nom::Err<Mismatch> {
        if error.is_incomplete() {
            return Expected::Allowed(COMPLETE_RULE).failure(&text[text.len()..]);
        }
        let place = trail::furthest();
        let wants_line_end = |expected: Expected| match expected {
            Expected::Thing(ANOTHER_LINE) | Expected::Nom(ErrorKind::TakeUntil) => {
                self == Self::Line
            }
            _ => place == end_address(text) && expected.may_be_line_end(),
        };
        if trail::choices_at(place).into_iter().any(wants_line_end) {
            let help = match self {
                Self::Line => HELP_FOR_SEVERAL_LINES,
                Self::Block | Self::Input => HELP_FOR_LAST_LINE_END,
            };
            trail::set_help(place, help);
        }
        error
    }
}
