//! What every parser here has in common.

use nom::{Mode, OutputMode, PResult, Parser};

use super::error::Mismatch;

/// What a rule returns: nom's result, with a [`Mismatch`] as the error.
pub type IResult<I, O> = nom::IResult<I, O, Mismatch>;

/// Any nom parser of text that gives an `O` or a [`Mismatch`].
// Our helpers call a rule's `parse_complete`, because `parse` lets nom ask for more text than there is.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a rule",
    note = "to read fixed text, such as a comma, write `mark(\",\")`"
)]
pub trait Rule<'a, O>: Parser<&'a str, Output = O, Error = Mismatch> {}

#[diagnostic::do_not_recommend]
impl<'a, O, P: Parser<&'a str, Output = O, Error = Mismatch>> Rule<'a, O> for P {}

/// Wraps a closure so that the compiler inlines it into the rule that uses it.
///
/// A closure is a parser as it stands, but nom calls it through a function that is seldom inlined.
/// Inlined, a helper's words and marks become constants, which is several times faster.
#[inline(always)]
pub(super) fn inlined<'a, O, F: FnMut(&'a str) -> IResult<&'a str, O>>(rule: F) -> Inlined<F> {
    Inlined(rule)
}

#[derive(Clone, Copy)]
pub(super) struct Inlined<F>(F);

impl<'a, O, F: FnMut(&'a str) -> IResult<&'a str, O>> Parser<&'a str> for Inlined<F> {
    type Output = O;
    type Error = Mismatch;

    #[inline(always)]
    fn parse_complete(&mut self, input: &'a str) -> IResult<&'a str, O> {
        self.0(input)
    }

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a str) -> PResult<M, &'a str, O, Mismatch> {
        match self.0(input) {
            Ok((rest, value)) => Ok((rest, M::Output::bind(|| value))),
            Err(nom::Err::Error(mismatch)) => Err(nom::Err::Error(M::Error::bind(|| mismatch))),
            Err(nom::Err::Failure(mismatch)) => Err(nom::Err::Failure(mismatch)),
            Err(nom::Err::Incomplete(needed)) => Err(nom::Err::Incomplete(needed)),
        }
    }
}
