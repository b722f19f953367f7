//! The rules for a pattern's holes, as a tuple or an array.

use nom::{OutputMode, Parser};

use super::fixed::{Read, Reader};
use crate::parse::error::Mismatch;
use crate::parse::rule::{IResult, Rule};

/// What [`pattern`](crate::parse::pattern) takes for its holes.
#[diagnostic::on_unimplemented(
    message = "a pattern needs a tuple or an array of rules: write one alone as `(rule,)`"
)]
pub trait IntoRules<'a> {
    type Rules: Rules<'a>;

    fn into_rules(self) -> Self::Rules;
}

pub trait Rules<'a> {
    type Output;
    /// An array that has room for the fixed text before each hole.
    type Heads: AsMut<[&'static str]> + Copy;
    const HEADS: Self::Heads;

    fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Read<Self::Output>;
}

/// Reads the fixed text before a hole, and then the hole.
#[inline(always)]
fn hole<'a, Site, O>(
    reader: &mut Reader<'a>,
    head: &'static str,
    rule: &mut impl Rule<'a, O>,
) -> Read<O> {
    let (rest, value) = rule.process::<ModeOf<Site>>(reader.after(head)?)?;
    reader.rest = rest;
    Ok(value)
}

/// nom's mode for a complete text, under another name for each hole. That gives each hole its own
/// copy of a rule such as `number`, and the compiler inlines a function that has only one caller.
struct ModeOf<Site>(Site);

impl<Site> OutputMode for ModeOf<Site> {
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
    const HEADS: Self::Heads = [""; N];

    #[inline(always)]
    fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Read<Self::Output> {
        let mut values = [const { None }; N];
        for place in 0..N {
            values[place] = Some(hole::<Self, _>(reader, heads[place], &mut self[place])?);
        }
        Ok(values.map(|value| value.expect("each rule gave a value")))
    }
}

macro_rules! tuples {
    (@one $($rule:ident $site:literal)*) => {
        #[diagnostic::do_not_recommend]
        impl<'a, $($rule: Parser<&'a str, Error = Mismatch>),*> IntoRules<'a> for ($($rule,)*) {
            type Rules = Self;

            fn into_rules(self) -> Self {
                self
            }
        }

        #[allow(non_snake_case, unused, clippy::needless_question_mark)]
        impl<'a, $($rule: Parser<&'a str, Error = Mismatch>),*> Rules<'a> for ($($rule,)*) {
            type Output = ($($rule::Output),*);
            type Heads = [&'static str; <[u8]>::len(&[$($site),*])];
            const HEADS: Self::Heads = [""; _];

            #[inline(always)]
            fn read(&mut self, heads: &Self::Heads, reader: &mut Reader<'a>) -> Read<Self::Output> {
                let (($($rule,)*), mut heads) = (self, heads.iter());
                let mut head = || *heads.next().expect("each rule has a head");
                Ok(($(hole::<[Self; $site], _>(reader, head(), $rule)?),*))
            }
        }
    };
    ($($first:ident $site:literal $($others:tt)*)?) => {
        tuples!(@one $($first $site $($others)*)?);
        $(tuples!($($others)*);)?
    };
}

tuples!(A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K 11 L 12);
