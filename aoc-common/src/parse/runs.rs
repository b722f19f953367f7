//! nom's rules for a run that may be empty, mended. When a run reaches the end of the text, nom 8.0
//! leaves an empty rest at the run's start, and its `recognize` and `consumed` then drop the run.

use nom::error::ParseError;

use super::error::trail::start;
use crate::parse_error::offset_in;

macro_rules! mended {
    ($($name:ident)*) => {$(
        #[doc = concat!("nom's `", stringify!($name), "`, but sound at the end of a text.")]
        pub fn $name<'a, E: ParseError<&'a str>>(input: &'a str) -> nom::IResult<&'a str, &'a str, E> {
            let (_, run) = nom::character::complete::$name(input)?;
            Ok((&input[run.len()..], run))
        }
    )*};
}

mended!(alpha0 alphanumeric0 bin_digit0 digit0 hex_digit0 oct_digit0);

/// The run at the end of `text` that nom may have dropped, to judge by where the `rest` lies.
/// `space0` and `multispace0` have the same fault, but only blanks are lost there.
pub(super) fn lost_run<'a>(text: &'a str, rest: &str) -> Option<&'a str> {
    let run = &text[offset_in(text, start(rest)).filter(|_| rest.is_empty())?..];
    (!run.is_empty() && run.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(run)
}
