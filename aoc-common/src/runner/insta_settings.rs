//! What the user has told insta about writing snapshots.
//!
//! insta has no public function that says so. This follows the variables and files that it documents.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

/// insta reads the first of these that is at the workspace's root.
const SETTINGS_FILES: [&str; 3] = [".config/insta.yaml", "insta.yaml", ".insta.yaml"];
const UPDATE_MODES: [&str; 6] = ["auto", "new", "always", "unseen", "no", "force"];

/// Who may write a snapshot.
#[derive(PartialEq)]
pub(super) enum Writer {
    /// The run is in CI, or the user has forbidden updates.
    Nobody,
    /// The user has told insta how or where to write, as `cargo insta test` does.
    OnlyInsta,
    /// insta has its default settings, so the day's test may record new answers itself.
    TestMayRecord,
}

/// Who may write snapshots in the workspace with this `root`.
pub(super) fn snapshot_writer(root: &Path) -> Writer {
    let update = variable("INSTA_UPDATE").or_else(|| update_mode_in(&settings_file(root)?));
    match update.as_deref().unwrap_or("auto") {
        "no" => Writer::Nobody,
        "auto" if is_ci() => Writer::Nobody,
        "auto" if variable("INSTA_PENDING_DIR").is_none() => Writer::TestMayRecord,
        _ => Writer::OnlyInsta,
    }
}

/// The value of an environment variable. To insta, an empty one is not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_ci() -> bool {
    match env::var("CI").as_deref() {
        Ok("" | "0" | "false") => false,
        Ok(_) => true,
        Err(_) => env::var("TF_BUILD").is_ok(),
    }
}

fn settings_file(root: &Path) -> Option<String> {
    let root = env::var("INSTA_WORKSPACE_ROOT").map_or(root.to_owned(), PathBuf::from);
    SETTINGS_FILES.iter().find_map(|name| fs::read_to_string(root.join(name)).ok())
}

/// The value of `update` under `behavior`. Every key and value there is one word, so this looks
/// for words, and spares each day the build of a YAML parser.
fn update_mode_in(yaml: &str) -> Option<String> {
    let uncommented = yaml.lines().map(|line| line.split('#').next().unwrap_or(line));
    let mut lines = uncommented.skip_while(|line| !words(line).contains("behavior"));
    let heading = lines.next()?;
    let indented = lines.take_while(|line| line.is_empty() || line.starts_with([' ', '\t']));
    let section = words(heading).chain(indented.flat_map(words));
    let value = section.skip_while(|&word| word != "update").nth(1)?;
    // If `update` has no value, the word after it is the next key.
    UPDATE_MODES.contains(&value).then(|| value.to_owned())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
