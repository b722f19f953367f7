//! What the site has said, kept in `inputs/record.toml`.
//!
//! The site judges an answer by the input that it gave to the token's account. So a verdict is filed
//! under that input, whatever lies on disk.

use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::meaning;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::entry::Verdict::{Right, Unconfirmed};
use super::entry::{Entry, Verdict};
use super::files;
use super::input::{Fingerprint, Input};
use crate::puzzle::Puzzle;

const PATH: &str = "inputs/record.toml";
/// Version 2 has no `token`, and version 1 no `[[input]]` at all.
const VERSION: u32 = 3;

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Record {
    version: u32,
    /// When the site will next take an answer, to any puzzle.
    #[serde(default, with = "humantime_serde")]
    pub locked_until: Option<SystemTime>,
    /// If a puzzle has several, the last is this account's, and the others are set aside.
    #[serde(default, rename = "input", skip_serializing_if = "Vec::is_empty")]
    inputs: Vec<SitesInput>,
    #[serde(default, rename = "entry", skip_serializing_if = "Vec::is_empty")]
    entries: Vec<Entry>,
    #[serde(skip)]
    lock: Option<File>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SitesInput {
    year: i16,
    day: u8,
    fingerprint: Fingerprint,
    /// The token that has last fetched it.
    token: Option<Fingerprint>,
}

/// What the record knows of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// It is the input that the site gave.
    Site,
    /// The site gave another: this one is damaged, edited, or of another puzzle or account.
    Other,
    /// The site has not been asked yet.
    NotKnown,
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

    fn inputs_of(&self, puzzle: Puzzle) -> impl Iterator<Item = &SitesInput> {
        self.inputs.iter().filter(move |it| (it.year, it.day) == (puzzle.year, puzzle.day))
    }

    /// The input that the site gave for this puzzle, if it has been asked.
    fn sites_input(&self, puzzle: Puzzle) -> Option<&Fingerprint> {
        self.inputs_of(puzzle).last().map(|input| &input.fingerprint)
    }

    pub fn is_fetched_with(&self, puzzle: Puzzle, token: &Fingerprint) -> bool {
        self.inputs_of(puzzle).last().is_some_and(|input| input.token.as_ref() == Some(token))
    }

    pub fn origin(&self, puzzle: Puzzle, input: &Input) -> Origin {
        match self.sites_input(puzzle) {
            Some(sites) if input.matches(sites) => Origin::Site,
            Some(_) => Origin::Other,
            None => Origin::NotKnown,
        }
    }

    /// Whether the site has given another `input` before. In version 1, only the stars tell.
    pub fn has_other_input_than(&self, puzzle: Puzzle, input: &Input) -> bool {
        let has_star =
            |saved| self.entries(puzzle, Part::One, saved).iter().any(|it| it.verdict == Right);
        self.origin(puzzle, input) == Origin::Other || (has_star(None) && !has_star(Some(input)))
    }

    /// Notes the `input` that the site has given for a `token`. Another account's input stays in the
    /// list, so that its verdicts count again if that account returns.
    pub fn set_sites_input(&mut self, puzzle: Puzzle, input: &Input, token: Fingerprint) {
        // An entry of an older version gets the exact fingerprint.
        let filed_under = self.entries.iter_mut().flat_map(|entry| &mut entry.input);
        for fingerprint in filed_under.filter(|it| input.matches(it)) {
            *fingerprint = input.fingerprint.clone();
        }
        let Puzzle { year, day, .. } = puzzle;
        self.inputs
            .retain(|it| (it.year, it.day) != (year, day) || !input.matches(&it.fingerprint));
        let fingerprint = input.fingerprint.clone();
        self.inputs.push(SitesInput { year, day, fingerprint, token: Some(token) });
    }

    /// The entries that count for a part's answer to a `saved` input or, with none, to the site's.
    pub fn entries(&self, puzzle: Puzzle, part: Part, saved: Option<&Input>) -> Vec<&Entry> {
        let origin = saved.map_or(Origin::Site, |saved| self.origin(puzzle, saved));
        let is_this_input = |input: &Fingerprint| match saved {
            Some(saved) => saved.matches(input),
            None => self.sites_input(puzzle) == Some(input),
        };
        let counts = |entry: &&Entry| match &entry.input {
            Some(input) if is_this_input(input) => true,
            // It is about the site's input and this is another, or about an account that is set aside.
            Some(input) if self.inputs_of(puzzle).any(|it| it.fingerprint == *input) => false,
            // Whatever an older version filed a verdict under, the site has judged by its own input.
            Some(_) => origin == Origin::Site && entry.verdict != Unconfirmed,
            None => origin != Origin::Other,
        };
        self.entries.iter().filter(|entry| entry.is_for(puzzle, part)).filter(counts).collect()
    }

    /// The answer that earned the star, if the record has it.
    pub fn star(&self, puzzle: Puzzle, part: Part) -> Option<&str> {
        let right = self.entries(puzzle, part, None).into_iter().rfind(|it| it.verdict == Right);
        right.map(|entry| entry.answer.as_str())
    }

    /// Forgets a part's stars, but for those of an account that is set aside.
    pub fn forget_star(&mut self, puzzle: Puzzle, part: Part) {
        let ours = self.entries(puzzle, part, None).into_iter().cloned().collect_vec();
        self.entries.retain(|entry| entry.verdict != Right || !ours.contains(entry));
    }

    /// Adds the site's verdict, in place of what `all --record` has stored for the same answer.
    pub fn add_verdict(&mut self, puzzle: Puzzle, part: Part, answer: &str, verdict: Verdict) {
        self.forget_unconfirmed(puzzle, part, |old| meaning(&old.answer) == answer);
        let input = self.sites_input(puzzle).cloned();
        self.entries.push(Entry::new(puzzle, part, input, answer, verdict));
    }

    /// Adds an answer from `all --record`, in place of what that has stored for the same input.
    pub fn add_unconfirmed(&mut self, puzzle: Puzzle, part: Part, input: &Input, answer: &str) {
        self.forget_unconfirmed(puzzle, part, |old| old.input.iter().any(|it| input.matches(it)));
        let input = Some(input.fingerprint.clone());
        self.entries.push(Entry::new(puzzle, part, input, answer, Unconfirmed));
    }

    fn forget_unconfirmed(&mut self, puzzle: Puzzle, part: Part, which: impl Fn(&Entry) -> bool) {
        self.entries
            .retain(|it| !(it.is_for(puzzle, part) && it.verdict == Unconfirmed && which(it)));
    }
}
