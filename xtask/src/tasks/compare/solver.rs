//! Starting the other solver on an input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::process::{self, Run};
use crate::store::files;

pub struct Solver<'a> {
    pub command: Vec<OsString>,
    /// The folder that the user is in.
    pub folder: &'a Path,
    /// The relative path that the solver opens, if it opens one itself.
    pub opens: Option<PathBuf>,
}

impl Solver<'_> {
    pub fn run(&self, input: &Path, limit: Duration) -> Result<Run> {
        let [program, args @ ..] = &self.command[..] else { bail!("no command was given") };
        // Platforms disagree on where a relative path to a program starts.
        let is_path = Path::new(program).components().count() > 1;
        let program = if is_path { self.folder.join(program) } else { program.into() };
        let mut command = process::command(program);
        let scratch;
        command.current_dir(match &self.opens {
            Some(path) => {
                scratch = tempfile::tempdir()?;
                folder_with_input(scratch.path(), path, input)
                    .with_context(|| format!("cannot put the input at {}", path.display()))?
            }
            None => self.folder.to_owned(),
        });
        command.args(args.iter().map(|arg| self.argument(arg, input)));
        if !args.iter().any(|arg| arg == "{}") {
            command.stdin(File::open(input)?);
        }
        process::run(command, limit)
    }

    /// In a scratch folder, an argument that names one of the user's files needs the whole path.
    /// The file that the solver opens is the exception, as it must find our copy.
    fn argument(&self, arg: &OsStr, input: &Path) -> OsString {
        let place = |path: &Path| self.folder.join(path).canonicalize().ok();
        let file = self.folder.join(arg);
        match &self.opens {
            _ if arg == "{}" => input.into(),
            Some(path) if file.is_file() && place(path) != place(&file) => file.into(),
            _ => arg.into(),
        }
    }
}

/// Returns a working folder from which `path` leads to a copy of `input`. The folder is deep
/// enough that no `..` in the path leads out of `scratch`.
fn folder_with_input(scratch: &Path, path: &Path, input: &Path) -> Result<PathBuf> {
    let ups = path.components().filter(|&step| step == Component::ParentDir);
    let folder = ups.fold(scratch.to_owned(), |folder, _| folder.join("solver"));
    let copy = folder.join(path);
    fs::create_dir_all(&folder)?;
    fs::create_dir_all(files::folder_of(&copy))?;
    fs::copy(input, copy)?;
    Ok(folder)
}
