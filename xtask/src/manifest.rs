//! Reading the settings in a `Cargo.toml`, and adding a year to the workspace's.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_core::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

/// The `[SECTION.metadata.aoc]` table of a manifest, if there is one.
pub fn settings(manifest: &Path, section: &str) -> Result<Option<Fields>> {
    let unreadable = || format!("cannot read {}", manifest.display());
    let text = fs::read_to_string(manifest).with_context(unreadable)?;
    let all: toml::Value = toml::from_str(&text).with_context(unreadable)?;
    let table = [section, "metadata", "aoc"].iter().try_fold(&all, |table, key| table.get(key));
    table.map(|table| table.clone().try_into().map(Fields)).transpose().with_context(unreadable)
}

/// The root `manifest` with the pattern `days` among its members. No other byte of it changes.
pub fn with_members(manifest: &str, days: &str) -> Result<String> {
    let mut text = manifest.to_owned();
    for key in ["members", "default-members"] {
        let all = DeValue::Table(DeTable::parse(&text)?.into_inner());
        let Some(list) = all.get("workspace").and_then(|it| it.get_ref().get(key)) else {
            continue;
        };
        let members = list.get_ref().as_array().with_context(|| format!("cannot read `{key}`"))?;
        if members.iter().all(|member| member.get_ref().as_str() != Some(days)) {
            let first = (list.span().start + 1, "");
            let (place, comma) = members.last().map_or(first, |last| (last.span().end, ", "));
            text.insert_str(place, &format!("{comma}\"{days}\""));
        }
    }
    Ok(text)
}

/// A TOML table that is read key by key, as a derive macro would slow the first build.
pub struct Fields(pub toml::Table);

impl Fields {
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<T> {
        self.optional(key)?.with_context(|| format!("`{key}` is missing"))
    }

    pub fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        let value = self.0.remove(key).map(toml::Value::try_into);
        value.transpose().with_context(|| format!("cannot read `{key}`"))
    }

    /// Returns what was `read`, or fails if a key is left over, as that one may be misspelt.
    pub fn finish<T>(self, read: T) -> Result<T> {
        let Some(key) = self.0.keys().next() else { return Ok(read) };
        bail!("unknown key `{key}`")
    }
}
