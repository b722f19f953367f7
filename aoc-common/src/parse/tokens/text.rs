//! Marks, names and free text.

use crate::parse::blanks::{
    consumed, is_blank_or_line_end, skip_blanks, split_at_line_end, strip_prefix, trim_end_blanks,
};
use crate::parse::error::Expected;
use crate::parse::noise::skip_to_token;
use crate::parse::rule::{IResult, Rule, inlined};

/// Exactly this text, such as `,` or `->`. Letter case counts.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("a ->b", line(separated_pair(name, mark("->"), name)))?, ("a", "b"));
/// # anyhow::Ok(())
/// ```
#[inline(always)]
pub fn mark<'a>(text: &'static str) -> impl Rule<'a, ()> + Copy {
    inlined(
        #[inline(always)]
        move |input| {
            if let Some(rest) = strip_prefix(input, text) {
                return Ok((rest, ()));
            }
            let input = skip_to_token(input);
            Ok((strip_prefix(input, text).ok_or_else(|| Expected::Literal(text).error(input))?, ()))
        },
    )
}

/// A run of ASCII letters, digits and `_`, as it is written.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("AAA 11z", line((name, name)))?, ("AAA", "11z"));
/// # anyhow::Ok(())
/// ```
#[inline]
pub fn name(input: &str) -> IResult<&str, &str> {
    let input = skip_to_token(input);
    let length = input.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count();
    match input.split_at(length) {
        ("", _) => Err(Expected::Thing("a name").error(input)),
        (name, rest) => Ok((rest, name)),
    }
}

/// A run of anything but blanks and line ends.
///
/// ```
/// use aoc_common::prelude::*;
///
/// assert_eq!(parse::all("#b6652a 1.5m", line((non_blank, non_blank)))?, ("#b6652a", "1.5m"));
/// # anyhow::Ok(())
/// ```
pub fn non_blank(input: &str) -> IResult<&str, &str> {
    let input = skip_to_token(input);
    match input.split_at(input.find(is_blank_or_line_end).unwrap_or(input.len())) {
        ("", _) => Err(Expected::Thing("some text").error(input)),
        (text, rest) => Ok((rest, text)),
    }
}

/// All that is left on the line, which may be nothing, without the blanks around it.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let notes = parse::all("a:  b c \nd:\n", lines(preceded((name, mark(":")), rest_of_line)))?;
/// assert_eq!(notes, ["b c", ""]);
/// # anyhow::Ok(())
/// ```
pub fn rest_of_line(input: &str) -> IResult<&str, &str> {
    let input = skip_blanks(input);
    let text = trim_end_blanks(split_at_line_end(input).0);
    Ok((&input[text.len()..], text))
}

/// The text before the next `delimiter` on this line, without the blanks around it. It may be
/// empty, and the delimiter is left for the next rule.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let held = pattern("{} bags hold {}", (up_to(" bags "), number));
/// assert_eq!(parse::all("dark red bags hold 2", line(held))?, ("dark red", 2));
/// # anyhow::Ok(())
/// ```
pub fn up_to<'a>(delimiter: &'static str) -> impl Rule<'a, &'a str> + Copy {
    move |input: &'a str| -> IResult<&'a str, &'a str> {
        let input = skip_blanks(input);
        // The line's end is not looked for first, as one long line may hold many items.
        let mut rest = input.chars();
        while !rest.as_str().starts_with(delimiter) {
            let place = rest.as_str();
            if let None | Some('\n' | '\r') = rest.next() {
                return Err(Expected::Literal(delimiter).error(place));
            }
        }
        Ok((rest.as_str(), trim_end_blanks(consumed(input, rest.as_str()))))
    }
}

/// The text that `rule` reads, as a token: the blanks before it are skipped first.
///
/// ```
/// use aoc_common::prelude::*;
///
/// let wire = preceded(mark("->"), recognize((alpha1, digit0)));
/// assert_eq!(parse::all("-> ab12", line(wire))?, "ab12");
/// # anyhow::Ok(())
/// ```
pub fn recognize<'a, O>(mut rule: impl Rule<'a, O>) -> impl Rule<'a, &'a str> {
    move |input: &'a str| -> IResult<&'a str, &'a str> {
        let input = skip_to_token(input);
        let text = consumed(input, rule.parse_complete(input)?.0);
        Ok((&input[text.len()..], text))
    }
}
