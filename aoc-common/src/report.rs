//! The outcome of a day's run, as `--json` writes it and xtask reads it.

use std::time::Duration;

use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use crate::answer::{drawn_letters, meaning, without_margins};
use crate::table::JsonTable;
use crate::{Part, Table};

#[derive(Default)]
pub struct Report {
    pub day: Option<u8>,
    pub title: String,
    /// The file's path, `<stdin>` or `example`.
    pub source: String,
    /// Whether the input is a worked example, be it embedded or in a file.
    pub is_example: bool,
    pub parse_time: Duration,
    /// One for each part, or for each of its examples.
    pub parts: Vec<PartReport>,
    /// The working as text, which only xtask asks for.
    pub table: Option<String>,
}

pub struct PartReport {
    pub part: Part,
    pub outcome: Outcome,
    pub time: Duration,
    /// The answer that the puzzle gives for this example, if the day states it.
    pub published: Option<String>,
    pub(crate) working: Option<Table>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Solved(String),
    Failed(String),
    NotWritten,
    /// The day has no such part, or the part has no example.
    Absent,
}

impl Report {
    /// The last report in a day's output, which may hold the day's own prints too.
    pub fn read(stdout: &str) -> Option<Self> {
        stdout.lines().rev().find_map(|line| Self::from_json(&serde_json::from_str(line).ok()?))
    }

    fn from_json(json: &Value) -> Option<Self> {
        let parts = json["parts"].as_array()?.iter().map(PartReport::from_json);
        Some(Self {
            day: json["day"].as_u64().and_then(|day| day.try_into().ok()),
            title: text(&json["title"])?,
            source: text(&json["source"])?,
            is_example: json["example"].as_bool()?,
            parse_time: seconds(&json["parse_seconds"])?,
            parts: parts.collect::<Option<_>>()?,
            table: text(&json["table"]),
        })
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("day", &self.day)?;
        json.serialize_entry("example", &self.is_example)?;
        json.serialize_entry("parse_seconds", &self.parse_time.as_secs_f64())?;
        json.serialize_entry("parts", &self.parts)?;
        json.serialize_entry("source", &self.source)?;
        if let Some(table) = &self.table {
            json.serialize_entry("table", table)?;
        }
        json.serialize_entry("title", &self.title)?;
        json.end()
    }
}

impl PartReport {
    pub(crate) fn new(part: Part, outcome: Outcome) -> Self {
        Self { part, outcome, time: Duration::ZERO, published: None, working: None }
    }

    /// Whether the answer is the published one, or `None` if either is missing.
    pub fn is_as_published(&self) -> Option<bool> {
        let Outcome::Solved(answer) = &self.outcome else { return None };
        Some(meaning(answer) == meaning(self.published.as_ref()?))
    }

    /// The error to show if the answer is not the published one.
    pub(crate) fn wrong_answer_message(&self) -> Option<String> {
        let Outcome::Solved(answer) = &self.outcome else { return None };
        let published = self.published.as_ref()?;
        if meaning(answer) == meaning(published) {
            return None;
        }
        let (part, answer) = (self.part, without_margins(answer));
        let published = without_margins(published);
        if answer.contains('\n') || published.contains('\n') {
            Some(format!("part {part} gives\n{answer}\nbut the published answer is\n{published}"))
        } else {
            Some(format!("part {part} gives {answer}, but the published answer is {published}"))
        }
    }

    fn from_json(json: &Value) -> Option<Self> {
        let outcome = match json["status"].as_str()? {
            "solved" => Outcome::Solved(text(&json["answer"])?),
            "failed" => Outcome::Failed(text(&json["error"])?),
            "not written" => Outcome::NotWritten,
            _ => Outcome::Absent,
        };
        let (time, published) = (seconds(&json["seconds"])?, text(&json["published"]));
        let part = json["part"].to_string().parse().ok()?;
        Some(Self { time, published, ..Self::new(part, outcome) })
    }
}

impl Serialize for PartReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, answer, error) = match &self.outcome {
            Outcome::Solved(answer) => ("solved", Some(answer), None),
            Outcome::Failed(error) => ("failed", None, Some(error)),
            Outcome::NotWritten => ("not written", None, None),
            Outcome::Absent => ("absent", None, None),
        };
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("answer", &answer)?;
        json.serialize_entry("error", &error)?;
        json.serialize_entry("letters", &answer.and_then(|answer| drawn_letters(answer)))?;
        json.serialize_entry("part", &(self.part as u8))?;
        if let Some(published) = &self.published {
            json.serialize_entry("published", published)?;
            json.serialize_entry("as_published", &self.is_as_published())?;
        }
        json.serialize_entry("seconds", &self.time.as_secs_f64())?;
        json.serialize_entry("status", status)?;
        if let Some(table) = &self.working {
            json.serialize_entry("working", &JsonTable(table))?;
        }
        json.end()
    }
}

fn text(json: &Value) -> Option<String> {
    json.as_str().map(str::to_owned)
}

fn seconds(json: &Value) -> Option<Duration> {
    Duration::try_from_secs_f64(json.as_f64()?).ok()
}
