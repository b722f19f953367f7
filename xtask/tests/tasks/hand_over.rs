use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::scratch::{Scratch, expect};

/// Runs xtask from a folder below the root.
fn xtask(scratch: &Scratch, args: &str) -> String {
    let folder = scratch.path("site/src");
    std::fs::create_dir_all(&folder).unwrap();
    transcript(scratch.command(env!("CARGO_BIN_EXE_xtask"), args).current_dir(folder))
}

/// Shows what it is given, and fails.
const ECHO: &str = r#"fn main() {
    let tokens = [option_env!("AOC_SESSION"), option_env!("ADVENT_OF_CODE_SESSION")];
    println!("{:?}", Vec::from_iter(std::env::args().skip(1)));
    println!("built with {tokens:?}, run with a token: {}", std::env::var("AOC_SESSION").is_ok());
    println!("in src: {}", std::env::current_dir().unwrap().ends_with("src"));
    std::process::exit(1)
}"#;

#[test]
fn the_network_stack_is_built_once_without_the_token() {
    let scratch = Scratch::new().in_turn();
    scratch.edit("Cargo.toml", "\"day[0-9][0-9]\"", "\"site\"");
    scratch.write("site/Cargo.toml", "[package]\nname = \"xtask-site\"\nedition = \"2024\"");
    scratch.write("site/src/main.rs", ECHO);
    // A build is announced only if it takes a while.
    scratch.write(
        "site/build.rs",
        "fn main() { std::thread::sleep(std::time::Duration::from_secs(3)) }",
    );
    assert_snapshot!(xtask(&scratch, "download 5"), @r#"
    ["download", "5"]
    built with [None, None], run with a token: true
    in src: true
    --- stderr
    Building the network stack, which takes a minute or two the first time.
    --- exit 1
    "#);
    expect(xtask(&scratch, "submit 5 1 -7"), 1, r#"["submit", "5", "1", "-7"]"#);
    std::fs::remove_file(scratch.path("site/build.rs")).unwrap();
    scratch.write("site/src/main.rs", "broken");
    let output = xtask(&scratch, "download 5");
    assert!(output.contains("error: expected"), "{output}");
    expect(output, 1, "error: cannot build the network stack");
}

#[test]
fn help_and_usage_errors_need_no_network_stack() {
    let scratch = Scratch::new();
    expect(xtask(&scratch, "download --help"), 0, "Usage: cargo xtask download");
    expect(xtask(&scratch, "submit 5 3"), 2, "expected 1 or 2");
}
