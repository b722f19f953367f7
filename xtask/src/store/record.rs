//! What is known of each answer, kept in `inputs/record.toml`.

use std::cmp::Ordering;
use std::fmt;
use std::fs::File;
use std::path::Path;
use std::time::SystemTime;

use Verdict::*;
use anyhow::{Context, Result, ensure};
use aoc_common::Part;
use aoc_common::internal::meaning;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use toml::{Table, Value};

use super::files;
use crate::manifest::Fields;
use crate::puzzle::Puzzle;

pub const PATH: &str = "inputs/record.toml";
const VERSION: i64 = 1;

/// Keeps any other xtask from changing the record or `years.txt`, until the result is dropped.
pub fn lock() -> Result<File> {
    files::lock("inputs/.record.lock", PATH)
}

#[derive(Default)]
pub struct Record {
    /// When the site will next take an answer.
    pub locked_until: Option<SystemTime>,
    entries: Vec<Entry>,
    lock: Option<File>,
}

pub struct Entry {
    year: i16,
    day: u8,
    part: u8,
    input: Option<Fingerprint>,
    pub answer: String,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
    TooHigh,
    TooLow,
    /// Stored by `all --record`, and never judged by the site.
    Unconfirmed,
}

impl Verdict {
    const ALL: [Self; 5] = [Right, Wrong, TooHigh, TooLow, Unconfirmed];

    /// How the record spells it.
    fn key(self) -> String {
        self.to_string().replace(' ', "-")
    }

    pub fn is_rejection(self) -> bool {
        matches!(self, Wrong | TooHigh | TooLow)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Right => "right",
            Wrong => "wrong",
            TooHigh => "too high",
            TooLow => "too low",
            Unconfirmed => "unconfirmed",
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Hashes the text as loaded, so that another encoding or other line ends make no new input.
    pub fn of(input: &Path) -> Result<Self> {
        let text = aoc_common::load(input).with_context(|| input.display().to_string())?;
        Ok(Self(format!("{:02x}", Sha256::digest(text.trim_end()).iter().format(""))))
    }
}

/// The question that an answer is for. It has no input if a typed answer came with none on disk.
#[derive(Clone)]
pub struct Question {
    pub puzzle: Puzzle,
    pub part: Part,
    pub input: Option<Fingerprint>,
}

impl Entry {
    fn from_toml(table: Table) -> Result<Self> {
        let mut fields = Fields(table);
        let key: String = fields.take("verdict")?;
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.key() == key);
        let entry = Self {
            year: fields.take("year")?,
            day: fields.take("day")?,
            part: fields.take("part")?,
            input: fields.optional("input")?.map(Fingerprint),
            answer: fields.take("answer")?,
            verdict: verdict.with_context(|| format!("unknown verdict {key:?}"))?,
        };
        fields.check_all_taken()?;
        Ok(entry)
    }

    fn to_toml(&self) -> String {
        let Self { year, day, part, input, answer, verdict } = self;
        let line = |key: &str, text: &str| format!("{key} = {}\n", Value::from(text));
        format!("\n[[entry]]\nyear = {year}\nday = {day}\npart = {part}\n")
            + &input.as_ref().map(|input| line("input", &input.0)).unwrap_or_default()
            + &line("answer", answer)
            + &line("verdict", &verdict.key())
    }

    /// Whether the site's verdict on this entry shows `answer` to be wrong. The same number with other
    /// zeros in front is another answer.
    pub fn rules_out(&self, answer: &str) -> bool {
        let number = |text: &str| text.parse::<i128>().ok();
        let order = number(answer).zip(number(&self.answer)).map(|(new, old)| new.cmp(&old));
        let is_same = answer == self.answer;
        match self.verdict {
            Wrong => is_same,
            TooHigh => is_same || order.is_some_and(Ordering::is_gt),
            TooLow => is_same || order.is_some_and(Ordering::is_lt),
            Right | Unconfirmed => false,
        }
    }

    fn is_for_part(&self, Question { puzzle, part, .. }: &Question) -> bool {
        (self.year, self.day, self.part) == (puzzle.year, puzzle.day, *part as u8)
            // A record may hold an empty answer. That is no answer, so it must block no real one.
            && !self.answer.trim().is_empty()
    }

    /// Whether this entry is out of date once the same question has this `answer` and `verdict`.
    fn is_replaced_by(&self, answer: &str, verdict: Verdict) -> bool {
        if self.answer == answer {
            return true;
        }
        // The site's verdicts on other answers stay. Only what `all --record` stored is replaced.
        if self.verdict != Unconfirmed {
            return false;
        }
        match verdict {
            Unconfirmed => true,
            // A right answer replaces it too, except for a picture whose letters the user had to
            // read. `all` cannot read them, so it still needs the picture to check the day against.
            Right => !is_unread_picture(&self.answer),
            Wrong | TooHigh | TooLow => false,
        }
    }

    fn is_for(&self, question: &Question) -> bool {
        self.is_for_part(question) && self.input == question.input
    }
}

/// Whether an answer has several lines, which cannot be read as letters.
pub fn is_unread_picture(answer: &str) -> bool {
    meaning(answer).contains('\n')
}

impl Record {
    pub fn read() -> Result<Self> {
        let Some(text) = files::read(Path::new(PATH))? else { return Ok(Self::default()) };
        let damaged = || format!("{PATH} is damaged and was left as it is; repair it or move it");
        let mut fields = Fields(text.parse().with_context(damaged)?);
        let version: i64 = fields.take("version").with_context(damaged)?;
        ensure!(version == VERSION, "{PATH} has version {version}, but this xtask reads {VERSION}");
        Self::from_toml(fields).with_context(damaged)
    }

    fn from_toml(mut fields: Fields) -> Result<Self> {
        let time: Option<String> = fields.optional("locked-until")?;
        let locked_until = time.as_deref().map(humantime::parse_rfc3339).transpose();
        let locked_until = locked_until.context("cannot read `locked-until`")?;
        let tables: Vec<Table> = fields.optional("entry")?.unwrap_or_default();
        let entry = |(table, n)| Entry::from_toml(table).with_context(|| format!("entry {n}"));
        let entries = tables.into_iter().zip(1..).map(entry).try_collect()?;
        fields.check_all_taken()?;
        Ok(Self { locked_until, entries, lock: None })
    }

    /// Reads the record in order to change it. Others who would change it wait until it is dropped.
    pub fn edit() -> Result<Self> {
        Ok(Self { lock: Some(lock()?), ..Self::read()? })
    }

    pub fn save(&self) -> Result<()> {
        debug_assert!(self.lock.is_some(), "only a record from `edit` may be saved");
        let heading = "# Answers and verdicts. `cargo xtask` rewrites this file, without comments.";
        let mut text = format!("{heading}\nversion = {VERSION}\n");
        if let Some(end) = self.locked_until {
            text += &format!("locked-until = \"{}\"\n", humantime::format_rfc3339(end));
        }
        text.extend(self.entries.iter().map(Entry::to_toml));
        files::write(Path::new(PATH), text.as_bytes())
    }

    /// When the site will take an answer again, unless it does so now.
    pub fn end_of_lock_out(&self) -> Option<SystemTime> {
        self.locked_until.filter(|&end| SystemTime::now() < end)
    }

    /// The entries made with the very same input.
    pub fn entries(&self, question: &Question) -> Vec<&Entry> {
        self.entries.iter().filter(|entry| entry.is_for(question)).collect()
    }

    /// The entries that may be for the same input, which includes any case where one is unknown.
    pub fn likely_entries(&self, question: &Question) -> Vec<&Entry> {
        let may_be_same = |entry: &&Entry| {
            entry.input.is_none() || question.input.is_none() || entry.input == question.input
        };
        self.entries.iter().filter(|it| it.is_for_part(question)).filter(may_be_same).collect()
    }

    /// The answer that earned the star, if the record has it.
    pub fn accepted(&self, question: &Question) -> Option<&str> {
        let right = self.likely_entries(question).into_iter().find(|it| it.verdict == Right);
        right.map(|entry| entry.answer.as_str())
    }

    /// Whether the day has a star for some other input, and none for the question's.
    pub fn is_starred_for_another_input(&self, question: &Question) -> bool {
        let Puzzle { year, day, .. } = question.puzzle;
        let stars =
            self.entries.iter().filter(|it| (it.year, it.day, it.verdict) == (year, day, Right));
        let inputs = stars.filter_map(|star| star.input.as_ref()).collect_vec();
        !inputs.is_empty() && question.input.as_ref().is_some_and(|input| !inputs.contains(&input))
    }

    /// The years in which this input has had an answer that the site has not rejected.
    pub fn years_of(&self, input: &Fingerprint) -> Vec<i16> {
        let is_answer =
            |it: &&Entry| it.input.as_ref() == Some(input) && !it.verdict.is_rejection();
        self.entries.iter().filter(is_answer).map(|entry| entry.year).collect()
    }

    /// Adds an answer from a puzzle's page, and says whether it was news. It never overrules a
    /// right answer, as the page may be another account's.
    pub fn add_accepted(&mut self, question: &Question, answer: &str) -> bool {
        let is_news = self.entries(question).iter().all(|it| it.verdict != Right);
        if is_news {
            self.add(question, answer, Right);
        }
        is_news
    }

    /// Adds an entry, and removes those that it makes out of date.
    pub fn add(&mut self, question: &Question, answer: &str, verdict: Verdict) {
        self.entries.retain(|old| !(old.is_for(question) && old.is_replaced_by(answer, verdict)));
        let Question { puzzle: Puzzle { year, day, .. }, part, input } = question.clone();
        let answer = answer.to_owned();
        self.entries.push(Entry { year, day, part: part as u8, input, answer, verdict });
    }
}
