//! The one form in which a day gets any text, be it an example or an input.

/// A text in the site's form: `\n` for each line end, no empty line at either end, and one final
/// `\n`. A line of spaces is not empty, as it may be a row of a drawing.
#[derive(Clone, Debug)]
pub struct Text(String);

impl Text {
    /// Brings a `saved` text into that form.
    pub fn new(saved: &str) -> Self {
        let mut text = unify_line_ends(saved);
        text.truncate(text.trim_end_matches('\n').len());
        Self(text + "\n")
    }

    /// What a day's `parse` gets.
    pub fn for_day(&self) -> &str {
        self.0.trim_start_matches('\n')
    }

    /// The same with the empty lines that were saved above it, which an error's line number counts.
    pub fn with_lines_above(&self) -> &str {
        &self.0
    }

    /// Whether two texts differ in nothing but their blanks and line ends.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        self.0.split_whitespace().eq(other.0.split_whitespace())
    }
}

/// The `text` with `\n` for every line end, and without any byte-order mark at its start.
pub(crate) fn unify_line_ends(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}
