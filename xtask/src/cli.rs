//! The command line. All of it is here, so that help and usage errors need no network stack.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use aoc_common::Part;
use clap::{Arg, ArgMatches, Command, arg, value_parser};

use crate::output;
use crate::process::parse_seconds;
use crate::puzzle::{parse_day, parse_year};
use crate::tasks::compare::parse_relative_path;
use crate::workspace::Workspace;

/// Runs the task of this name with its arguments, and says whether it went well.
type RunTask = fn(&Workspace, &str, &ArgMatches) -> Result<bool>;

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
    let went_well = match command().try_get_matches() {
        Ok(matches) => {
            let (task, args) = matches.subcommand().expect("a task is required");
            let workspace = Workspace::enter(args.get_one("year").copied())?;
            run_task(&workspace, task, args)?
        }
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => {
            say!("{}", help.to_string().trim_end());
            true
        }
    };
    output::check_printed()?;
    Ok(went_well)
}

pub fn command() -> Command {
    let year = arg!(--year <YEAR> "The year [default: the folder's or the root's, or today's]");
    Command::new("xtask")
        .bin_name("cargo xtask")
        .about("Adds a day, talks to the site, and checks answers")
        .version(env!("CARGO_PKG_VERSION"))
        .arg(year.value_parser(parse_year).global(true))
        .subcommands([new(), download(), submit(), all(), compare()])
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn new() -> Command {
    Command::new("new")
        .about("Create a day's crate")
        .arg(day("The day's number [default: today's, during the event]"))
        .arg(arg!(--download "Download its input and puzzle too"))
        .arg(wait().requires("download"))
}

fn download() -> Command {
    let missing = arg!(--missing "Download what inputs/ lacks for every day that has a crate");
    Command::new("download")
        .about("Save a day's input and puzzle under inputs/")
        .arg(arg!([DAY]... "The days [default: today's, during the event]").value_parser(parse_day))
        .arg(missing.conflicts_with_all(["DAY", "force", "wait"]))
        .arg(arg!(--force "Ask again for what is on disk, and keep a copy of a file that changes"))
        .arg(wait())
}

fn submit() -> Command {
    let part = arg!([PART] "1 or 2 [default: the first with no star]");
    let answer = arg!([ANSWER] "The answer [default: what the day's crate makes of your input]");
    Command::new("submit")
        .about("Send an answer, unless it is known to be wrong")
        .arg(day("The day's number [default: the present folder's, or today's]"))
        .arg(part.value_parser(value_parser!(Part)))
        .arg(answer.allow_negative_numbers(true))
        .arg(arg!(--force "Send an answer that is only suspect, such as part 1's for part 2"))
        .arg(arg!(--wait "Count down to the end of a lock-out, then compute anew and send"))
}

fn all() -> Command {
    Command::new("all")
        .about("Run every day, and check its answers against the record")
        .arg(arg!([DAY]... "The days to run [default: all]").value_parser(parse_day))
        .arg(timeout("How long each part may run", "60"))
        .arg(arg!(--record "Store these answers as the ones to expect"))
        .arg(arg!(--markdown "Print days, titles and times, with no answers, for a README"))
}

fn compare() -> Command {
    let part = arg!(--part <PART> "Compare one part, whose answer is labelled or on the last line");
    let opens = arg!(--as <PATH> "Run the solver in a scratch folder, with the input at this path");
    let input = arg!(--input <FILE> "Your input [default: the day's, under inputs/]");
    let solver = arg!(<COMMAND>...).last(true).help(
        "The other solver. It reads standard input, or the file that takes the place of '{}'",
    );
    Command::new("compare")
        .about("Run another solver beside a day, and find the lines on which they differ")
        .arg(day("The day's number").required(true))
        .arg(part.value_parser(value_parser!(Part)))
        .arg(opens.value_parser(parse_relative_path))
        .arg(input.value_parser(value_parser!(PathBuf)))
        .arg(timeout("How long each run may take", "5"))
        .arg(solver.value_parser(value_parser!(OsString)))
}

fn day(help: &'static str) -> Arg {
    arg!([DAY]).help(help).value_parser(parse_day)
}

fn timeout(help: &'static str, seconds: &'static str) -> Arg {
    arg!(--timeout <SECONDS>).help(help).default_value(seconds).value_parser(parse_seconds)
}

fn wait() -> Arg {
    arg!(--wait "Count down to an unlock that is less than a day away, then download")
}
