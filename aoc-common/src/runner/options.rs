//! The arguments of a day's program.

use std::path::PathBuf;

use clap::{Command, arg, value_parser};

use super::Part;

pub(super) struct Options {
    pub file: Option<PathBuf>,
    pub example: bool,
    pub part: Option<Part>,
    pub json: bool,
    pub time: bool,
    pub explain: bool,
}

impl Options {
    /// Exits after `--help` or `--version`, and with status 2 on a wrong call.
    pub fn from_args(name: &'static str, version: &'static str, title: &'static str) -> Self {
        let file_help = format!(
            "The input, or `-` for standard input\n\
             [default: a file redirected to standard input, else inputs/{name}.txt, else the example]"
        );
        let matches = Command::new(name)
            .version(version)
            .about(title)
            .arg(arg!([FILE]).help(file_help).value_parser(value_parser!(PathBuf)))
            .arg(arg!(--example "Answer the worked example").conflicts_with("FILE"))
            .arg(arg!(--part <PART> "Answer one part only").value_parser(["1", "2"]))
            .arg(arg!(--json "Print one JSON object, on the last line"))
            .arg(arg!(--time "Say how long each step took"))
            .arg(arg!(--explain "Show the working behind the answers"))
            .get_matches();
        let part = |number: &String| if number == "1" { Part::One } else { Part::Two };
        Self {
            file: matches.get_one("FILE").cloned(),
            example: matches.get_flag("example"),
            part: matches.get_one("part").map(part),
            json: matches.get_flag("json"),
            time: matches.get_flag("time"),
            explain: matches.get_flag("explain"),
        }
    }
}
