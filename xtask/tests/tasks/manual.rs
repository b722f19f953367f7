//! What the manual says that a user can type.

use std::fs;
use std::path::{Path, PathBuf};

use aoc_common::testing::transcript;
use clap::Parser;
use clap::error::ErrorKind;
use itertools::Itertools;

use crate::scratch::{Scratch, expect, real};

/// The blocks of code in this `language` that a `page` has under a `heading`, up to the next one.
pub fn code_under(page: &str, heading: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(real(page)).unwrap();
    let (_, section) = page.split_once(&format!("# {heading}\n")).expect(heading);
    let section = section.split("\n## ").next().unwrap();
    let opening = format!("```{language}\n");
    let blocks = section.split(&opening).skip(1);
    blocks.map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

fn guides_code(heading: &str, language: &str) -> String {
    code_under("docs/new-day.md", heading, language).remove(0)
}

/// The day that the README shows. That page is the user's to replace, so the tests keep a copy.
pub const SAMPLE_DAY: &str = r#"use aoc_common::prelude::*;

pub struct Flight {
    reindeer: String,
    km: i64,
}

pub type Parsed = Vec<Flight>;

pub fn parse(input: &str) -> Result<Parsed> {
    let mut flights = Vec::new();
    for line in input.lines() {
        let (reindeer, km) = line.split_once(" flies ").context("a line has no `flies`")?;
        flights.push(Flight { reindeer: reindeer.to_owned(), km: km.parse()? });
    }
    Ok(flights)
}

pub fn part1(flights: &Parsed) -> Result<i64> {
    Ok(flights.iter().map(|flight| flight.km).sum())
}

pub fn part2(flights: &Parsed) -> Result<String> {
    let longest = flights.iter().max_by_key(|flight| flight.km).context("nobody flies")?;
    Ok(longest.reindeer.clone())
}
"#;

/// With day 9 from `new`, solved as the README shows.
fn sample_day() -> Scratch {
    let scratch = Scratch::new().in_turn();
    expect(scratch.run("new 9"), 0, "Created");
    scratch.write("day09/src/lib.rs", SAMPLE_DAY);
    scratch
}

const FLIGHTS: &str = "Cupid flies 14\nDasher flies 16\n";

#[test]
fn the_sample_day_answers_even_beside_a_second_program() {
    let scratch = sample_day();
    scratch.write("inputs/day09.txt", FLIGHTS);
    let draw = "#[allow(unsafe_code)] fn main() { unsafe { std::hint::assert_unchecked(true) } }";
    scratch.write("day09/src/bin/draw.rs", draw);
    expect(scratch.cargo("run --quiet -p day09"), 0, "Part 1: 30\nPart 2: Dasher\n");
    expect(scratch.cargo("run -p day09 --bin draw"), 0, "Running");
}

/// The same in a year's folder, where the manual's commands must work too.
fn sample_day_of_2025() -> Scratch {
    let scratch = Scratch::new().in_turn();
    scratch.set_year(2025);
    expect(scratch.run("new 9"), 0, "Created");
    scratch.write("2025/day09/src/lib.rs", SAMPLE_DAY);
    scratch
}

/// Runs a line of the manual that starts with `cargo`, in a `folder`.
fn cargo_in(scratch: &Scratch, folder: &str, line: &str) -> String {
    let args = line.strip_prefix("cargo ").unwrap();
    transcript(scratch.command(env!("CARGO"), args).current_dir(scratch.path(folder)))
}

#[test]
fn the_guides_snapshot_test_waits_to_be_accepted() {
    let scratch = sample_day_of_2025();
    scratch.write("2025/day09/example.txt", FLIGHTS);
    scratch.edit("2025/day09/src/lib.rs", "pub struct", "#[derive(Debug)] pub struct");
    scratch.write("2025/day09/tests/example.rs", &guides_code("Snapshots", "rust,ignore"));
    expect(scratch.run("test 9 --test example"), 101, "cargo insta review");
    let snapshot = scratch.path("2025/day09/tests/snapshots/example__parsed.snap");
    fs::rename(snapshot.with_extension("snap.new"), snapshot).unwrap();
    expect(scratch.run("test 9 --test example"), 0, "1 passed");
}

#[test]
fn the_guides_benchmark_takes_options_and_names_what_is_wrong_with_the_input() {
    let scratch = sample_day_of_2025();
    let lines = guides_code("Benchmarks and property tests", "toml");
    scratch.write("2025/day09/Cargo.toml", &(scratch.read("2025/day09/Cargo.toml") + &lines));
    scratch.write("2025/day09/benches/speed.rs", "aoc_common::benchmarks!(y2025_day09);");
    let bench = "cargo bench --quiet --profile=dev -- --sample-count 5";
    let bench = || cargo_in(&scratch, "2025/day09", bench);
    expect(bench(), 1, "error: inputs/2025/day09.txt: the file does not exist");
    scratch.write("inputs/2025/day09.txt", "Cupid walks\n");
    expect(bench(), 1, "error: a line has no `flies`");
    scratch.write("inputs/2025/day09.txt", FLIGHTS);
    expect(bench(), 0, "│ 5 ");
}

#[test]
fn a_solution_from_another_template_runs_as_the_guide_shows() {
    let scratch = sample_day_of_2025();
    let lib = guides_code("A solution from another template", "rust");
    scratch.write("2025/day09/src/lib.rs", &lib);
    scratch.write("inputs/2025/day09.txt", "7\n");
    expect(scratch.run("run 9"), 0, "Part 1: 7\n");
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
    expect(scratch.cargo("add -p day09 serde_json clap"), 0, "Adding serde_json");
    assert!(scratch.read("day09/Cargo.toml").contains("\nclap = \""));
}

#[test]
fn the_guides_shared_crate_is_built_with_its_day() {
    let scratch = sample_day_of_2025();
    for line in guides_code("Other crates", "sh").lines() {
        expect(cargo_in(&scratch, "", line), 0, "");
    }
    scratch.write("inputs/2025/day09.txt", FLIGHTS);
    let shared = ".fold(100, |sum, km| intcode::add(sum as u64, km as u64) as i64)";
    scratch.edit("2025/day09/src/lib.rs", ".sum()", shared);
    expect(scratch.run("all"), 0, " 130 ");
}

#[test]
fn the_brute_force_recipe_compares_a_day_with_its_example_program() {
    let scratch = sample_day_of_2025();
    scratch.write("2025/day09/example.txt", FLIGHTS);
    let brute = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        let flights = y2025_day09::parse(&input).unwrap();
        println!("{}", y2025_day09::part1(&flights).unwrap());
        println!("{}", y2025_day09::part2(&flights).unwrap());
    }"#;
    scratch.write("2025/day09/examples/brute09.rs", brute);
    let recipe = code_under("docs/compare.md", "On your own days", "sh").remove(0);
    // A dev build has its dependencies from the other tests.
    let recipe = recipe.replace(" --release", "");
    let (build, compare) = recipe.lines().collect_tuple().unwrap();
    expect(cargo_in(&scratch, "2025/day09", build), 0, "");
    // Other tests may hold the lock on the target folder.
    let compare = compare.replace("cargo xtask compare", "compare --timeout 600");
    expect(scratch.run_in("2025/day09", &compare), 0, "No difference on 1 input");
}

/// The manual's own pages. The README is the user's to replace, and `docs/` theirs to add to.
fn pages() -> Vec<PathBuf> {
    let topics = "compare inputs new-day parsing performance running site your-repository";
    let docs = topics.split(' ').map(|topic| real(&format!("docs/{topic}.md")));
    docs.chain(["ARCHITECTURE.md", "CHANGELOG.md"].map(real)).collect()
}

/// Checks that xtask takes each `cargo xtask …` on a `page`, and gives their count.
pub fn check_commands(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let commands = text.split("cargo xtask ").skip(1).map(|rest| rest.split(['`', '\n']).next());
    let commands = commands.flatten().collect_vec();
    for command in &commands {
        let words = ["xtask"].into_iter().chain(command.split_whitespace());
        // A task may be named without the arguments that it needs, and `--help` ends early.
        let allowed = [ErrorKind::MissingRequiredArgument, ErrorKind::DisplayHelp];
        if let Err(error) = xtask::cli::CommandLine::try_parse_from(words) {
            assert!(allowed.contains(&error.kind()), "{}: {command}\n{error}", page.display());
        }
    }
    commands.len()
}

/// Checks that each link from a `page` to another leads to a file and a heading, and gives their count.
pub fn check_links(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    let links = links.filter(|link| link.contains(".md") || link.starts_with('#')).collect_vec();
    for link in &links {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let path = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
        let target = fs::read_to_string(path).expect(link);
        let headings =
            target.lines().filter_map(|line| line.trim_start_matches('#').strip_prefix(' '));
        let mut anchors = headings
            .map(|it| it.to_lowercase().replace(' ', "-").replace(['`', ',', '.', '\''], ""));
        assert!(anchor.is_empty() || anchors.contains(anchor), "{}: {link}", page.display());
    }
    links.len()
}

#[test]
fn every_task_and_every_link_in_the_manual_exists() {
    assert!(pages().iter().map(|page| check_commands(page)).sum::<usize>() > 0);
    assert!(pages().iter().map(|page| check_links(page)).sum::<usize>() > 0);
}

/// Checks that no `sh` block on a `page` has a comment, and gives their count. At its prompt, zsh
/// passes a comment on as arguments.
pub fn check_sh_blocks(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```").filter(|block| block.starts_with("sh\n")).collect_vec();
    for block in &blocks {
        assert!(!block.contains('#'), "{}: {block}", page.display());
    }
    blocks.len()
}

#[test]
fn the_manual_can_be_pasted_into_zsh() {
    assert!(pages().iter().map(|page| check_sh_blocks(page)).sum::<usize>() > 0);
}
