//! Files that get saved in place of a puzzle input.
//!
//! They are caught before any day sees them, as a lenient grammar might find an answer in one.

const EMPTY: &str = "the file is empty or blank; paste your puzzle input into it, and save it";
const LOGGED_OUT: &str = "the file holds the site's reply to a visitor who is not logged in; \
    log in, or renew your session cookie, and download the input again";
const TOO_EARLY: &str = "the file holds the site's reply for a puzzle that has not unlocked yet; \
    download the input again once the puzzle is open";
const SITE_ERROR: &str = "the file holds an error message from the site; \
    check the year, the day and your session cookie, and download the input again";
const WEB_PAGE: &str = "the file is a web page; \
    open the link to your puzzle input, and save what it shows as plain text";
const RICH_TEXT: &str = "the file is rich text; save it again as plain text";

/// How each kind of file starts, in either letter case. None is as short as a lone `<` or `{`,
/// with which real inputs start too.
const OPENINGS: [(&str, &[&str]); 6] = [
    (LOGGED_OUT, &["Puzzle inputs differ by user"]),
    (TOO_EARLY, &["Please don't repeatedly request this endpoint"]),
    (SITE_ERROR, &["404 Not Found", "500 Internal Server Error", "Internal Server Error"]),
    (WEB_PAGE, &["<!doctype", "<html", "<head>", "<body", "<pre>", "<pre ", "<meta ", "<?xml"]),
    (WEB_PAGE, &["<!-- saved from", "From: <Saved by"]),
    (RICH_TEXT, &["{\\rtf"]),
];

/// If `text` is no puzzle input, what it really is and what to do about it.
pub(super) fn refusal(text: &str) -> Option<&'static str> {
    let content = text.trim_start();
    if content.is_empty() {
        return Some(EMPTY);
    }
    let starts_with = |opening: &&str| {
        content.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    let (refusal, _) = OPENINGS.iter().find(|(_, openings)| openings.iter().any(starts_with))?;
    Some(refusal)
}
