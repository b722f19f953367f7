//! The root and day 7 as they are shipped. A user may change them, so only `.ci/run` runs these.

use std::fs;

use crate::manual::{SAMPLE_DAY, check_commands, check_links, check_sh_blocks, code_under};
use crate::scratch::{Scratch, expect, real};
use crate::upgrade::MAKE_IT_YOURS;

#[test]
#[ignore = "the README is the user's to replace"]
fn the_readme_shows_what_is_tested() {
    let readme = real("README.md");
    assert!(
        check_commands(&readme) > 0 && check_links(&readme) > 0 && check_sh_blocks(&readme) > 0
    );
    assert!(fs::read_to_string(readme).unwrap().contains(SAMPLE_DAY));
    let steps = code_under("README.md", "Make it yours", "sh").concat();
    assert_eq!(Vec::from_iter(steps.lines()), MAKE_IT_YOURS);
}

#[test]
#[ignore = "the root is the user's to change"]
fn the_root_lets_every_day_go_and_offers_only_what_every_day_has() {
    assert!(real("day00").is_file());
    let root: toml::Table = fs::read_to_string(real("Cargo.toml")).unwrap().parse().unwrap();
    let of_every_day = include_str!("../../template/manifest.toml");
    for name in root["workspace"]["dependencies"].as_table().unwrap().keys() {
        assert!(of_every_day.contains(&format!("\n{name}.workspace")), "{name}");
    }
}

#[test]
#[ignore = "day 7 is the user's to change, and this needs python3"]
fn the_hunt_goes_as_the_manual_shows() {
    let scratch = Scratch::new().in_turn();
    let day = real("day07");
    for file in walkdir::WalkDir::new(&day).into_iter().flatten().filter(|it| it.path().is_file()) {
        let name = file.path().strip_prefix(&day).unwrap().display();
        scratch.write(&format!("day07/{name}"), &fs::read_to_string(file.path()).unwrap());
    }
    let block = |language| code_under("docs/compare.md", "A hunt", language).remove(0);
    scratch.write("mine.py", &block("python"));
    let console = block("console");
    let (command, shown) =
        console.strip_prefix("$ cargo xtask ").unwrap().split_once('\n').unwrap();
    let (note, result) = shown.split_once('\n').unwrap();
    assert_eq!(scratch.run(command), format!("{result}--- stderr\n{note}\n--- exit 1"));

    scratch.edit("mine.py", "if jokers and groups:", "if jokers:\n        groups = groups or [0]");
    expect(scratch.run(command), 0, "No difference on 5 inputs.");
}
