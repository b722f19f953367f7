//! What [`properties!`](crate::properties) expands to.

use std::fmt::Display;

use anyhow::Result;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

use super::respell::respell;
use super::{Answers, Model, Rng};
use crate::diagnostic;
use crate::input::{Text, decode};
use crate::parse::ParseError;

/// Writes the property tests of a day that has a record on each line and ignores letter case:
/// `properties!(day07, MODEL)`, with a [`Model`].
///
/// The cases are seeded. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more, or for others.
#[macro_export]
macro_rules! properties {
    ($day:ident, $model:expr) => {
        $crate::properties!(
            $day,
            $model,
            agrees_with_the_plain_solution,
            respelling_changes_no_answer,
            damage_gives_no_wrong_answer,
            a_typo_is_reported_on_its_line
        );
    };
    ($day:ident, $model:expr, $($property:ident),+) => {$(
        #[test]
        fn $property() {
            $crate::testing::properties::$property(&$model, |text| {
                let parsed = $day::parse(text.for_day())?;
                let integer = $crate::testing::properties::integer_answer;
                let part1 = $day::part1(&parsed).ok().map(|answer| integer(&answer));
                Ok([part1, $day::part2(&parsed).ok().map(|answer| integer(&answer))])
            });
        }
    )+};
}

type Solve = fn(&Text) -> Result<Answers>;

/// An answer of any integer type, as [`Answers`] holds it.
pub fn integer_answer(answer: &dyn Display) -> u128 {
    let answer = answer.to_string();
    let number = answer.parse().or(answer.parse().map(i128::cast_unsigned));
    number.unwrap_or_else(|_| panic!("a model's answers are integers, and {answer} is none"))
}

pub fn agrees_with_the_plain_solution(model: &Model, solve: Solve) {
    check(inputs(model, 150), |text| {
        prop_assert_eq!(Some(solve(&text).unwrap()), (model.solve)(text.for_day()));
        Ok(())
    });
}

/// Other blanks, line ends and letter case must leave the answers as they are.
pub fn respelling_changes_no_answer(model: &Model, solve: Solve) {
    check((inputs(model, 8), any::<u64>()), |(text, seed)| {
        let rng = &mut Rng::with_seed(seed);
        let (answers, respelt) = (solve(&text).unwrap(), respell(text.for_day(), rng));
        prop_assert_eq!(solve(&Text::new(&respelt)).ok(), Some(answers), "{:?}", respelt);
        Ok(())
    });
}

/// Puts random bytes in place of a random stretch of an input. The day must then either refuse the
/// input, with a sound message, or agree with the plain solution.
pub fn damage_gives_no_wrong_answer(model: &Model, solve: Solve) {
    let patches = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..3),
        prop::collection::vec(any::<u8>(), 0..200),
        any::<char>().prop_map(|c| c.to_string().into_bytes()),
        "[0-9 \t\r\n:;,|+-]{1,12}".prop_map(String::into_bytes),
    ];
    let lengths = prop_oneof![3 => 0..2_usize, 1 => 0..1000_usize];
    let starts = prop::option::weighted(0.9, any::<Index>());
    check((inputs(model, 5), starts, lengths, patches), |(text, start, length, patch)| {
        let mut bytes = text.for_day().as_bytes().to_vec();
        let start = start.map_or(0, |start| start.index(bytes.len() + 1));
        bytes.splice(start..bytes.len().min(start + length), patch);
        match decode(&bytes).and_then(|text| Ok((solve(&text)?, text))) {
            Ok((answers, text)) => prop_assert_eq!(Some(answers), (model.solve)(text.for_day())),
            Err(error) => {
                if let Some(fault) = error.downcast_ref::<ParseError>() {
                    let place = format!("file:{}:{}\n", fault.line, fault.column);
                    prop_assert!(diagnostic::plain_excerpt("file", fault).contains(&place));
                }
            }
        }
        Ok(())
    });
}

/// Changes one character. If the day refuses that line by itself, it must name it in the whole input.
pub fn a_typo_is_reported_on_its_line(model: &Model, solve: Solve) {
    check((inputs(model, 5), any::<(Index, Index)>(), "[ -~]"), |(text, (row, column), typo)| {
        let mut lines = text.for_day().lines().map(str::to_owned).collect_vec();
        let row = row.index(lines.len());
        let column = column.index(lines[row].len());
        lines[row].replace_range(column..=column, &typo);
        let damaged = Text::new(&lines.join("\n"));
        let outcome = solve(&damaged);
        // A typo may leave a short line blank, and that is no fault.
        if !lines[row].trim().is_empty() && solve(&Text::new(&lines[row])).is_err() {
            let fault = outcome.err().and_then(|error| error.downcast::<ParseError>().ok());
            prop_assert_eq!(fault.map(|fault| fault.line), Some(row + 1));
        } else if let Ok(answers) = outcome {
            prop_assert_eq!(Some(answers), (model.solve)(damaged.for_day()));
        }
        Ok(())
    });
}

fn inputs(model: &Model, most_records: usize) -> impl Strategy<Value = Text> {
    (any::<bool>(), 1..=most_records, any::<u64>()).prop_map(|(is_odd, records, seed)| {
        let generate = if is_odd { model.odd_input } else { model.real_input };
        Text::new(&generate(&mut Rng::with_seed(seed), records))
    })
}

/// Tests a `property` on the same cases in every run, unless `PROPTEST_RNG_SEED` asks for others.
fn check<S: Strategy>(cases: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(2023);
    }
    if let Err(error) = TestRunner::new(config).run(&cases, property) {
        panic!("{error}");
    }
}
