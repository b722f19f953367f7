//! The `day!` macro, which has the compiler blame a part for its own signature.

use std::fmt::Display;

use anyhow::Result;

/// Makes a [`Day`](crate::Day) of a title, a `parse` function and one or two parts. The day's number is in the
/// name of the crate that calls this.
///
/// ```
/// # use anyhow::Result;
/// # fn parse(input: &str) -> Result<Vec<&str>> { Ok(input.lines().collect()) }
/// # fn part1(lines: &[&str]) -> Result<usize> { Ok(lines.len()) }
/// # fn part2(lines: &[&str]) -> Result<String> { Ok(lines.concat()) }
/// use aoc_common::{Part, day};
///
/// let day = day!("Two Lines", parse, part1, part2).example("a\nb\n").answer(Part::Two, "ab");
/// assert_eq!(day.check(Part::Two), "as published");
/// ```
#[macro_export]
macro_rules! day {
    ($title:expr, $parse:expr, $part1:tt $(, $part2:tt)? $(,)?) => {
        $crate::Day::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), $title, $parse)
            .part($crate::__part!($part1, $part1))
            $(.part($crate::__part!($part2, $part2)))?
    };
    ($title:expr, $parse:expr, $part1:expr $(, $part2:expr)? $(,)?) => {
        $crate::day!($title, $parse, $part1 $(, $part2)?)
    };
}

/// Calls a part from a closure, which lets a `Vec` pass for a slice.
#[doc(hidden)]
#[macro_export]
macro_rules! __part {
    ($name:ident, $part:expr) => {
        |parsed| {
            let part = $crate::internal::as_part($part);
            // The argument takes the part's name, so that the compiler blames that name for a wrong
            // type. A variable may hide a function, but not a constant.
            #[allow(dead_code, non_snake_case)]
            {
                fn $name() {}
                let $name = parsed;
                part.solve($part)
            }
        }
    };
    ($other:tt, $part:expr) => {
        |parsed| $part(parsed)
    };
}

/// A function that can be a part.
pub trait Solve<P> {
    /// Its answer, as text.
    fn solve(&self, parsed: P) -> Result<String>;
}

impl<F: Fn(P) -> Result<A>, P, A: Display> Solve<P> for F {
    fn solve(&self, parsed: P) -> Result<String> {
        Ok(self(parsed)?.to_string())
    }
}

/// Hides the part's type, so that a wrong result is reported here alone, at the part's name.
pub fn as_part<P>(part: impl Solve<P> + 'static) -> Box<dyn Solve<P>> {
    Box::new(part)
}
