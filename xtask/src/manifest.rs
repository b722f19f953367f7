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
    let Some(table) = table else { return Ok(None) };
    Ok(Some(Fields(table.clone().try_into().with_context(unreadable)?)))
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
            match members.last().map(|last| last.span().end) {
                Some(after_last) => text.insert_str(after_last, &format!(", \"{days}\"")),
                None => text.insert_str(list.span().start + "[".len(), &format!("\"{days}\"")),
            }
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

    /// Fails if a key is left over, as that one may be misspelt.
    pub fn check_all_taken(self) -> Result<()> {
        let Some(key) = self.0.keys().next() else { return Ok(()) };
        bail!("unknown key `{key}`")
    }
}
