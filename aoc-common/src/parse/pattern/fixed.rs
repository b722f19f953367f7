//! Matching the fixed text between a pattern's holes.

use crate::parse::blanks::{
    consumed, is_blank, is_line_over, skip_blanks, skip_blanks_and_line_ends, strip_prefix,
};
use crate::parse::error::trail::{self, start_address};
use crate::parse::error::{ANOTHER_LINE, Expected, Mismatch};
use crate::parse::noise::skip_to_token;

const HELP_FOR_BRACES: &str =
    "only `{}` is special in a pattern, so write any other brace once: `{{}}`";

/// The input of a pattern, and what is left of it. Each `after_…` method matches something at the
/// start of `rest`, and gives the text after it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(super) input: &'a str,
    pub(super) rest: &'a str,
    pub(super) is_any_case: bool,
}

pub(super) type Matched<T> = Result<T, nom::Err<Mismatch>>;

impl<'a> Reader<'a> {
    /// Matches the pattern's fixed `text`.
    #[inline(always)]
    pub(super) fn after(self, text: &'static str) -> Matched<&'a str> {
        // With a `match` here, the compiler prepares the cold call on the fast path too.
        self.after_exactly(text).map_or_else(|| self.after_loosely(text), Ok)
    }

    /// The fast path, for an input that is spaced as the pattern is.
    #[inline(always)]
    fn after_exactly(self, text: &str) -> Option<&'a str> {
        let rest = strip_prefix(self.rest, text)?;
        let rest = match text.as_bytes() {
            [] | [.., b'!'..=b'\x7f'] => return Some(rest),
            [.., b' '] => skip_blanks(rest),
            _ => rest,
        };
        // After a space or a line end, the general path may have more to skip or to refuse.
        matches!(rest.as_bytes(), [b'!'..=b'\x7f', ..]).then_some(rest)
    }

    /// The general path, which takes the `text` line by line, and each line piece by piece.
    #[cold]
    fn after_loosely(mut self, text: &'static str) -> Matched<&'a str> {
        let mut is_after_blank_line = false;
        for (row, line) in text.split('\n').enumerate() {
            // One line end skips the blank lines after it too, so `\n\n` is matched only once.
            if row > 0 && !is_after_blank_line {
                self.rest = self.after_line_end()?;
            }
            is_after_blank_line = row > 0 && line.trim().is_empty();
            for (place, piece) in line.split(' ').enumerate() {
                // A tab at the start of a piece counts as a space.
                let is_after_space = place > 0 || piece.starts_with(is_blank);
                let piece = skip_blanks(piece);
                if is_after_space {
                    self.rest = self.after_space(piece)?;
                }
                if !piece.is_empty() {
                    self.rest = self.after_piece(piece)?;
                }
            }
        }
        Ok(self.rest)
    }

    /// Matches a `piece`, which is the fixed text between two spaces.
    fn after_piece(self, piece: &'static str) -> Matched<&'a str> {
        let rest = skip_to_token(self.rest);
        let (found, after) = rest.split_at_checked(piece.len()).unwrap_or_default();
        if found == piece || self.is_any_case && found.eq_ignore_ascii_case(piece) {
            return Ok(after);
        }
        if piece.contains("{{") || piece.contains("}}") {
            trail::set_help(start_address(rest), HELP_FOR_BRACES);
        }
        Err(Expected::Literal(piece).error(rest))
    }

    /// Matches the pattern's space before `piece`, which is empty before a hole. The input may leave
    /// the space out, unless two words or numbers would then run together.
    fn after_space(self, piece: &str) -> Matched<&'a str> {
        let continues_word =
            |c: char| c.is_alphanumeric() || piece.is_empty() && matches!(c, '-' | '+');
        let is_after_word = consumed(self.input, self.rest).ends_with(char::is_alphanumeric);
        // Before a mark no space is needed, and the mark can say best what is wrong.
        let is_before_mark = piece.starts_with(|c: char| !c.is_alphanumeric());
        if is_after_word && !is_before_mark && self.rest.starts_with(continues_word) {
            return Err(Expected::SPACE.error(self.rest));
        }
        Ok(skip_blanks(self.rest))
    }

    fn after_line_end(self) -> Matched<&'a str> {
        if !is_line_over(self.rest) {
            return Err(Expected::END_OF_LINE.error(skip_blanks(self.rest)));
        }
        let rest = skip_blanks_and_line_ends(self.rest);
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
