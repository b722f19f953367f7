//! What `parse` makes of the worked example. `main!` in `src/main.rs` tests its answers.

#[test]
fn parsed() {
    insta::assert_debug_snapshot!(day07::parse(include_str!("../example.txt")).unwrap());
}
