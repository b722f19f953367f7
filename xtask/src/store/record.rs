//! What the site has said, kept in `inputs/record.toml`.
//!
//! The site judges an answer by the input that it gave. So a verdict holds for its puzzle, whatever
//! lies on disk.

use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::meaning;
use serde::{Deserialize, Serialize};

use super::entry::Verdict::{Right, Unconfirmed};
use super::entry::{Entry, Fingerprint, Verdict};
use super::files;
use crate::puzzle::Puzzle;

const PATH: &str = "inputs/record.toml";
/// Version 1 is the same, but has no `[[input]]`.
const VERSION: u32 = 2;

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Record {
    version: u32,
    /// When the site will next take an answer.
    #[serde(default, with = "humantime_serde")]
    pub locked_until: Option<SystemTime>,
    /// If a puzzle has several, the last is this account's.
    #[serde(default, rename = "input", skip_serializing_if = "Vec::is_empty")]
    inputs: Vec<SitesInput>,
    #[serde(default, rename = "entry", skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
    #[serde(skip)]
    lock: Option<File>,
}

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SitesInput {
    year: i16,
    day: u8,
    fingerprint: Fingerprint,
}

impl Record {
    pub fn read() -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let Some(text) = files::read(Path::new(PATH))? else { return Ok(Self::default()) };
        let damaged = || format!("{PATH} is damaged and was left as it is; repair it or move it");
        let Head { version } = toml::from_str(&text).with_context(damaged)?;
        let is_known = (1..=VERSION).contains(&version);
        ensure!(is_known, "{PATH} has version {version}, but this xtask reads 1 to {VERSION}");
        toml::from_str(&text).with_context(damaged)
    }

    /// Reads the record in order to change it. Others who would change it wait until it is dropped.
    pub fn edit() -> Result<Self> {
        let lock = Some(files::lock("inputs/.record.lock", PATH)?);
        Ok(Self { version: VERSION, lock, ..Self::read()? })
    }

    pub fn save(&self) -> Result<()> {
        debug_assert!(self.lock.is_some(), "only a record from `edit` may be saved");
        let heading = "# Answers and verdicts. `cargo xtask` rewrites this file, without comments.";
        files::write(Path::new(PATH), format!("{heading}\n{}", toml::to_string(self)?).as_bytes())
    }

    /// When the site will take an answer again, unless it does so now.
    pub fn end_of_lock_out(&self) -> Option<SystemTime> {
        self.locked_until.filter(|&end| SystemTime::now() < end)
    }

    /// The input that the site gave for this puzzle, if it has been asked.
    pub fn sites_input(&self, puzzle: Puzzle) -> Option<&Fingerprint> {
        self.inputs_of(puzzle).pop()
    }

    /// An earlier input stays in the list, so that its verdicts count again if its account returns.
    pub fn set_sites_input(&mut self, Puzzle { year, day, .. }: Puzzle, fingerprint: Fingerprint) {
        let input = SitesInput { year, day, fingerprint };
        self.inputs.retain(|old| *old != input);
        self.inputs.push(input);
    }

    fn inputs_of(&self, puzzle: Puzzle) -> Vec<&Fingerprint> {
        let inputs = self.inputs.iter().filter(|it| (it.year, it.day) == (puzzle.year, puzzle.day));
        inputs.map(|it| &it.fingerprint).collect()
    }

    /// A part's entries, but for those of an input that the site gave to another account.
    pub fn entries(&self, puzzle: Puzzle, part: Part) -> Vec<&Entry> {
        let mut of_others = self.inputs_of(puzzle);
        of_others.retain(|&input| Some(input) != self.sites_input(puzzle));
        let is_ours = |it: &&Entry| it.input.as_ref().is_none_or(|it| !of_others.contains(&it));
        self.entries.iter().filter(|it| it.is_for(puzzle, part)).filter(is_ours).collect()
    }

    /// The answer that earned the star, if the record has it.
    pub fn star(&self, puzzle: Puzzle, part: Part) -> Option<&str> {
        let right = self.entries(puzzle, part).into_iter().rfind(|it| it.verdict == Right);
        right.map(|entry| entry.answer.as_str())
    }

    pub fn forget_stars(&mut self, puzzle: Puzzle) {
        for part in Part::BOTH {
            self.entries.retain(|it| !(it.is_for(puzzle, part) && it.verdict == Right));
        }
    }

    /// Adds an entry. It replaces what `all --record` has stored for the same answer or, if it comes
    /// from `all --record` itself, for the same input. The site's verdicts stay.
    pub fn add(
        &mut self,
        puzzle: Puzzle,
        part: Part,
        input: Option<Fingerprint>,
        answer: &str,
        verdict: Verdict,
    ) {
        let new = Entry::new(puzzle, part, input, answer, verdict);
        let is_replaced = |old: &Entry| match (old.verdict, new.verdict) {
            (Unconfirmed, Unconfirmed) => old.input == new.input,
            (Unconfirmed, _) => meaning(&old.answer) == new.answer,
            _ => false,
        };
        self.entries.retain(|old| !(old.is_for(puzzle, part) && is_replaced(old)));
        self.entries.push(new);
    }
}
