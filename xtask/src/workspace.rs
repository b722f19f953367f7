//! The workspace's settings, and where a day's files are.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::internal::{check_links, input_path};
use itertools::Itertools;

use crate::fields::Fields;
use crate::files;

pub struct Workspace {
    pub year: i16,
    pub contact: String,
    /// The folder that the user is in.
    pub start: PathBuf,
}

impl Workspace {
    /// Moves to the workspace's root, from which all other paths start.
    pub fn enter() -> Result<Self> {
        let start = env::current_dir()?;
        for folder in start.ancestors() {
            let Some(settings) = settings(&folder.join("Cargo.toml"), "workspace")? else {
                continue;
            };
            let (year, contact) = year_and_contact(settings.try_into()?)
                .context("cannot read [workspace.metadata.aoc]")?;
            ensure!((2015..9999).contains(&year), "Cargo.toml: there is no event in {year}");
            env::set_current_dir(folder)?;
            return Ok(Self { year, contact, start });
        }
        bail!("no Cargo.toml here or above has a [workspace.metadata.aoc] table with the year")
    }
}

fn year_and_contact(settings: toml::Table) -> Result<(i16, String)> {
    let mut fields = Fields(settings);
    let known = (fields.take("year")?, fields.optional("contact")?.unwrap_or_default());
    fields.finish(known)
}

/// The `[SECTION.metadata.aoc]` table of a manifest, if there is one.
fn settings(manifest: &Path, section: &str) -> Result<Option<toml::Value>> {
    let Some(text) = files::read(manifest)? else { return Ok(None) };
    let all: toml::Value =
        toml::from_str(&text).with_context(|| format!("cannot read {}", manifest.display()))?;
    Ok([section, "metadata", "aoc"].iter().try_fold(&all, |table, key| table.get(key)).cloned())
}

/// A day's number. It displays as the name of its crate.
#[derive(Clone, Copy, PartialEq)]
pub struct Day(pub u8);

impl Day {
    /// The days that have a crate.
    pub fn all() -> Vec<Self> {
        (1..=99).map(Self).filter(|day| day.has_crate()).collect()
    }

    pub fn has_crate(self) -> bool {
        self.file("Cargo.toml").is_file()
    }

    /// A file in the day's crate.
    pub fn file(self, name: &str) -> PathBuf {
        format!("{self}/{name}").into()
    }

    pub fn input(self) -> PathBuf {
        input_path(&self.to_string())
    }

    /// An empty file or a broken link counts, so that it is reported rather than passed over.
    pub fn has_input(self) -> bool {
        self.input().exists() || check_links(&self.input()).is_err()
    }

    pub fn puzzle(self) -> PathBuf {
        self.input().with_extension("md")
    }

    pub fn guessed_example(self) -> PathBuf {
        self.input().with_extension("example.txt")
    }

    /// The text files in one of the crate's folders whose names start with `prefix`, in order.
    pub fn texts(self, folder: &str, prefix: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.file(folder)).into_iter().flatten().flatten();
        let is_wanted = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with(prefix) && name.ends_with(".txt")
        };
        let paths = entries.map(|entry| entry.path()).filter(is_wanted);
        paths.sorted_by_key(|path| path.with_extension("")).collect()
    }

    /// Whether each line of the day's input starts with a label that counts from 1.
    pub fn has_numbered_lines(self) -> Result<bool> {
        let settings = settings(&self.file("Cargo.toml"), "package")?;
        let flag = settings.and_then(|settings| settings.get("numbered-lines").cloned());
        let flag = flag.map_or(Ok(false), toml::Value::try_into);
        flag.with_context(|| format!("cannot read numbered-lines in {self}/Cargo.toml"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day{:02}", self.0)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_prefix("day").unwrap_or(text);
        number.parse().map(Self).map_err(|_| "expected a day's number, such as 5")
    }
}
