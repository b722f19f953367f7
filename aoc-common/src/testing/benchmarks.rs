//! What [`benchmarks!`](crate::benchmarks) expands to.

use std::hint::black_box;
use std::process;

use anyhow::{Context, Result};
pub use divan;
use divan::{Bencher, counter::BytesCount};

use super::{Model, Rng};
use crate::diagnostic;
use crate::input::{Text, find_input, input_path};
use crate::runner::{NotWritten, not_written};

/// Writes a benchmark program that times a day's `parse` and each part.
///
/// `benchmarks!(day05)` times them on your own input. `benchmarks!(day07, MODEL)` times them on a
/// [`Model`]'s inputs, at 1 and 1,000 times the real size, beside its plain solution.
#[macro_export]
macro_rules! benchmarks {
    ($day:ident) => {
        $crate::benchmarks!(@steps $day, [1], |_| {
            $crate::testing::benchmarks::users_input(env!("CARGO_PKG_NAME"))
        });
    };
    ($day:ident, $model:expr) => {
        $crate::benchmarks!(@steps $day, [1, 1000], |scale| {
            $crate::testing::benchmarks::generated_inputs(&$model, scale)
        });

        #[divan::bench(crate = divan, args = [1, 1000], max_time = 1)]
        fn plain_solution(bencher: divan::Bencher, scale: usize) {
            let solve = |text| Ok(($model.solve)(text));
            $crate::testing::benchmarks::on_text(bencher, &INPUTS(scale), solve);
        }
    };
    (@steps $day:ident, $scales:expr, $inputs:expr) => {
        use $crate::testing::benchmarks::divan;

        const INPUTS: fn(usize) -> Vec<String> = $inputs;

        fn main() {
            $crate::internal::on_large_stack(divan::main);
        }

        #[divan::bench(crate = divan, args = $scales, max_time = 1)]
        fn parse(bencher: divan::Bencher, scale: usize) {
            $crate::testing::benchmarks::on_text(bencher, &INPUTS(scale), $day::parse);
        }

        $crate::benchmarks!(@part $day, part1, $scales);
        $crate::benchmarks!(@part $day, part2, $scales);
    };
    (@part $day:ident, $part:ident, $scales:expr) => {
        #[divan::bench(crate = divan, args = $scales, max_time = 1)]
        fn $part(bencher: divan::Bencher, scale: usize) {
            let inputs = INPUTS(scale);
            let parsed: Vec<_> = inputs.iter().map(|text| or_exit($day::parse(text))).collect();
            // A last day has no `part2`, so it gets this stand-in. In any other case the day's own
            // function, imported inside the closure, takes its place.
            #[allow(unused_imports)]
            use $crate::testing::benchmarks::{absent_part as $part, bench_each, or_exit};
            bench_each(bencher, &parsed, |parsed| {
                #[allow(unused_imports)]
                use $day::*;
                $part(parsed)
            });
        }
    };
}

/// Stands in for a part that the day does not have.
pub fn absent_part<P>(_: P) -> Result<()> {
    not_written()
}

/// The input that the user has saved for the crate named `day`, as a list of one.
pub fn users_input(day: &str) -> Vec<String> {
    let path = find_input(day, diagnostic::note);
    vec![or_exit(crate::load(&path).with_context(|| input_path(day).display().to_string()))]
}

/// Ends the program on an error, as a step that fails would otherwise look fast.
pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        // divan has left its line open.
        println!();
        diagnostic::error(&format!("{error:#}"));
        process::exit(1)
    })
}

/// Inputs of `scale` times the real size. If they are small there are several, as the processor's
/// branch predictor would learn a single one by heart.
pub fn generated_inputs(model: &Model, scale: usize) -> Vec<String> {
    let input = |seed| (model.real_input)(&mut Rng::with_seed(seed), model.real_size * scale);
    (0..32_u64.div_ceil(scale as u64))
        .map(|seed| Text::new(&input(seed)).for_day().into())
        .collect()
}

/// As [`bench_each`], and also reports the bytes read per second.
pub fn on_text<'a, T>(bencher: Bencher, inputs: &'a [String], step: impl Fn(&'a str) -> Result<T>) {
    bench_each(bencher.counter(BytesCount::of_str(&inputs[0])), inputs, |text| step(text));
}

/// Times a `step` on each of the `inputs` in turn. A step that is not written yet is skipped.
pub fn bench_each<'a, I, T>(bencher: Bencher, inputs: &'a [I], step: impl Fn(&'a I) -> Result<T>) {
    if step(&inputs[0]).is_err_and(|error| error.is::<NotWritten>()) {
        return;
    }
    let mut inputs = inputs.iter().cycle();
    bencher.bench_local(|| inputs.next().map(|input| or_exit(step(black_box(input)))));
}
