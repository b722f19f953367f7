//! The two macros of a day's `main.rs`.

/// Makes a [`Day`](crate::Day) of a title, a `parse` function and one or two parts. The day's
/// number is in the name of the crate that calls this.
///
/// ```
/// # use anyhow::Result;
/// # fn parse(input: &str) -> Result<Vec<&str>> { Ok(input.lines().collect()) }
/// # fn part1(lines: &[&str]) -> Result<usize> { Ok(lines.len()) }
/// # fn part2(lines: &[&str]) -> Result<String> { Ok(lines.concat()) }
/// use aoc_common::{Part, day};
///
/// let day = day!("Two Lines", parse, part1, part2).example("a\nb\n").answer(Part::Two, "ab");
/// # assert_eq!(day.snapshot(Part::Two), "Part 2: ab");
/// ```
#[macro_export]
macro_rules! day {
    ($title:expr, $parse:expr, $part1:expr $(, $part2:expr)? $(,)?) => {
        // Calling a part from a closure lets a `Vec` pass for a slice.
        $crate::Day::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), $title, $parse)
            .part(|parsed| $crate::internal::PartResult::<1, _>::into_result($part1(parsed)))
            $(.part(|parsed| $crate::internal::PartResult::<2, _>::into_result($part2(parsed))))?
    };
}

/// Writes a day's `fn main`, and a test for each part, from a [`day!`] and its examples.
///
/// ```no_run
/// # use anyhow::Result;
/// # fn parse(input: &str) -> Result<Vec<&str>> { Ok(input.lines().collect()) }
/// # fn part1(lines: &[&str]) -> Result<usize> { Ok(lines.len()) }
/// # fn part2(lines: &[&str]) -> Result<String> { Ok(lines.concat()) }
/// use aoc_common::{Part, day};
///
/// aoc_common::main! {
///     day!("Two Lines", parse, part1, part2)
///         .example("a\nb\n")
///         .answer(Part::One, 2)
///         .answer(Part::Two, "")
/// }
/// ```
///
/// An answer may be a number here. A part's test is ignored while all its answers are `""`. Once
/// they are right, it holds them and the working against `snapshots/part1.snap` or `part2.snap`.
#[macro_export]
macro_rules! main {
    ($day:ident! $steps:tt $(.$method:ident $arguments:tt)* $(;)?) => {
        fn day() -> $crate::Day<impl Sized> {
            let day = $day! $steps;
            $(let day = $crate::main!(@call day.$method $arguments);)*
            day
        }

        fn main() -> ::std::process::ExitCode {
            $crate::internal::on_large_stack(|| day().run())
        }

        $crate::main!(@tests $steps $($method $arguments)*);
    };

    // `@call` makes one call on the day. It turns a literal answer into text, as Rust would take a
    // number for an `i32`, which many answers outgrow.
    (@call $day:ident.$method:ident($part:expr, $literal:literal $(,)?)) => {
        $day.$method($part, $crate::internal::as_typed(concat!($literal), stringify!($literal)))
    };
    (@call $day:ident.$method:ident $arguments:tt) => { $day.$method $arguments };

    // `@tests` starts each part's test off as ignored, by the attribute in that part's brackets. A
    // day of one part gets no second test.
    (@tests ($title:expr, $parse:expr, $part1:expr $(,)?) $($calls:tt)*) => {
        $crate::main!(@read [ignore = "no example states its answer yet"] [cfg(false)] $($calls)*);
    };
    (@tests $steps:tt $($calls:tt)*) => {
        $crate::main!(@read [ignore = "no example states its answer yet"]
            [ignore = "no example states its answer yet"] $($calls)*);
    };

    // `@read` goes through the calls in turn. One that states an answer empties its part's brackets,
    // which turns that test on.
    (@read $one:tt $two:tt answer($part:expr, "" $(,)?) $($calls:tt)*) => {
        $crate::main!(@read $one $two $($calls)*);
    };
    (@read $one:tt $two:tt answer(Part::One, $($answer:tt)*) $($calls:tt)*) => {
        $crate::main!(@read [] $two $($calls)*);
    };
    (@read $one:tt $two:tt answer(Part::Two, $($answer:tt)*) $($calls:tt)*) => {
        $crate::main!(@read $one [] $($calls)*);
    };
    (@read $one:tt $two:tt answer $($calls:tt)*) => {
        compile_error!("write an answer as `.answer(Part::One, …)` or `.answer(Part::Two, …)`");
    };
    (@read $one:tt $two:tt $method:ident $arguments:tt $($calls:tt)*) => {
        $crate::main!(@read $one $two $($calls)*);
    };
    (@read $one:tt $two:tt) => {
        $crate::main!(@test $one part1_examples One);
        $crate::main!(@test $two part2_examples Two);
    };

    // `@test` writes one part's test, with the attribute that is left.
    (@test [$($attribute:meta)?] $name:ident $part:ident) => {
        $(#[$attribute])?
        #[test]
        fn $name() {
            let (part, built_at) = ($crate::Part::$part, env!("CARGO_MANIFEST_DIR"));
            let Some(snapshot) = day().prepare_snapshot(part, built_at, file!()) else { return };
            let (folder, examples) = (snapshot.folder, snapshot.text);
            ::insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false}, {
                ::insta::assert_snapshot!(format!("part{part}"), examples);
            });
        }
    };
}
