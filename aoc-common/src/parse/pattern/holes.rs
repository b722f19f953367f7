//! The rules for a pattern's holes, as a tuple or an array.

use nom::{OutputMode, Parser};

use super::fixed::{Matched, Reader};
use crate::parse::error::Mismatch;
use crate::parse::rule::{IResult, Rule};

/// What [`pattern`](crate::parse::pattern) takes for its holes: [`Rules`], or one function alone.
#[diagnostic::on_unimplemented(
    message = "a pattern needs a tuple or an array of rules: write one alone as `(rule,)`"
)]
pub trait IntoRules<'a> {
    type Rules: Rules<'a>;

    fn into_rules(self) -> Self::Rules;
}

/// One rule for each hole. The fixed text before a hole is called its head.
pub trait Rules<'a> {
    type Output;
    /// An array with a head for each hole.
    type Heads: AsMut<[&'static str]> + Copy;
    const EMPTY_HEADS: Self::Heads;

    /// Reads each head and its hole in turn, and gives what the holes held.
    fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Matched<Self::Output>;
}

/// Reads a `head`, and then the hole after it. `HoleId` is any type that tells this hole from others.
#[inline(always)]
fn read_hole<'a, HoleId, O>(
    reader: &mut Reader<'a>,
    head: &'static str,
    rule: &mut impl Rule<'a, O>,
) -> Matched<O> {
    let hole = reader.after(head)?;
    let (rest, value) = rule.process::<ModeForHole<HoleId>>(hole)?;
    reader.rest = rest;
    Ok(value)
}

/// This is only for speed. Running a rule in this mode does just what `parse_complete` does.
///
/// The compiler inlines a function that has one caller, but not a `number` that five holes share.
/// `process` is compiled once for each mode, so a mode of its own gives each hole its own copy.
struct ModeForHole<HoleId>(HoleId);

impl<HoleId> OutputMode for ModeForHole<HoleId> {
    type Output = nom::Emit;
    type Error = nom::Emit;
    type Incomplete = nom::Complete;
}

#[diagnostic::do_not_recommend]
impl<'a, O, F: FnMut(&'a str) -> IResult<&'a str, O>> IntoRules<'a> for F {
    type Rules = (F,);

    fn into_rules(self) -> (F,) {
        (self,)
    }
}

impl<'a, R: Parser<&'a str, Error = Mismatch>, const N: usize> IntoRules<'a> for [R; N] {
    type Rules = Self;

    fn into_rules(self) -> Self {
        self
    }
}

impl<'a, R: Parser<&'a str, Error = Mismatch>, const N: usize> Rules<'a> for [R; N] {
    type Output = [R::Output; N];
    type Heads = [&'static str; N];
    const EMPTY_HEADS: Self::Heads = [""; N];

    #[inline(always)]
    fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Matched<Self::Output> {
        let mut values = [const { None }; N];
        for place in 0..N {
            values[place] = Some(read_hole::<Self, _>(reader, heads[place], &mut self[place])?);
        }
        Ok(values.map(|value| value.expect("each rule gave a value")))
    }
}

/// Stands for the hole at `PLACE` in a tuple of rules. It is a `HoleId` for [`read_hole`].
struct TupleHole<Tuple, const PLACE: usize>(Tuple);

/// Makes a tuple of `$count` rules usable in a pattern. Each rule has a type name and a place.
macro_rules! impl_rules_for_tuple {
    ($count:literal: $($Rule:ident $place:tt),*) => {
        #[diagnostic::do_not_recommend]
        impl<'a, $($Rule: Parser<&'a str, Error = Mismatch>),*> IntoRules<'a> for ($($Rule,)*) {
            type Rules = Self;

            fn into_rules(self) -> Self {
                self
            }
        }

        #[allow(unused, clippy::needless_question_mark, reason = "for tuples of no rule or one")]
        impl<'a, $($Rule: Parser<&'a str, Error = Mismatch>),*> Rules<'a> for ($($Rule,)*) {
            // With no comma at the end, one rule gives its value alone, and not in a tuple.
            type Output = ($($Rule::Output),*);
            type Heads = [&'static str; $count];
            const EMPTY_HEADS: Self::Heads = [""; $count];

            #[inline(always)]
            fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Matched<Self::Output> {
                Ok(($(
                    read_hole::<TupleHole<Self, $place>, _>(reader, heads[$place], &mut self.$place)?
                ),*))
            }
        }
    };
}

impl_rules_for_tuple!(0:);
impl_rules_for_tuple!(1: A 0);
impl_rules_for_tuple!(2: A 0, B 1);
impl_rules_for_tuple!(3: A 0, B 1, C 2);
impl_rules_for_tuple!(4: A 0, B 1, C 2, D 3);
impl_rules_for_tuple!(5: A 0, B 1, C 2, D 3, E 4);
impl_rules_for_tuple!(6: A 0, B 1, C 2, D 3, E 4, F 5);
impl_rules_for_tuple!(7: A 0, B 1, C 2, D 3, E 4, F 5, G 6);
impl_rules_for_tuple!(8: A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
impl_rules_for_tuple!(9: A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8);
impl_rules_for_tuple!(10: A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9);
impl_rules_for_tuple!(11: A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10);
impl_rules_for_tuple!(12: A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10, L 11);
