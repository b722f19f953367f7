//! Reading a file, within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::decode::decode;
use super::impostor::Refusal;

const LIMIT: u64 = 1 << 30;

const MISSING: Refusal =
    Refusal { cause: "does not exist", cure: "check the path, or save your puzzle input there" };
const UNLINKED: Refusal = Refusal { cause: "does not exist", cure: "mend the link" };
const FOLDER: Refusal = Refusal { cause: "is a folder", cure: "name the input file inside it" };
const FORBIDDEN: Refusal = Refusal { cause: "may not be read", cure: "check its permissions" };
const TOO_LARGE: Refusal = Refusal {
    cause: "is larger than the limit of 1 GiB",
    cure: "check that it is the right file, as a puzzle input is a few kilobytes",
};

/// Reads a puzzle input as the runner does: UTF-8, or UTF-16 with a byte-order mark, with every
/// line end turned into `\n` and nothing else changed. A file that is no puzzle input is an error.
///
/// ```
/// let path = std::env::temp_dir().join(format!("aoc-load-{}.txt", std::process::id()));
/// std::fs::write(&path, "\u{feff}  a\r\nB\r")?;
/// assert_eq!(aoc_common::load(&path)?, "  a\nB\n");
/// # std::fs::remove_file(&path)?;
/// # anyhow::Ok(())
/// ```
pub fn load(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    check_links(path).context(UNLINKED)?;
    if path.is_dir() {
        return Err(FOLDER.into());
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => MISSING.into(),
        ErrorKind::PermissionDenied => FORBIDDEN.into(),
        _ => anyhow::Error::from(error),
    })?;
    read(&file, file.metadata().map_or(0, |metadata| metadata.len()))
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

/// `size` is what the reader is known to hold. A stream's is 0.
pub(super) fn read(reader: impl Read, size: u64) -> Result<String> {
    decode(&read_up_to(LIMIT, reader, size)?)
}

fn read_up_to(limit: u64, reader: impl Read, size: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.try_reserve_exact(size as usize).map_err(io::Error::from)?;
        let mut reader = reader.take(limit);
        reader.read_to_end(&mut bytes)?;
        if reader.limit() > 0 || reader.into_inner().read(&mut [0])? == 0 {
            return Ok(bytes);
        }
    }
    Err(TOO_LARGE.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_may_reach_the_limit_but_not_pass_it() {
        assert_eq!(read_up_to(4, &b"abcd"[..], 0).unwrap(), b"abcd");
        assert!(read_up_to(4, io::repeat(b'a'), 0).unwrap_err().is::<Refusal>());
    }

    #[test]
    fn a_large_file_is_refused_unread() {
        let mut file = &b"abcde"[..];
        assert!(read_up_to(4, &mut file, 5).unwrap_err().is::<Refusal>());
        assert_eq!(file, b"abcde");
    }
}
