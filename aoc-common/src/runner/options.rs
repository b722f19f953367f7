//! The arguments of a day's program.

use std::path::PathBuf;

use clap::{Command, arg, value_parser};

use crate::Part;
use crate::input::input_path;

pub(super) struct Options {
    pub file: Option<PathBuf>,
    pub example: bool,
    pub part: Option<Part>,
    pub json: bool,
    pub time: bool,
    pub explain: bool,
    /// xtask is the caller. It puts the text of `file` on standard input, and gets JSON with the
    /// working as text, and no notes.
    pub xtask: bool,
    /// Leaves out each example that states no answer to the part, for `submit`.
    pub stated: bool,
    /// Reports the examples and their published answers without solving them, for `submit`.
    pub unsolved: bool,
}

impl Options {
    /// Exits after `--help` or `--version`, and with status 2 on a wrong call.
    pub fn from_args(name: &'static str, version: &'static str, title: &'static str) -> Self {
        let file_help = format!(
            "The input, or `-` for standard input\n\
             [default: text on standard input, else {}, else the example]",
            input_path(name).display()
        );
        let matches = Command::new(name)
            .version(version)
            .about(title)
            .arg(arg!([FILE]).help(file_help).value_parser(value_parser!(PathBuf)))
            .arg(arg!(-e --example "Answer and check the worked example").conflicts_with("FILE"))
            .arg(arg!(-p --part <PART> "Answer only part 1 or 2").value_parser(value_parser!(Part)))
            .arg(arg!(--json "Print one JSON object, on the last line"))
            .arg(arg!(--time "Say how long each step took"))
            .arg(arg!(--explain "Show the working behind the answers"))
            .args([arg!(--xtask), arg!(--stated), arg!(--unsolved)].map(|flag| flag.hide(true)))
            .get_matches();
        Self {
            file: matches.get_one("FILE").cloned(),
            example: matches.get_flag("example"),
            part: matches.get_one("part").copied(),
            json: matches.get_flag("json") || matches.get_flag("xtask"),
            time: matches.get_flag("time"),
            explain: matches.get_flag("explain"),
            xtask: matches.get_flag("xtask"),
            stated: matches.get_flag("stated"),
            unsolved: matches.get_flag("unsolved"),
        }
    }
}
