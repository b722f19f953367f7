//! The helpers that a new day is most likely to use, each beside a plain loop.

use aoc_common::prelude::*;
use aoc_common::testing::Rng;
use aoc_common::testing::benchmarks::{divan, on_text};
use divan::Bencher;

fn main() {
    divan::Divan::default().sample_count(5000).config_with_args().main();
}

/// Eight inputs, as the branch predictor would learn a single one.
fn inputs(lines: usize, line: fn(&mut Rng, usize) -> String) -> Vec<String> {
    let mut rng = Rng::with_seed(0);
    (0..8).map(|_| (1..=lines).map(|place| line(&mut rng, place) + "\n").collect()).collect()
}

mod five_numbers {
    use super::*;

    const CLAIM: &str = "#{} @ {},{}: {}x{}";

    fn claims() -> Vec<String> {
        inputs(1300, |rng, id| {
            let [x, y, width, height] = [0..990, 0..990, 10..30, 10..30].map(|it| rng.u32(it));
            format!("#{id} @ {x},{y}: {width}x{height}")
        })
    }

    /// It picks out the runs of digits, and checks nothing else.
    #[divan::bench(crate = divan)]
    fn plain_loop(bencher: Bencher) {
        on_text(bencher, &claims(), |text| {
            let (mut numbers, mut number) = (Vec::new(), None::<u32>);
            for byte in text.bytes() {
                match byte {
                    b'0'..=b'9' => number = Some(number.unwrap_or(0) * 10 + u32::from(byte - b'0')),
                    _ => numbers.extend(number.take()),
                }
            }
            Ok(numbers)
        });
    }

    #[divan::bench(crate = divan)]
    fn by_pattern(bencher: Bencher) {
        on_text(bencher, &claims(), |text| all(text, lines(pattern(CLAIM, [number::<u32>; 5]))));
    }

    #[divan::bench(crate = divan)]
    fn by_pattern_in_a_function(bencher: Bencher) {
        fn claim(input: &str) -> IResult<&str, (u32, u32, u32, u32, u32)> {
            pattern(CLAIM, (number, number, number, number, number)).parse(input)
        }
        on_text(bencher, &claims(), |text| all(text, lines(claim)));
    }

    #[divan::bench(crate = divan)]
    fn by_integers(bencher: Bencher) {
        on_text(bencher, &claims(), |text| all(text, lines(integers::<u32>)));
    }
}

mod map {
    use super::*;

    fn maps() -> Vec<String> {
        inputs(140, |rng, _| (0..140).map(|_| if rng.bool() { '#' } else { '.' }).collect())
    }

    #[divan::bench(crate = divan)]
    fn plain_loop(bencher: Bencher) {
        let row = |line: &str| line.chars().collect_vec();
        on_text(bencher, &maps(), |text| Ok(text.lines().map(row).collect_vec()));
    }

    #[divan::bench(crate = divan)]
    fn by_grid(bencher: Bencher) {
        on_text(bencher, &maps(), |text| all(text, grid("a tile", Some)));
    }
}
