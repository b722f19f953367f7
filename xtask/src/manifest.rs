//! Reading the settings in the root `Cargo.toml`, and adding a year to it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

/// The `[workspace.metadata.aoc]` table of a manifest, if there is one.
pub fn settings<T: DeserializeOwned>(manifest: &Path) -> Result<Option<T>> {
    let unreadable = || format!("cannot read {}", manifest.display());
    let text = fs::read_to_string(manifest).with_context(unreadable)?;
    let all: toml::Value = toml::from_str(&text).with_context(unreadable)?;
    let table = ["workspace", "metadata", "aoc"].iter().try_fold(&all, |table, key| table.get(key));
    let settings = table.cloned().map(toml::Value::try_into).transpose();
    settings
        .with_context(|| format!("cannot use [workspace.metadata.aoc] in {}", manifest.display()))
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
