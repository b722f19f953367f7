//! Whether the user has told insta how to write snapshots.
//!
//! insta has no public function that says so. This looks for the variables and files that it documents.

use std::env;
use std::path::{Path, PathBuf};

const SETTINGS_FILES: [&str; 3] = [".config/insta.yaml", "insta.yaml", ".insta.yaml"];

/// Who may write a snapshot.
#[derive(PartialEq)]
pub(super) enum Writer {
    /// The run is in CI, or the user has forbidden updates.
    Nobody,
    /// The user has configured insta, or `cargo insta test` has.
    OnlyInsta,
    /// insta has its default settings, so the day's test may record new answers itself.
    TestMayRecord,
}

/// Who may write snapshots in the workspace with this `root`.
pub(super) fn snapshot_writer(root: &Path) -> Writer {
    let is_configured = has_settings_file(root) || variable("INSTA_PENDING_DIR").is_some();
    match variable("INSTA_UPDATE").as_deref().unwrap_or("auto") {
        "no" => Writer::Nobody,
        "auto" if is_ci() => Writer::Nobody,
        "auto" if !is_configured => Writer::TestMayRecord,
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

fn has_settings_file(root: &Path) -> bool {
    let root = variable("INSTA_WORKSPACE_ROOT").map_or(root.to_owned(), PathBuf::from);
    SETTINGS_FILES.iter().any(|name| root.join(name).exists())
}
