//! Recognising an example that is really the user's own input.
//!
//! A working shows the lines of its text, and the site asks that inputs stay unpublished.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::input::{Text, read_text};

/// Whether `text` is saved in `inputs/`, and in no file of the `day`'s folder. Such a file is
/// published with the day, so there is nothing to hide.
pub(super) fn is_private(text: &Text, day: &Path) -> bool {
    // Links are not followed here, as git publishes a link, and not the file that it leads to.
    if files(WalkDir::new(day)).any(|file| holds(&file, text)) {
        return false;
    }
    // The second level has the years' folders.
    let inputs =
        |folder: &Path| WalkDir::new(folder.join("inputs")).max_depth(2).follow_links(true);
    let mut saved = day.ancestors().map(inputs).flat_map(files);
    saved.any(|file| !is_guessed_example(&file) && holds(&file, text))
}

fn files(walk: WalkDir) -> impl Iterator<Item = DirEntry> {
    walk.into_iter().flatten().filter(|entry| entry.file_type().is_file())
}

fn holds(file: &DirEntry, text: &Text) -> bool {
    // A huge file is not worth reading. UTF-16 and CRLF make a text at most four times as long, and
    // the rest is for stray blanks.
    let longest = 4 * text.for_day().len() as u64 + 1024;
    let may_hold = file.metadata().is_ok_and(|it| it.len() <= longest);
    may_hold && read_text(file.path()).is_ok_and(|saved| saved.resembles(text))
}

/// Whether `cargo xtask download` has copied this file from the puzzle, as `day05.example2.txt`.
fn is_guessed_example(file: &DirEntry) -> bool {
    file.file_name().to_string_lossy().contains(".example")
}
