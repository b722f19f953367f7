//! Telling whether a build is of the present sources.
//!
//! Cargo goes by file dates. So it keeps the build of another checkout that shares the target folder,
//! or of a file that an older one has replaced. A seal ties each crate that we have seen built to the
//! content of its sources.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;

/// Seals the local crates that cargo has just built for a `program`, as its `messages` tell. Returns
/// the packages of those that it has kept from before, and that have no seal of the present sources.
pub fn doubtful<'a>(program: &Path, messages: &'a [Value]) -> Result<Vec<&'a str>> {
    let is_local =
        |it: &&Value| it["package_id"].as_str().is_some_and(|id| id.starts_with("path+"));
    let crates = messages.iter().filter(is_local).filter(|it| it["filenames"].is_array());
    let folder = |it: &Value| path(&it["manifest_path"]).with_file_name("");
    let (sources, mut doubtful) = (sources(program)?, Vec::new());
    for built in crates.clone() {
        let mut hasher = DefaultHasher::new();
        for source in &sources {
            // Any crate may have included a file that lies in none.
            let owners = crates.clone().filter(|it| source.starts_with(folder(it))).collect_vec();
            if owners.is_empty() || owners.contains(&built) {
                fs::read(source).ok().hash(&mut hasher);
            }
        }
        let output = built["filenames"].as_array().and_then(|names| names.last());
        let output = path(output.context("cargo has named no file")?);
        output.metadata()?.modified()?.hash(&mut hasher);
        let (file, seal) = (format!("{}.seal", output.display()), hasher.finish().to_string());
        if built["fresh"] == false {
            fs::write(&file, seal).with_context(|| format!("cannot write {file}"))?;
        } else if fs::read_to_string(file).ok() != Some(seal) {
            doubtful.extend(built["package_id"].as_str());
        }
    }
    Ok(doubtful)
}

/// The local files that a `program` is made of, which cargo lists beside it in the syntax of make.
fn sources(program: &Path) -> Result<Vec<PathBuf>> {
    let list =
        fs::read_to_string(program.with_extension("d")).context("cargo has listed no sources")?;
    let list = list.trim_end().replace("\\ ", "\0");
    Ok(list.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect())
}

pub fn path(json: &Value) -> PathBuf {
    json.as_str().unwrap_or_default().into()
}
