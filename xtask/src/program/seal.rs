//! Telling whether a build is of the present sources.
//!
//! Cargo goes by file dates. So it keeps the build of another checkout that shares the target folder,
//! or of a file that an older one has replaced. A seal ties each crate that we have seen built to the
//! content of its sources.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

/// Seals the local crates that cargo has just built for a `program`, as its `messages` tell. Returns
/// the packages that cargo did not build again, and whose seal does not match.
pub fn doubtful<'a>(program: &Path, messages: &'a [Value]) -> Result<Vec<&'a str>> {
    let folder = |built: &Value| path(&built["manifest_path"]).with_file_name("");
    let is_stray = |file: &Path| !local_crates(messages).any(|it| file.starts_with(folder(it)));
    let (sources, mut doubtful) = (sources(program)?, Vec::new());
    for built in local_crates(messages) {
        let mut hasher = DefaultHasher::new();
        // A file outside every crate's folder may belong to any of them.
        for source in sources.iter().filter(|it| it.starts_with(folder(built)) || is_stray(it)) {
            fs::read(source).ok().hash(&mut hasher);
        }
        let output = built["filenames"].as_array().and_then(|names| names.last());
        let output = path(output.context("cargo has named no file")?);
        output.metadata()?.modified()?.hash(&mut hasher);
        let (file, seal) = (format!("{}.seal", output.display()), hasher.finish().to_string());
        // A build script may read files that cargo does not list.
        let is_script = built["target"]["kind"][0] == "custom-build";
        if built["fresh"] == false {
            fs::write(&file, seal).with_context(|| format!("cannot write {file}"))?;
        } else if is_script || fs::read_to_string(file).ok() != Some(seal) {
            doubtful.extend(built["package_id"].as_str());
        }
    }
    Ok(doubtful)
}

/// The user's packages that cargo did not build again. A stale one may be why a build has failed.
pub fn kept(messages: &[Value]) -> Vec<&str> {
    let is_kept = |it: &&Value| it["fresh"] == true && it["target"]["name"] != "aoc_common";
    local_crates(messages).filter(is_kept).filter_map(|it| it["package_id"].as_str()).collect()
}

fn local_crates(messages: &[Value]) -> impl Iterator<Item = &Value> {
    let is_local = |it: &Value| it["package_id"].as_str().is_some_and(|id| id.starts_with("path+"));
    messages.iter().filter(move |it| it["reason"] == "compiler-artifact" && is_local(it))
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
