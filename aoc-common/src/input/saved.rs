//! Recognising a text that the user has saved as an input.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::load;

/// Whether two texts differ in nothing but their blanks and line ends.
pub(crate) fn is_same_text(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// Whether a file in an `inputs/` holds this `text`, in the `day`'s folder or in any above it.
pub(crate) fn is_saved_input(text: &str, day: &Path) -> bool {
    let mut files = day.ancestors().flat_map(|folder| files_of_every_year(&folder.join("inputs")));
    files.any(|file| !is_guessed_example(&file) && holds(&file, text))
}

/// The files in the `inputs` folder, and in each folder inside it.
fn files_of_every_year(inputs: &Path) -> Vec<PathBuf> {
    let (years, mut files): (Vec<_>, Vec<_>) = entries(inputs).partition(|path| path.is_dir());
    files.extend(years.iter().flat_map(|year| entries(year)));
    files
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().filter_map(|entry| Some(entry.ok()?.path()))
}

/// Whether `cargo xtask download` has copied this file from the puzzle, as `day05.example2.txt`.
fn is_guessed_example(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.to_string_lossy().contains(".example"))
}

fn holds(file: &Path, text: &str) -> bool {
    // A huge file is not worth reading. UTF-16 and CRLF make a text at most four times as long, and
    // the rest is for stray blanks.
    let longest = 4 * text.len() as u64 + 1024;
    let may_hold = file.metadata().is_ok_and(|it| it.is_file() && it.len() <= longest);
    may_hold && load(file).is_ok_and(|saved| is_same_text(&saved, text))
}
