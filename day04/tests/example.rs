//! What `parse` makes of the worked example. `main!` in `src/main.rs` tests its answers.

#[test]
fn parsed() {
    let example = aoc_common::load("example.txt").unwrap();
    insta::assert_debug_snapshot!(day04::parse(&example).unwrap());
}
