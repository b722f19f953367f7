//! Reading a TOML table key by key, as a derive macro would slow the first build.

use anyhow::{Context, Result, bail};
use serde_core::de::DeserializeOwned;

pub struct Fields(pub toml::Table);

impl Fields {
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<T> {
        self.optional(key)?.with_context(|| format!("`{key}` is missing"))
    }

    pub fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        let value = self.0.remove(key).map(toml::Value::try_into);
        value.transpose().with_context(|| format!("cannot read `{key}`"))
    }

    /// Passes on what was `read`, unless a key is left, which is misspelt or would be lost.
    pub fn finish<T>(self, read: T) -> Result<T> {
        match self.0.keys().next() {
            Some(key) => bail!("unknown key `{key}`"),
            None => Ok(read),
        }
    }
}
