//! Files that get saved in place of a puzzle input.
//!
//! They are caught before any day sees them, as a lenient grammar might find an answer in one.

use std::fmt;

/// Why a file is no puzzle input, and what to do about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Refusal {
    /// The words that follow the file's name in the message.
    pub cause: &'static str,
    pub cure: &'static str,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the file {}; {}", self.cause, self.cure)
    }
}

impl std::error::Error for Refusal {}

const EMPTY: Refusal =
    Refusal { cause: "is empty or blank", cure: "paste your puzzle input into it, and save it" };
const LOGGED_OUT: Refusal = Refusal {
    cause: "holds the site's reply to a visitor who is not logged in",
    cure: "log in, or renew your session cookie, and download the input again",
};
const TOO_EARLY: Refusal = Refusal {
    cause: "holds the site's reply for a puzzle that has not unlocked yet",
    cure: "download the input again once the puzzle is open",
};
const SITE_ERROR: Refusal = Refusal {
    cause: "holds an error message from the site",
    cure: "check the year, the day and your session cookie, and download the input again",
};
const WEB_PAGE: Refusal = Refusal {
    cause: "is a web page",
    cure: "open the link to your puzzle input, and save what it shows as plain text",
};
const RICH_TEXT: Refusal = Refusal { cause: "is rich text", cure: "save it again as plain text" };

/// How each kind of file starts, in either letter case. None is as short as a lone `<` or `{`,
/// with which real inputs start too.
const OPENINGS: [(Refusal, &[&str]); 6] = [
    (LOGGED_OUT, &["Puzzle inputs differ by user"]),
    (TOO_EARLY, &["Please don't repeatedly request this endpoint"]),
    (SITE_ERROR, &["404 Not Found", "500 Internal Server Error", "Internal Server Error"]),
    (WEB_PAGE, &["<!doctype", "<html", "<head>", "<body", "<pre>", "<pre ", "<meta ", "<?xml"]),
    (WEB_PAGE, &["<!-- saved from", "From: <Saved by"]),
    (RICH_TEXT, &["{\\rtf"]),
];

/// What `text` really is, if it is no puzzle input.
pub(super) fn unmask(text: &str) -> Option<Refusal> {
    let content = text.trim_start();
    let starts_with = |opening: &&str| {
        content.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    let found = OPENINGS.iter().find(|(_, openings)| openings.iter().any(starts_with));
    found.map(|&(refusal, _)| refusal).or(content.is_empty().then_some(EMPTY))
}
