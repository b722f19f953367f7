//! Matching the fixed text between a pattern's holes.

use crate::parse::blanks::{is_line_over, read, skip_blanks, skip_space, strip};
use crate::parse::error::trail::{self, start};
use crate::parse::error::{ANOTHER_LINE, Expected, Mismatch};
use crate::parse::noise::skip_to_token;

const BRACES: &str = "only `{}` is special in a pattern, so write any other brace once: `{{}}`";

/// The input of a pattern, and what is left of it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) input: &'a str,
    pub(super) rest: &'a str,
    pub(super) is_any_case: bool,
}

pub(super) type Read<T> = Result<T, nom::Err<Mismatch>>;

impl<'a> Reader<'a> {
    /// What is left after `text`.
    #[inline(always)]
    pub(super) fn after(self, text: &'static str) -> Read<&'a str> {
        self.after_exactly(text).map_or_else(|| self.after_loosely(text), Ok)
    }

    /// The fast path, for an input that is spaced as the pattern is.
    #[inline(always)]
    fn after_exactly(self, text: &str) -> Option<&'a str> {
        let rest = strip(self.rest, text)?;
        let rest = match text.as_bytes() {
            [] | [.., b'!'..=b'\x7f'] => return Some(rest),
            [.., b' '] => skip_blanks(rest),
            _ => rest,
        };
        matches!(rest.as_bytes(), [b'!'..=b'\x7f', ..]).then_some(rest)
    }

    #[cold]
    fn after_loosely(mut self, text: &'static str) -> Read<&'a str> {
        let mut is_new_line = false;
        for (row, line) in text.split('\n').enumerate() {
            // One line end skips the blank lines after it too.
            if row > 0 && !is_new_line {
                self.rest = self.after_line_end()?;
            }
            is_new_line = row > 0 && line.trim().is_empty();
            for (place, piece) in line.split(' ').enumerate() {
                // A tab at the start of a piece counts as a space.
                let (is_spaced, piece) =
                    (skip_blanks(piece).len() < piece.len(), skip_blanks(piece));
                if place > 0 || is_spaced {
                    self.rest = self.after_space(piece)?;
                }
                if !piece.is_empty() {
                    self.rest = self.after_piece(piece)?;
                }
            }
        }
        Ok(self.rest)
    }

    /// A `piece` is the fixed text between two spaces.
    fn after_piece(self, piece: &'static str) -> Read<&'a str> {
        let rest = skip_to_token(self.rest);
        let (found, after) = rest.split_at_checked(piece.len()).unwrap_or_default();
        if found == piece || self.is_any_case && found.eq_ignore_ascii_case(piece) {
            return Ok(after);
        }
        if piece.contains("{{") || piece.contains("}}") {
            trail::advise(start(rest), BRACES);
        }
        Err(Expected::Literal(piece).error(rest))
    }

    /// The space before `piece`, which is empty before a hole.
    fn after_space(self, piece: &str) -> Read<&'a str> {
        let runs_on = |c: char| c.is_alphanumeric() || piece.is_empty() && matches!(c, '-' | '+');
        let is_after_word = read(self.input, self.rest).ends_with(char::is_alphanumeric);
        // Before a mark no space is needed, and the mark can say best what is wrong.
        let is_before_mark = piece.starts_with(|c: char| !c.is_alphanumeric());
        if is_after_word && !is_before_mark && self.rest.starts_with(runs_on) {
            return Err(Expected::SPACE.error(self.rest));
        }
        Ok(skip_blanks(self.rest))
    }

    fn after_line_end(self) -> Read<&'a str> {
        if !is_line_over(self.rest) {
            return Err(Expected::END_OF_LINE.error(skip_blanks(self.rest)));
        }
        let rest = skip_space(self.rest);
        if rest.is_empty() {
            return Err(Expected::Thing(ANOTHER_LINE).error(rest));
        }
        Ok(rest)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::parse::noise::NoiseScope;

    proptest! {
        #[test]
        fn the_fast_path_agrees_with_the_loose_one(text in "[a1é: \t\n]{0,4}", rest in "[a1é: \t\n-]{0,3}", is_among_noise: bool) {
            let _scope = NoiseScope::enter(is_among_noise);
            let input = format!("a{text}{rest}");
            let reader = Reader { input: &input, rest: &input[1..], is_any_case: false };
            let text = text.leak();
            prop_assert_eq!(reader.after(text).ok(), reader.after_loosely(text).ok());
        }
    }
}
