//! Starting cargo, and reading what it says.

use std::env;
use std::io::BufReader;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand};

use crate::process;
use crate::workspace::Workspace;

/// Cargo's exit status when a build fails.
const FAILED: i32 = 101;

/// Cargo with no arguments yet. It starts where the user is, as a relative `CARGO_TARGET_DIR` does.
pub fn bare(workspace: &Workspace) -> Command {
    let mut cargo = process::command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&workspace.users_folder);
    cargo
}

/// A quiet cargo with these `args`, for the package or the workspace in `folder`.
pub fn command(workspace: &Workspace, folder: impl AsRef<Path>, args: &[&str]) -> Result<Command> {
    let manifest = path::absolute(folder.as_ref().join("Cargo.toml"))?;
    let mut cargo = bare(workspace);
    cargo.args(args).args(["--quiet", "--manifest-path"]).arg(manifest);
    Ok(cargo)
}

/// Runs `cargo`, and returns its standard output. If it fails, the error holds what it said.
pub fn output(mut cargo: Command) -> Result<String> {
    let output = cargo.output().context("cannot start cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(String::from_utf8(output.stdout)?)
}

/// Its `packages` are the workspace's members alone.
pub fn metadata(workspace: &Workspace) -> Result<Metadata> {
    let cargo = command(workspace, ".", &["metadata", "--no-deps", "--format-version=1"])?;
    Ok(MetadataCommand::parse(output(cargo).context("cargo cannot read the workspace")?)?)
}

/// Runs a build, hands each of its messages to `read` as it comes, and says whether all has
/// compiled. Cargo's own errors go straight to the user.
pub fn build(mut cargo: Command, mut read: impl FnMut(Message)) -> Result<bool> {
    cargo.stdout(Stdio::piped()).stderr(Stdio::inherit());
    let mut child = cargo.spawn().context("cannot start cargo")?;
    let stdout = child.stdout.take().context("cannot read cargo's messages")?;
    for message in Message::parse_stream(BufReader::new(stdout)) {
        read(message?);
    }
    let status = child.wait()?;
    match status.code() {
        Some(0) => Ok(true),
        Some(FAILED) => Ok(false),
        _ => bail!("the build was interrupted ({status})"),
    }
}

/// Runs a build of one program, and returns where that is, or `None` if it does not compile.
pub fn build_program(mut cargo: Command) -> Result<Option<PathBuf>> {
    cargo.arg("--message-format=json-render-diagnostics");
    let mut program = None;
    build(cargo, |message| {
        if let Message::CompilerArtifact(Artifact { executable: Some(path), .. }) = message {
            program = Some(path.into());
        }
    })?;
    Ok(program)
}
