//! Recording a part's snapshot, for insta to compare.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use crate::Part;

/// Gives the folder in which insta is to compare the `text` of a part's snapshot, or `None` if there
/// is nothing to compare. New answers are recorded first, as `main.rs` has vouched for them. A
/// changed working is not, as only a reader can vouch for that.
pub fn prepare_snapshot(part: Part, text: &str, built_at: &str, source: &str) -> Option<PathBuf> {
    // Cargo does not rebuild a crate that has moved, and a debugger may not set the variable.
    let day = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(built_at.into()));
    let folder = day.join("snapshots");
    let path = folder.join(format!("part{part}.snap"));
    let old = fs::read_to_string(&path).map(|old| old.lines().join("\n"));
    match writer(&day) {
        // `new` leaves an empty file, and people commit it.
        Writer::Nobody if old.as_ref().is_ok_and(|old| old.trim().is_empty()) => return None,
        Writer::Us if only_answers_are_new(&old.unwrap_or_default(), text) => {
            let source = source.replace('\\', "/");
            let new = format!("---\nsource: {source}\nexpression: examples\n---\n{text}\n");
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, new));
            written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
        }
        _ => {}
    }
    Some(folder)
}

/// Whether the `new` text has other answers than the `old` file, and still has each of its tables.
/// The answers come first, and a blank line comes before each table.
fn only_answers_are_new(old: &str, new: &str) -> bool {
    let (mut old, new) = (old.trim_end().split("\n\n"), new.split("\n\n").collect_vec());
    let has_answers = old.next().is_some_and(|head| head.lines().contains(&new[0]));
    !has_answers
        && old
            .all(|table| new.iter().any(|kept| kept.trim_matches('\n') == table.trim_matches('\n')))
}

enum Writer {
    Us,
    /// The user has told insta where or how to write.
    Insta,
    Nobody,
}

/// Who may write a snapshot of the `day` in this folder. insta has no public function that tells.
fn writer(day: &Path) -> Writer {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let is_ci = match env::var("CI") {
        Ok(ci) => !["", "0", "false"].contains(&ci.as_str()),
        Err(_) => env::var("TF_BUILD").is_ok(),
    };
    let files =
        day.ancestors().cartesian_product([".config/insta.yaml", "insta.yaml", ".insta.yaml"]);
    let mut settings = files.flat_map(|(folder, name)| fs::read_to_string(folder.join(name)));
    match variable("INSTA_UPDATE").as_str() {
        "no" => Writer::Nobody,
        "" | "auto" if is_ci => Writer::Nobody,
        "" if variable("INSTA_PENDING_DIR").is_empty()
            && !settings.any(|it| it.contains("update:")) =>
        {
            Writer::Us
        }
        _ => Writer::Insta,
    }
}
