//! Where the user keeps a day's input.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use super::file::check_links;

/// The input of the crate with this `name`, from the workspace's root: `inputs/day05.txt` for
/// `day05`, and `inputs/2025/day05.txt` for `y2025-day05`.
pub fn input_path(name: &str) -> PathBuf {
    input_in("", name)
}

/// The same path from a `folder`, which is empty or ends in `/`.
fn input_in(folder: &str, name: &str) -> PathBuf {
    match year_and_day(name) {
        Some((year, day)) => format!("{folder}inputs/{year}/{day}.txt").into(),
        None => format!("{folder}inputs/{name}.txt").into(),
    }
}

/// `2025` and `day05` for the crate `y2025-day05`. A day at the top level has no year in its name.
fn year_and_day(name: &str) -> Option<(&str, &str)> {
    let (year, day) = name.strip_prefix('y')?.split_once('-')?;
    year.parse::<u16>().ok()?;
    Some((year, day))
}

/// The path from the current folder to the input of the crate with this `name`, which need not exist.
///
/// In a workspace that is in the root's `inputs/`, and each file that may have been meant for it gets
/// a `note`. Elsewhere it is in the nearest `inputs/` that has it.
pub(crate) fn find_input(name: &str, note: impl Fn(&str)) -> PathBuf {
    let folders = folders_upwards();
    let mut nearby = folders.iter().map(|it| input_in(it, name)).filter(|path| is_there(path));
    let Some(root) = folders.iter().find(|folder| is_root(Path::new(folder))) else {
        return nearby.next().unwrap_or(input_path(name));
    };
    let input = input_in(root, name);
    let others = nearby.chain(places_beside_the_crate(root, name)).filter(|path| path.exists());
    // Several paths may lead to one file, which may be the input itself.
    let resolved = |path: &PathBuf| path.canonicalize().ok();
    for other in others.unique_by(resolved).filter(|other| resolved(other) != resolved(&input)) {
        let (other, input) = (other.display(), input.display());
        note(&format!(
            "Note: {other} is not read. Your input belongs in {input}, which git ignores."
        ));
    }
    input
}

/// The current folder and each one above it: an empty path, `../`, `../../` and so on.
fn folders_upwards() -> Vec<String> {
    let depth = env::current_dir().map_or(1, |folder| folder.ancestors().count());
    (0..depth).map(|levels| "../".repeat(levels)).collect()
}

/// Where a user may have put an input by mistake: in the folder of its day, or of its year.
fn places_beside_the_crate(root: &str, name: &str) -> Vec<PathBuf> {
    match year_and_day(name) {
        Some((year, day)) => vec![
            format!("{root}{year}/{day}/inputs/{day}.txt").into(),
            format!("{root}{year}/inputs/{day}.txt").into(),
        ],
        None => vec![format!("{root}{name}/inputs/{name}.txt").into()],
    }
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
