//! Reading a file, within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::decode::decode;
use super::stdin;
use super::text::Text;

const LIMIT: u64 = 1 << 30;

const MISSING: &str = "the file does not exist; check the path, or save your puzzle input there";
const FOLDER: &str = "the file is a folder; name the input file inside it";
const FORBIDDEN: &str = "the file may not be read; check its permissions";
const TOO_LARGE: &str = "the file is larger than the limit of 1 GiB; \
    check that it is the right file, as a puzzle input is a few kilobytes";

/// The text that the runner would give a day for this file: with `\n` for each line end, no empty
/// line at either end, and one final `\n`. A file that is no puzzle input is an error.
///
/// ```
/// let path = std::env::temp_dir().join(format!("aoc-load-{}.txt", std::process::id()));
/// std::fs::write(&path, "\u{feff}\r\n  a\r\nB")?;
/// assert_eq!(aoc_common::load(&path)?, "  a\nB\n");
/// # std::fs::remove_file(&path)?;
/// # anyhow::Ok(())
/// ```
pub fn load(path: impl AsRef<Path>) -> Result<String> {
    Ok(read_text(path.as_ref())?.for_day().to_owned())
}

/// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn read_text(path: &Path) -> Result<Text> {
    check_links(path)?;
    ensure!(!path.is_dir(), FOLDER);
    let file = File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => anyhow!(MISSING),
        ErrorKind::PermissionDenied => anyhow!(FORBIDDEN),
        _ => error.into(),
    })?;
    decode(&read_up_to(LIMIT, &file, file.metadata().map_or(0, |metadata| metadata.len()))?)
}

/// Like [`read_text`], for standard input.
pub(crate) fn read_stdin() -> Result<Text> {
    let bytes = read_up_to(LIMIT, io::stdin(), 0)?;
    ensure!(!bytes.trim_ascii().is_empty(), "it is empty; {}", stdin::CURE);
    decode(&bytes)
}

/// Fails if `path`, or a folder on the way to it, is a link that leads nowhere.
pub fn check_links(path: &Path) -> Result<()> {
    for link in path.ancestors() {
        if let (Ok(target), Ok(false)) = (link.read_link(), link.try_exists()) {
            bail!("{} is a broken link: {} does not exist", link.display(), target.display());
        }
    }
    Ok(())
}

/// Reads all of `reader`, or fails if it holds more than `limit` bytes. `size` is how many it is known
/// to hold, which for a stream is 0.
fn read_up_to(limit: u64, reader: impl Read, size: u64) -> Result<Vec<u8>> {
    ensure!(size <= limit, TOO_LARGE);
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, TOO_LARGE);
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_reach_the_limit_but_not_pass_it() {
        assert_eq!(read_up_to(4, &b"abcd"[..], 0).unwrap(), b"abcd");
        assert_eq!(read_up_to(4, io::repeat(b'a'), 0).unwrap_err().to_string(), TOO_LARGE);
    }

    #[test]
    fn a_large_file_is_refused_unread() {
        let mut file = &b"abcde"[..];
        assert_eq!(read_up_to(4, &mut file, 5).unwrap_err().to_string(), TOO_LARGE);
        assert_eq!(file, b"abcde");
    }
}
