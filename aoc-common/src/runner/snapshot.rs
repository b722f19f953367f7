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
    let update = env::var("INSTA_UPDATE").unwrap_or_default();
    if update == "no" || ["", "auto"].contains(&update.as_str()) && is_ci() {
        // `new` leaves an empty file, and people commit it.
        return (!old.is_ok_and(|old| old.trim().is_empty())).then_some(folder);
    }
    if !is_left_to_insta(&day) && only_answers_are_new(&old.unwrap_or_default(), text) {
        let source = source.replace('\\', "/");
        let new = format!("---\nsource: {source}\nexpression: examples\n---\n{text}\n");
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, new));
        written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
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

/// As insta decides it, which has no public function for that.
fn is_ci() -> bool {
    env::var("CI").map_or(env::var("TF_BUILD").is_ok(), |ci| !["", "0", "false"].contains(&&*ci))
}

/// Whether the user has told insta where or how to write the snapshots of the `day` in this folder.
fn is_left_to_insta(day: &Path) -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let files =
        day.ancestors().cartesian_product([".config/insta.yaml", "insta.yaml", ".insta.yaml"]);
    let mut settings = files.flat_map(|(folder, name)| fs::read_to_string(folder.join(name)));
    is_set("INSTA_UPDATE")
        || is_set("INSTA_PENDING_DIR")
        || settings.any(|it| it.contains("update:"))
}
