//! What the README and the guide say that a day can do.

use std::fs;

use crate::scratch::{Scratch, expect, real};

/// The first block of code in this `language` on a `page`.
fn code(page: &str, language: &str) -> String {
    let page = fs::read_to_string(real(page)).unwrap();
    let (_, code) = page.split_once(&format!("```{language}\n")).unwrap();
    code.split_once("```").unwrap().0.to_owned()
}

/// With day 9 from `new`, solved as the README shows.
fn sample_day() -> Scratch {
    let scratch = Scratch::new().in_turn();
    expect(scratch.run("new 9"), 0, "Created");
    scratch.write("day09/src/lib.rs", &code("README.md", "rust"));
    scratch
}

const FLIGHTS: &str = "Cupid flies 14 km\nDasher flies 16 km\n";

#[test]
fn the_readmes_day_answers_even_beside_a_second_program() {
    let scratch = sample_day();
    scratch.write("inputs/day09.txt", FLIGHTS);
    let draw = "#[allow(unsafe_code)] fn main() { unsafe { std::hint::assert_unchecked(true) } }";
    scratch.write("day09/src/bin/draw.rs", draw);
    expect(scratch.cargo("run --quiet -p day09"), 0, "Part 1: 30\nPart 2: Dasher\n");
    expect(scratch.cargo("run -p day09 --bin draw"), 0, "Running");
}

#[test]
fn the_guides_snapshot_test_waits_to_be_accepted() {
    let scratch = sample_day();
    scratch.write("day09/example.txt", FLIGHTS);
    scratch.write("day09/tests/example.rs", &code("docs/new-day.md", "rust,ignore"));
    expect(scratch.cargo("test -p day09 --test example"), 101, "cargo insta review");
    let snapshot = scratch.path("day09/tests/snapshots/example__parsed.snap");
    fs::rename(snapshot.with_extension("snap.new"), snapshot).unwrap();
    expect(scratch.cargo("test -p day09 --test example"), 0, "1 passed");
}

#[test]
fn the_guides_benchmark_takes_options_and_names_what_is_wrong_with_the_input() {
    let scratch = sample_day();
    let manifest = scratch.read("day09/Cargo.toml") + &code("docs/new-day.md", "toml");
    scratch.write("day09/Cargo.toml", &manifest);
    scratch.write("day09/benches/speed.rs", "aoc_common::benchmarks!(day09);");
    let bench = || scratch.cargo("bench --quiet -p day09 -- --sample-count 5");
    expect(bench(), 1, "error: inputs/day09.txt: the file does not exist");
    scratch.write("inputs/day09.txt", "Cupid walks\n");
    expect(bench(), 1, "error: line 1, column 7: expected `flies`");
    scratch.write("inputs/day09.txt", FLIGHTS);
    expect(bench(), 0, "│ 5 ");
}

#[test]
fn overflow_panics_in_the_workspaces_own_profiles() {
    let scratch = Scratch::new().in_turn();
    let read = |path| fs::read_to_string(path).unwrap().parse::<toml::Table>().unwrap();
    let mut manifest = read(scratch.path("Cargo.toml"));
    manifest["profile"] = read(real("Cargo.toml"))["profile"].clone();
    scratch.write("Cargo.toml", &manifest.to_string());
    // With no dependencies, there is little to optimise.
    scratch.write("day09/Cargo.toml", "[package]\nname = \"day09\"\nedition = \"2024\"");
    let main = r#"fn main() { print!("{}", std::hint::black_box(u64::MAX) + 1) }"#;
    scratch.write("day09/src/main.rs", main);
    for run in ["run -p day09", "run --release -p day09"] {
        expect(scratch.cargo(run), 101, "attempt to add with overflow");
    }
}

#[test]
fn a_day_gets_a_crate_with_none_of_the_harnesss_choices() {
    let scratch = sample_day();
    let manifest: toml::Table = scratch.read("Cargo.toml").parse().unwrap();
    let of_every_day = scratch.read("day09/Cargo.toml");
    for name in manifest["workspace"]["dependencies"].as_table().unwrap().keys() {
        assert!(of_every_day.contains(&format!("\n{name}.workspace")), "{name}");
    }
    expect(scratch.cargo("add -p day09 serde_json clap"), 0, "Adding serde_json");
    assert!(scratch.read("day09/Cargo.toml").contains("\nclap = \""));
}
