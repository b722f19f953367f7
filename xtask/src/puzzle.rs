//! A day of a year, and every name and path that follows from the two.

use std::fmt;
use std::path::PathBuf;

use aoc_common::Part;
use aoc_common::internal::{input_path, is_there};

/// It displays as the folder of its crate: `day05`, or `2025/day05`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub year: i16,
    pub day: u8,
    /// The days of the root's `top-level-year` are at the top level. Any other year has a folder.
    pub is_top_level: bool,
}

impl Puzzle {
    /// `day05`, in any year.
    pub fn name(self) -> String {
        format!("day{:02}", self.day)
    }

    /// `day05`, or `y2025-day05`.
    pub fn package(self) -> String {
        if self.is_top_level { self.name() } else { format!("y{}-{}", self.year, self.name()) }
    }

    /// The pattern that makes every day of this year a member of the workspace.
    pub fn members_pattern(self) -> String {
        self.to_string().replace(&self.name(), "day[0-9][0-9]")
    }

    pub fn has_crate(self) -> bool {
        self.file("Cargo.toml").is_file()
    }

    /// A file in the day's crate.
    pub fn file(self, name: &str) -> PathBuf {
        format!("{self}/{name}").into()
    }

    pub fn input(self) -> PathBuf {
        input_path(&self.package())
    }

    pub fn has_input(self) -> bool {
        is_there(&self.input())
    }

    /// Where the puzzle's text is saved.
    pub fn markdown(self) -> PathBuf {
        self.input().with_extension("md")
    }

    /// Where the first code block of a part is saved, as a guess at its example.
    pub fn guessed_example(self, part: Part) -> PathBuf {
        self.input().with_extension(["example.txt", "example2.txt"][part.index()])
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_top_level {
            write!(f, "{}/", self.year)?;
        }
        f.write_str(&self.name())
    }
}

pub fn parse_day(text: &str) -> Result<u8, &'static str> {
    text.strip_prefix("day").unwrap_or(text).parse().or(Err("expected a day's number, such as 5"))
}

pub fn parse_year(text: &str) -> Result<i16, &'static str> {
    let year = text.parse().ok().filter(|year| text.len() == 4 && (2015..9999).contains(year));
    year.ok_or("expected a year from 2015 on, such as 2025")
}
