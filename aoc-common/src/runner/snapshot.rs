//! Recording a part's snapshot, for insta to compare.

use std::path::PathBuf;
use std::{env, fs};

use itertools::Itertools;

use super::day::Day;
use crate::Part;
use crate::report::bare;

impl<P> Day<P> {
    /// Checks the answers to `part`, and gives the folder and the text of its snapshot for insta to
    /// compare. New answers are recorded first, as `main.rs` has vouched for them. A new working is
    /// not, as only a reader can.
    #[doc(hidden)]
    #[track_caller]
    pub fn snapshot(&self, part: Part, built_at: &str, source: &str) -> Option<(PathBuf, String)> {
        let (answers, working) = self.checked_examples(part);
        let answers = answers.iter().map(|it| bare(it).escape_debug().to_string()).join(", ");
        let heading = format!("Part {part}: {answers}");
        let text = format!("{heading}{}", working.trim_end());
        // Cargo does not rebuild a crate that has moved, and a debugger may not set the variable.
        let day = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(built_at.into());
        let folder = PathBuf::from(day).join("snapshots");
        let path = folder.join(format!("part{part}.snap"));
        match fs::read_to_string(&path) {
            Ok(old) if old.lines().any(|line| line == heading) => {}
            _ if insta_may_write() => {
                let source = source.replace('\\', "/");
                let new = format!("---\nsource: {source}\nexpression: examples\n---\n{text}\n");
                let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, new));
                written.unwrap_or_else(|error| panic!("cannot write {}: {error}", path.display()));
            }
            // `new` leaves an empty file, and people commit it.
            Ok(old) if old.trim().is_empty() => return None,
            _ => panic!(
                "{} does not hold `{heading}`. To record it, run `cargo test -p {}` with neither \
                CI nor INSTA_UPDATE set.",
                path.display(),
                self.name
            ),
        }
        Some((folder, text))
    }
}

/// How insta reads the environment, for which it has no public function.
fn insta_may_write() -> bool {
    match (env::var("INSTA_UPDATE").unwrap_or_default().as_str(), env::var("CI")) {
        ("" | "auto", Ok(ci)) => ["", "0", "false"].contains(&ci.as_str()),
        ("" | "auto", Err(_)) => env::var("TF_BUILD").is_err(),
        (update, _) => update != "no",
    }
}
