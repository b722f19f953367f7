//! The command line. All of it is here, so that help and usage errors need no network stack.

use std::env;
use std::ffi::OsString;
use std::path::{Component, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use aoc_common::Part;
use clap::{Args, Parser, Subcommand};

use crate::output;
use crate::puzzle::{parse_day, parse_year};
use crate::workspace::Workspace;

/// Adds a day, talks to the site, and checks answers
#[derive(Parser)]
#[command(name = "xtask", bin_name = "cargo xtask", version)]
pub struct CommandLine {
    /// The year [default: the folder's or the root's, or today's]
    #[arg(long, global = true, value_parser = parse_year)]
    year: Option<i16>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    /// Create a day's crate
    New(New),
    /// Run a day with `cargo run`
    Run(ForCargo),
    /// Test a day with `cargo test`
    Test(ForCargo),
    /// Save a day's input and puzzle under inputs/
    Download(Download),
    /// Send an answer, unless it is known to be wrong
    Submit(Submit),
    /// Run every day, and check its answers against the record
    All(All),
    /// Run another solver beside a day, and find the lines on which they differ
    Compare(Compare),
}

#[derive(Args)]
pub struct New {
    /// The days [default: today's, during the event]
    #[arg(value_name = "DAY", value_parser = parse_day)]
    pub days: Vec<u8>,
    /// Download the input and the puzzle too
    #[arg(long)]
    pub download: bool,
    /// Count down to an unlock that is less than a day away, then download
    #[arg(long, requires = "download")]
    pub wait: bool,
}

#[derive(Args)]
pub struct ForCargo {
    /// The day's number [default: the present folder's, or today's], or else cargo's first argument
    #[arg(value_name = "DAY", allow_hyphen_values = true)]
    pub day_or_argument: Option<String>,
    /// More for cargo, such as --release
    #[arg(value_name = "ARGUMENT", allow_hyphen_values = true)]
    pub rest: Vec<OsString>,
    /// For the day's program or its tests
    #[arg(value_name = "ARGUMENT", last = true)]
    pub for_program: Vec<OsString>,
}

#[derive(Args)]
pub struct Download {
    /// The days [default: today's, during the event]
    #[arg(value_name = "DAY", value_parser = parse_day)]
    pub days: Vec<u8>,
    /// Download what inputs/ lacks for every day that has a crate
    #[arg(long, conflicts_with_all = ["days", "force", "wait"])]
    pub missing: bool,
    /// Take the input, the puzzle and the stars afresh, and keep a copy of a file that changes
    #[arg(long)]
    pub force: bool,
    /// Count down to an unlock that is less than a day away, then download
    #[arg(long)]
    pub wait: bool,
}

#[derive(Args)]
pub struct Submit {
    /// The day's number [default: the present folder's, or today's]
    #[arg(value_parser = parse_day)]
    pub day: Option<u8>,
    /// 1 or 2 [default: the first with no star]
    pub part: Option<Part>,
    /// The answer [default: what the day's crate makes of your input]
    #[arg(allow_negative_numbers = true)]
    pub answer: Option<String>,
    /// Send an answer that is only suspect, such as one to an input that you have edited
    #[arg(long)]
    pub force: bool,
    /// Count down to the end of a lock-out, then compute anew and send
    #[arg(long)]
    pub wait: bool,
}

#[derive(Args)]
pub struct All {
    /// The days to run [default: all]
    #[arg(value_name = "DAY", value_parser = parse_day)]
    pub days: Vec<u8>,
    /// How long each part may run
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// Store an answer for a part that has none. Anything else needs the day's name
    #[arg(long)]
    pub record: bool,
    /// Print days, titles and times, with no answers, for a README
    #[arg(long)]
    pub markdown: bool,
}

#[derive(Args)]
pub struct Compare {
    /// The day's number
    #[arg(value_parser = parse_day)]
    pub day: u8,
    /// Compare one part, whose answer is labelled or on the last line
    #[arg(long)]
    pub part: Option<Part>,
    /// Run the solver in a scratch folder, with the input at this path
    #[arg(long = "as", value_name = "PATH", value_parser = parse_relative_path)]
    pub opens: Option<PathBuf>,
    /// Your input [default: the day's, under inputs/]
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// The other solver. It reads standard input, or the file that takes the place of '{}'
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|limit| !limit.is_zero()).ok_or("expected a number of seconds above 0")
}

fn parse_relative_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_anchored =
        matches!(path.components().next(), Some(Component::RootDir | Component::Prefix(_)));
    if is_anchored || path.file_name().is_none() {
        return Err("expected a file's relative path, such as input.txt");
    }
    Ok(path)
}

/// Does a task, and says whether it went well.
type RunTask = fn(&Workspace, Task) -> Result<bool>;

pub fn main(run_task: RunTask) -> ExitCode {
    match obey_command_line(run_task) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn obey_command_line(run_task: RunTask) -> Result<bool> {
    let went_well = match CommandLine::try_parse_from(arguments_with_year_first()) {
        Ok(CommandLine { year, task }) => run_task(&Workspace::enter(year)?, task)?,
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => {
            say!("{}", help.to_string().trim_end());
            true
        }
    };
    output::check_printed()?;
    Ok(went_well)
}

/// Once `run` or `test` has met an argument for cargo, clap takes all the rest for cargo's too. So a
/// `--year` is moved to the front, unless it stands behind a `--`.
fn arguments_with_year_first() -> Vec<OsString> {
    let mut arguments = Vec::from_iter(env::args_os());
    let before_dashes = arguments.iter().take_while(|&word| word != "--").count();
    for place in 1..before_dashes {
        if arguments[place] == "--year" && place + 1 < before_dashes {
            arguments[1..=place + 1].rotate_right(2);
        } else if arguments[place].to_string_lossy().starts_with("--year=") {
            arguments[1..=place].rotate_right(1);
        }
    }
    arguments
}
