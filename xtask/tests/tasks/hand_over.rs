use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::scratch::{Scratch, expect};

fn xtask(scratch: &Scratch, args: &str) -> String {
    transcript(&mut scratch.command(env!("CARGO_BIN_EXE_xtask"), args))
}

/// Shows what it is given, and fails.
const ECHO: &str = r#"fn main() {
    let tokens = [option_env!("AOC_SESSION"), option_env!("ADVENT_OF_CODE_SESSION")];
    println!("{:?}", Vec::from_iter(std::env::args().skip(1)));
    println!("built with {tokens:?}, run with a token: {}", std::env::var("AOC_SESSION").is_ok());
    std::process::exit(1)
}"#;

#[test]
fn the_network_stack_is_built_once_without_the_token() {
    let scratch = Scratch::for_building();
    scratch.edit("Cargo.toml", "\"day[0-9][0-9]\"", "\"site\"");
    scratch.write("site/Cargo.toml", "[package]\nname = \"xtask-site\"\nedition = \"2024\"");
    scratch.write("site/src/main.rs", ECHO);
    assert_snapshot!(xtask(&scratch, "download 5"), @r#"
    ["download", "5"]
    built with [None, None], run with a token: true
    --- stderr
    Building the network stack, which takes a minute or two the first time.
    --- exit 1
    "#);
    assert_snapshot!(xtask(&scratch, "submit 5 1 -7"), @r#"
    ["submit", "5", "1", "-7"]
    built with [None, None], run with a token: true
    --- stderr
    --- exit 1
    "#);
    scratch.write("site/src/main.rs", "broken");
    expect(xtask(&scratch, "download 5"), 1, "cannot build the network stack:\nerror: expected");
}

#[test]
fn help_and_usage_errors_need_no_network_stack() {
    let scratch = Scratch::new();
    expect(xtask(&scratch, "download --help"), 0, "Usage: cargo xtask download");
    expect(xtask(&scratch, "submit 5 3"), 2, "expected 1 or 2");
}
