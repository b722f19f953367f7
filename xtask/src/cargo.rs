//! Starting cargo, and reading what it says in JSON.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process;
use crate::workspace::Workspace;

/// A quiet cargo with these `args`, for the package or the workspace in `folder`.
pub fn command(workspace: &Workspace, folder: impl AsRef<Path>, args: &[&str]) -> Result<Command> {
    let manifest = path::absolute(folder.as_ref().join("Cargo.toml"))?;
    let mut cargo = process::command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(args).args(["--quiet", "--manifest-path"]).arg(manifest);
    // A relative `CARGO_TARGET_DIR` starts from where the user is.
    cargo.current_dir(&workspace.users_folder);
    Ok(cargo)
}

/// Runs `cargo`, and returns its standard output. If it fails, the error holds what it said.
pub fn output(mut cargo: Command) -> Result<Vec<u8>> {
    let output = cargo.output().context("cannot start cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(output.stdout)
}

/// Runs a build, hands each of its JSON messages to `read` as it comes, and says whether the build
/// succeeded. Cargo's own errors go straight to the user.
pub fn build(mut cargo: Command, mut read: impl FnMut(&Value)) -> Result<bool> {
    cargo.stdout(Stdio::piped()).stderr(Stdio::inherit());
    let mut child = cargo.spawn().context("cannot start cargo")?;
    let stdout = child.stdout.take().context("cannot read cargo's messages")?;
    for line in BufReader::new(stdout).split(b'\n') {
        // A procedural macro may print lines of its own.
        if let Ok(message) = serde_json::from_slice(&line?) {
            read(&message);
        }
    }
    Ok(child.wait()?.success())
}

/// Runs a build of one program, and returns where that is, or `None` if it does not compile.
pub fn build_program(mut cargo: Command) -> Result<Option<PathBuf>> {
    cargo.arg("--message-format=json-render-diagnostics");
    let mut program = None;
    build(cargo, |message| {
        if let Some(path) = message["executable"].as_str() {
            program = Some(path.into());
        }
    })?;
    Ok(program)
}

/// What `cargo metadata` says of a workspace.
pub struct Metadata {
    pub root: PathBuf,
    pub target_folder: PathBuf,
    /// Where cargo keeps the crates that it has compiled. By default, that is the target folder.
    pub build_folder: PathBuf,
    pub members: Vec<Package>,
}

#[derive(Clone)]
pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// The names of all its programs.
    pub programs: Vec<String>,
    /// The name of the program whose source is `src/main.rs`.
    pub main_program: Option<String>,
    /// The entries of `[dependencies]` and `[build-dependencies]`.
    pub dependencies: Vec<Value>,
    /// The `[features]` table.
    pub features: Value,
}

impl Metadata {
    /// Of the workspace that `folder` belongs to.
    pub fn read(workspace: &Workspace, folder: impl AsRef<Path>) -> Result<Self> {
        let cargo = command(workspace, folder, &["metadata", "--no-deps", "--format-version=1"])?;
        let json = output(cargo).context("cargo cannot read the workspace")?;
        let json: Value = serde_json::from_slice(&json)?;
        let target_folder = &json["target_directory"];
        Ok(Self {
            root: path_in(&json["workspace_root"]),
            target_folder: path_in(target_folder),
            build_folder: path_in(json.get("build_directory").unwrap_or(target_folder)),
            members: list_in(&json["packages"]).map(Package::from_json).collect(),
        })
    }
}

impl Package {
    fn from_json(json: &Value) -> Self {
        let programs = || list_in(&json["targets"]).filter(|target| target["kind"][0] == "bin");
        let main = programs().find(|target| path_in(&target["src_path"]).ends_with("src/main.rs"));
        let name = |json: &Value| text_in(&json["name"]).to_owned();
        let dependencies = list_in(&json["dependencies"]).filter(|entry| entry["kind"] != "dev");
        Self {
            name: name(json),
            folder: folder_of_package(json),
            programs: programs().map(name).collect(),
            main_program: main.map(name),
            dependencies: dependencies.cloned().collect(),
            features: json["features"].clone(),
        }
    }
}

/// The folder of the package that a message, or an entry of `cargo metadata`, is about.
pub fn folder_of_package(json: &Value) -> PathBuf {
    let mut folder = path_in(&json["manifest_path"]);
    folder.pop();
    folder
}

pub fn text_in(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}

fn path_in(json: &Value) -> PathBuf {
    text_in(json).into()
}

fn list_in(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}
