//! Where the user keeps a day's input.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::file::check_links;

/// The input of the crate with this `name`, from the workspace's root: `inputs/day05.txt` for
/// `day05`, and `inputs/2025/day05.txt` for `y2025-day05`.
pub fn input_path(name: &str) -> PathBuf {
    format!("inputs/{}.txt", folder(name)).into()
}

/// The folder of the crate with this `name`: `day05`, or `2025/day05`.
fn folder(name: &str) -> String {
    match name.strip_prefix('y').and_then(|name| name.split_once('-')) {
        Some((year, day)) if year.parse::<u16>().is_ok() => format!("{year}/{day}"),
        _ => name.to_owned(),
    }
}

/// The way from the current folder to the input of the crate with this `name`, which need not exist.
/// In a workspace it is in the root's `inputs/`, and each file that may be meant for it gets a
/// `note`. Elsewhere it is in the nearest `inputs/` that has it.
pub fn find_input(name: &str, note: impl Fn(&str)) -> PathBuf {
    let depth = env::current_dir().map_or(1, |folder| folder.ancestors().count());
    let (ups, day) = ((0..depth).map(|up| "../".repeat(up)), folder(name));
    let input_in = |folder: String| PathBuf::from(format!("{folder}inputs/{day}.txt"));
    let mut nearby = ups.clone().map(input_in).filter(|path| is_there(path));
    let Some(root) = ups.clone().find(|up| is_root(Path::new(up))) else {
        return nearby.next().unwrap_or(input_path(name));
    };
    let input = input_in(root.clone());
    let (year, file) = day.split_once('/').unwrap_or((&day, &day));
    let by_crate = [&day, year].map(|folder| format!("{root}{folder}/inputs/{file}.txt").into());
    let others = nearby.chain(by_crate).filter(|path| path.exists());
    let real = |path: &PathBuf| path.canonicalize().ok();
    for other in others.unique_by(real).filter(|other| real(other) != real(&input)) {
        let [other, input] = [&other, &input].map(|path| path.display());
        note(&format!(
            "Note: {other} is not read. Your input belongs in {input}, which git ignores."
        ));
    }
    input
}

/// The root of the workspace that holds the `day`'s folder, or that folder if it is in none.
pub(crate) fn workspace_root(day: &Path) -> &Path {
    day.ancestors().find(|folder| is_root(folder)).unwrap_or(day)
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml"));
    manifest.is_ok_and(|text| text.contains("workspace.metadata.aoc"))
}

/// Whether there is an input at `path`. A broken link or a locked folder counts as one, so that it
/// is reported rather than passed over.
pub fn is_there(path: &Path) -> bool {
    let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
    let is_absent = path.symlink_metadata().is_err_and(|error| absent.contains(&error.kind()));
    !is_absent || check_links(path).is_err()
}
