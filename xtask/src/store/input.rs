//! A puzzle's input, and how the record names it.

use anyhow::{Context, Result};
use aoc_common::internal::{Text, read_text};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::puzzle::Puzzle;

#[derive(Clone)]
pub struct Input {
    /// What a day is to answer. The file may change, but this stays what was checked.
    pub text: Text,
    pub fingerprint: Fingerprint,
    /// Versions 1 and 2 of the record hashed the text without the whitespace at its end.
    older_fingerprints: [Fingerprint; 2],
}

impl Input {
    /// Fails if the file is missing, or is no puzzle input at all.
    pub fn read(puzzle: Puzzle) -> Result<Self> {
        let path = puzzle.input();
        Ok(Self::new(read_text(&path).with_context(|| path.display().to_string())?))
    }

    pub fn new(text: Text) -> Self {
        let older_fingerprints =
            [text.for_day(), text.with_lines_above()].map(|it| Fingerprint::of(it.trim_end()));
        Self { fingerprint: Fingerprint::of(text.for_day()), older_fingerprints, text }
    }

    pub(super) fn matches(&self, fingerprint: &Fingerprint) -> bool {
        *fingerprint == self.fingerprint || self.older_fingerprints.contains(fingerprint)
    }
}

/// How the record names an input or a token, neither of which it may hold: by its SHA-256.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(format!("{:02x}", Sha256::digest(text).iter().format("")))
    }
}
