//! Files that get saved in place of a puzzle input.
//!
//! They are caught before any day sees them, as a lenient grammar might find an answer in one.

use super::Refusal;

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
const ARCHIVE: Refusal = Refusal {
    cause: "is compressed data or a binary document",
    cure: "unpack it, or save it again as plain text",
};
const ENCRYPTED: Refusal = Refusal {
    cause: "is encrypted",
    cure: "decrypt it first (in a git-crypt repository, with `git-crypt unlock`)",
};
const LFS_POINTER: Refusal =
    Refusal { cause: "is a Git LFS pointer", cure: "fetch the file itself with `git lfs pull`" };
const WIDE_TEXT: Refusal = Refusal {
    cause: "is UTF-32, or UTF-16 without a byte-order mark",
    cure: "save it again as UTF-8",
};
const BINARY: Refusal = Refusal {
    cause: "is not text, but binary, compressed or encrypted data",
    cure: "unpack or decrypt it, or download the input again",
};

/// How each kind of file starts, in either letter case. None is as short as a lone `<` or `{`,
/// with which real inputs start too.
const OPENINGS: [(Refusal, &[&[u8]]); 8] = [
    (LOGGED_OUT, &[b"Puzzle inputs differ by user"]),
    (TOO_EARLY, &[b"Please don't repeatedly request this endpoint"]),
    (SITE_ERROR, &[b"404 Not Found", b"500 Internal Server Error", b"Internal Server Error"]),
    (
        WEB_PAGE,
        &[
            b"<!doctype",
            b"<html",
            b"<head>",
            b"<body",
            b"<pre>",
            b"<pre ",
            b"<meta ",
            b"<!-- saved from",
            b"<?xml",
            b"From: <Saved by",
            b"bplist0",
        ],
    ),
    (RICH_TEXT, &[b"{\\rtf"]),
    (ARCHIVE, &[b"\x1f\x8b", b"PK\x03\x04", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", b"%PDF-"]),
    (
        ENCRYPTED,
        &[b"\0GITCRYPT", b"Salted__", b"age-encryption.org/", b"-----BEGIN ", b"$ANSIBLE_VAULT;"],
    ),
    (LFS_POINTER, &[b"version https://git-lfs"]),
];

/// What `bytes` really are, if they are no puzzle input.
pub(super) fn unmask(bytes: &[u8]) -> Option<Refusal> {
    let content = bytes.trim_ascii_start();
    let starts_with = |opening: &&[u8]| {
        content.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    if let Some(&(refusal, _)) = OPENINGS.iter().find(|(_, all)| all.iter().any(starts_with)) {
        return Some(refusal);
    }
    let sample = &bytes[..bytes.len().min(1024)];
    if is_wide_text(sample) {
        Some(WIDE_TEXT)
    } else if is_binary(sample) {
        Some(BINARY)
    } else {
        is_blank(content).then_some(EMPTY)
    }
}

/// ASCII in which every character is padded with zeros.
fn is_wide_text(sample: &[u8]) -> bool {
    let zeros = sample.iter().filter(|&&byte| byte == 0).count();
    let text =
        sample.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()).count();
    text >= 2 && (text - 1..=3 * text + 2).contains(&zeros) && zeros + text + 2 >= sample.len()
}

/// A few odd bytes are better shown where they stand. So are Latin-1's no-break spaces.
fn is_binary(sample: &[u8]) -> bool {
    let controls =
        sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    let invalid =
        sample.utf8_chunks().flat_map(|chunk| chunk.invalid()).filter(|&&byte| byte != 0xa0);
    controls.chain(invalid).count() > 2 + sample.len() / 8
}

fn is_blank(content: &[u8]) -> bool {
    // Checking the first byte spares a real input a pass over all of it.
    !content.first().is_some_and(u8::is_ascii_graphic)
        && str::from_utf8(content).is_ok_and(|text| text.trim().is_empty())
}
