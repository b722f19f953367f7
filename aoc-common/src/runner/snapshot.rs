//! A part's snapshot: what goes into it, and when it is recorded without a review.
//!
//! A snapshot starts with a head, which states the part's answers. The table of each example's
//! working follows, after a blank line.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::examples::CheckedExample;
use super::insta_settings::{Writer, snapshot_writer};
use super::private::is_private;
use crate::{Part, input};

/// What a part's test hands to insta.
pub struct Snapshot {
    /// The folder that holds the stored snapshot.
    pub folder: PathBuf,
    /// What the stored snapshot should say.
    pub text: String,
}

/// Makes a part's snapshot of its `examples`, or gives `None` if insta has nothing to compare it with.
/// `built_at` is the day's folder at the time of its build, and `source` is the path of its `main.rs`.
///
/// New answers are recorded here, as they stand in `main.rs` anyway. A new or changed working is left
/// for insta's review, as only a reader can tell whether it is right, and safe to publish.
pub(super) fn prepare(
    part: Part,
    examples: &[CheckedExample],
    built_at: &str,
    source: &str,
) -> Option<Snapshot> {
    // The day may have moved since its build, so ask cargo where it is now. A debugger may not say.
    let day = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(built_at.into()));
    let folder = day.join("snapshots");
    let path = folder.join(format!("part{part}.snap"));
    let stored = read_stored(&path);
    let is_placeholder = stored.as_ref().is_some_and(|text| text.trim().is_empty());
    let stored = stored.unwrap_or_default();
    let text = compose(part, examples, |example| is_private(example.text, &day));

    let writer = snapshot_writer(input::workspace_root(&day));
    // People commit the empty file that `cargo xtask new` leaves. Where nobody may fill it, as in CI,
    // it must not fail the test.
    if writer == Writer::Nobody && is_placeholder {
        return None;
    }
    // If the user has configured insta, or more than the answers has changed, insta decides.
    if writer == Writer::TestMayRecord && only_answers_are_new(&stored, &text) {
        let written = fs::create_dir_all(&folder).and_then(|()| record(&path, source, &text));
        written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
    }
    Some(Snapshot { folder, text })
}

/// The text of a part's snapshot. An example whose working `is_left_out` gets a line in the head.
pub(super) fn compose(
    part: Part,
    examples: &[CheckedExample],
    is_left_out: impl Fn(&CheckedExample) -> bool,
) -> String {
    let answers = examples.iter().map(|example| &example.answer).join(", ");
    let (mut head, mut tables) = (format!("Part {part}: {answers}"), String::new());
    for example in examples {
        match &example.working {
            None => {}
            Some(_) if is_left_out(example) => head += &format!("\n{}", left_out_line(example)),
            Some(table) => tables += &format!("\n\n{table}"),
        }
    }
    head + tables.trim_end()
}

fn left_out_line(CheckedExample { number, answer, .. }: &CheckedExample) -> String {
    format!("The working behind {answer} is left out, as example {number} was found in inputs/.")
}

/// Whether the `new` text has another head than the `stored` one, and the same tables.
fn only_answers_are_new(stored: &str, new: &str) -> bool {
    let [(stored_head, stored_tables), (new_head, new_tables)] =
        [stored.trim_end(), new].map(|text| text.split_once("\n\n").unwrap_or((text, "")));
    stored_head != new_head && stored_tables == new_tables
}

/// The text of the snapshot at `path`, without insta's header, and with `\n` for each line end.
fn read_stored(path: &Path) -> Option<String> {
    let file = fs::read_to_string(path).ok()?.lines().join("\n");
    match file.split_once("\n---\n") {
        Some((_header, text)) => Some(text.to_owned()),
        None => Some(file),
    }
}

/// Writes the file as insta would. `examples` is the expression that `main!` asserts.
fn record(path: &Path, source: &str, text: &str) -> std::io::Result<()> {
    let source = source.replace('\\', "/");
    fs::write(path, format!("---\nsource: {source}\nexpression: examples\n---\n{text}\n"))
}
