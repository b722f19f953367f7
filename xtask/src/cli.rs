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

const TODAY: &str = "The day's number [default: today's, during the event]";

/// Reads the command line, and calls `run` with the task. That returns whether the task went well.
pub fn main(run: fn(&Workspace, &str, &ArgMatches) -> Result<bool>) -> ExitCode {
    let went_well = match command().try_get_matches() {
        Ok(matches) => {
            let (task, args) = matches.subcommand().expect("a task is required");
            let workspace = Workspace::enter(args.get_one("year").copied());
            workspace.and_then(|workspace| run(&workspace, task, args))
        }
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => {
            say!("{}", help.to_string().trim_end());
            Ok(true)
        }
    };
    match went_well.and_then(|went_well| output::check_printed().map(|()| went_well)) {
        Ok(went_well) => ExitCode::from(u8::from(!went_well)),
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn command() -> Command {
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
        .arg(day(TODAY))
        .arg(arg!(--download "Download its input and puzzle too"))
        .arg(wait().requires("download"))
}

fn download() -> Command {
    Command::new("download")
        .about("Save a day's input and puzzle under inputs/")
        .arg(day(TODAY))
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
        .arg(arg!(--wait "Count down to the end of a lock-out, then send"))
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
