//! Benchmarks and tests that a day gets in a line each. It needs the `testing` feature.

#[doc(hidden)]
pub mod benchmarks;
#[doc(hidden)]
pub mod properties;
mod respell;

use std::process::Command;

pub use fastrand::Rng;

/// Both parts' answers, with `None` for a part that has none. Give a negative one `as u128`.
pub type Answers = [Option<u128>; 2];

/// A second opinion on a day, for [`properties!`](crate::properties) and
/// [`benchmarks!`](crate::benchmarks).
pub struct Model {
    /// How many records a real input has.
    pub real_size: usize,
    /// Makes an input of so many records, shaped like a real one.
    pub real_input: fn(&mut Rng, usize) -> String,
    /// Makes an input of so many records that is valid, but goes to extremes.
    pub odd_input: fn(&mut Rng, usize) -> String,
    /// A plain solution that shares no code with the day's. It may accept more than the day does.
    pub solve: fn(&str) -> Option<Answers>,
}

/// Runs `command`, and gives its output, its errors and its exit status as one text for a snapshot.
pub fn transcript(command: &mut Command) -> String {
    let output = command.env_remove("CLICOLOR_FORCE").output().expect("the program should start");
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    let status = output.status.code().map_or("by a signal".to_owned(), |code| code.to_string());
    format!("{stdout}--- stderr\n{stderr}--- exit {status}")
}

/// Writes a test that each file in the day's `tricky/` shows up a mistake, in a file under `tests/`:
/// `tricky!(day07, solve, [("five-jokers.txt", "five jokers join nothing")])`.
///
/// `solve(text, mistake)` gives both parts' answers. They must be the day's for the mistake
/// `"none"`, and must differ for the file's own.
#[macro_export]
macro_rules! tricky {
    ($day:ident, $solve:expr, [$(($file:literal, $mistake:literal)),+ $(,)?] $(,)?) => {
        #[test]
        fn each_input_shows_up_its_mistake() {
            for (file, mistake) in [$((concat!("tricky/", $file), $mistake)),+] {
                let text = &$crate::load(file).unwrap();
                let parsed = $day::parse(text).unwrap();
                let right = [$day::part1(&parsed).unwrap(), $day::part2(&parsed).unwrap()];
                assert_eq!($solve(text, "none"), right);
                assert_ne!($solve(text, mistake), right, "{mistake}");
            }
        }
    };
}
