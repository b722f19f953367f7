//! The test of a day's tricky inputs.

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
            for (text, mistake) in [$((include_str!(concat!("../tricky/", $file)), $mistake)),+] {
                let parsed = $day::parse(text).unwrap();
                let right = [$day::part1(&parsed).unwrap(), $day::part2(&parsed).unwrap()];
                assert_eq!($solve(text, "none"), right);
                assert_ne!($solve(text, mistake), right, "{mistake}");
            }
        }
    };
}
