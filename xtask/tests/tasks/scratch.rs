//! A workspace and a home folder for one test.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, io};

use aoc_common::internal::Text;
use aoc_common::testing::transcript;
use cargo_metadata::Message;
use tempfile::TempDir;
use xtask::store::input::{Fingerprint, Input};

use crate::stand_in::StandIn;

pub const TOKEN: &str = "0123456789abcdef0123456789abcdef";
pub const RECORD: &str = "inputs/record.toml";

/// Part 1 is the sum of the lines, and part 2 their product, unless a line asks for trouble.
pub const SUMS: &str = r#"
pub fn parse(input: &str) -> anyhow::Result<Vec<&str>> {
    Ok(input.lines().collect())
}

pub fn part1(lines: &[&str]) -> anyhow::Result<String> {
    match lines[0] {
        "panic" => panic!("as asked"),
        "exit" => std::process::exit(3),
        "hang" => loop { std::thread::park() },
        "padded" => return Ok(" ABC ".to_owned()),
        "slow" => std::thread::sleep(std::time::Duration::from_secs(6)),
        "draw" => return Ok(lines[1..].join("\n")),
        "picture" => return Ok("X.X\n.X.".to_owned()),
        "recurse" => return part1(lines).map(|sum| sum + "0"),
        _ => print!("a debug\n\nprint"),
    }
    eprintln!("Adding {} lines.", lines.len());
    for variable in ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"] {
        anyhow::ensure!(std::env::var(variable).is_err(), "the token was passed on");
    }
    Ok(lines.iter().flat_map(|line| line.parse::<i64>()).sum::<i64>().to_string())
}

pub fn part2(lines: &[&str]) -> anyhow::Result<i64> {
    anyhow::ensure!(!lines.contains(&"0"), "no zeros");
    match lines[0] {
        "half" => aoc_common::not_written(),
        _ => Ok(lines.iter().flat_map(|line| line.parse::<i64>()).product()),
    }
}
"#;

/// A day with no grammar, whose answers depend on every byte of its text.
pub const BYTES: &str = r#"
pub fn parse(input: &str) -> anyhow::Result<&str> {
    Ok(input)
}

pub fn part1(text: &str) -> anyhow::Result<usize> {
    Ok(text.len())
}

pub fn part2(text: &str) -> anyhow::Result<usize> {
    Ok((1..).zip(text.bytes()).map(|(place, byte)| place * usize::from(byte)).sum())
}
"#;

/// The program that `cargo xtask` hands over to. Cargo builds it, so that it is never stale.
static SITE_PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = xtask::process::command(env!("CARGO"));
    cargo.args(["build", "--quiet", "--message-format=json"]).current_dir(real(""));
    // With a test among the targets, the dependencies get the features of `cargo test --workspace`,
    // which has just built them.
    cargo.args(["-p=aoc-common", "-p=xtask", "-p=xtask-site", "--test=certificate"]);
    let mut program = None;
    xtask::cargo::build(cargo, |message| match message {
        Message::CompilerArtifact(built) if built.target.name == "xtask-site" => {
            program = built.executable;
        }
        _ => {}
    })
    .unwrap();
    program.expect("xtask-site should compile").into()
});

/// Days that `new` has made, with their `Cargo.lock`. Copying them is quicker than making them again.
static NEW_DAYS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let scratch = Scratch::new();
    expect(scratch.run("new 1 2 3 4 5 6 7 8 25"), 0, "Created");
    scratch.files(".").iter().map(|file| (file[2..].to_owned(), scratch.read(file))).collect()
});

pub struct Scratch {
    pub site: StandIn,
    folder: TempDir,
    turn: Option<File>,
    /// Where cargo builds.
    pub target: PathBuf,
    /// What xtask starts as cargo.
    pub xtasks_cargo: PathBuf,
}

pub fn real(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

impl Scratch {
    /// A workspace of no days, on the real `aoc-common`. All such workspaces share a target folder.
    pub fn new() -> Self {
        let scratch = Self {
            site: StandIn::start(),
            folder: TempDir::new().unwrap(),
            turn: None,
            target: Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch"),
            xtasks_cargo: env!("CARGO").into(),
        };
        let mut manifest: toml::Value =
            toml::from_str(&fs::read_to_string(real("Cargo.toml")).unwrap()).unwrap();
        let workspace = &mut manifest["workspace"];
        workspace["members"] = vec!["day[0-9][0-9]"].into();
        workspace.as_table_mut().unwrap().remove("default-members");
        workspace["metadata"] =
            toml::toml!(aoc = { year = 2023, top-level-year = 2023, contact = "" }).into();
        workspace["dependencies"]["aoc-common"]["path"] =
            real("aoc-common").to_str().unwrap().into();
        let quick = toml::toml!(opt-level = 0 debug = false incremental = false codegen-units = 1);
        manifest["profile"] =
            toml::Value::from(HashMap::from([("dev", quick.clone()), ("release", quick)]));
        scratch.write("Cargo.toml", &toml::to_string(&manifest).unwrap());
        for file in [".cargo/config.toml", "Cargo.lock", "rustfmt.toml"] {
            scratch.write(file, &fs::read_to_string(real(file)).unwrap());
        }
        scratch.write("day00", "");
        scratch
    }

    /// For a test that builds days with plain cargo, which goes by dates. Their names are the same in
    /// every such test, so the tests take turns, and each writes its crates after the last one's build.
    pub fn in_turn(mut self) -> Self {
        let turn = Path::new(env!("CARGO_TARGET_TMPDIR")).join("turn");
        let turn = File::options().create(true).append(true).read(true).open(turn).unwrap();
        turn.lock().unwrap();
        self.turn = Some(turn);
        self
    }

    /// Adds a crate for each of these days, whose example is 3 and 4.
    pub fn add_sums(&self, days: &[u8]) {
        for day in days.iter().map(|day| format!("day{day:02}")) {
            let is_wanted = |file: &str| file.starts_with(&day) || file == "Cargo.lock";
            for (file, text) in NEW_DAYS.iter().filter(|(file, _)| is_wanted(file)) {
                self.write(file, text);
            }
            self.write(&format!("{day}/src/lib.rs"), SUMS);
            self.write(&format!("{day}/example.txt"), "3\n4\n");
        }
    }

    pub fn with_sums(days: &[u8]) -> Self {
        let scratch = Self::new();
        scratch.add_sums(days);
        scratch
    }

    /// Sets the root's `year`, and leaves `top-level-year` as it is.
    pub fn set_year(&self, year: i16) {
        self.edit("Cargo.toml", "\nyear = 2023", &format!("\nyear = {year}"));
    }

    /// Saves a day's input, and notes in the record that the site has given it.
    pub fn save_input(&self, day: u8, text: &str) {
        self.write(&format!("inputs/day{day:02}.txt"), text);
        self.note_input(2023, day, text);
    }

    /// Notes in the record that the site has given this input for [`TOKEN`].
    pub fn note_input(&self, year: i16, day: u8, text: &str) {
        let record = fs::read_to_string(self.path(RECORD)).unwrap_or("version = 3\n".to_owned());
        let [input, token] = [Input::new(Text::new(text)).fingerprint, Fingerprint::of(TOKEN)]
            .map(|it| toml::Value::try_from(it).unwrap());
        let keys = format!("year = {year}\nday = {day}\nfingerprint = {input}\ntoken = {token}");
        self.write(RECORD, &format!("{record}[[input]]\n{keys}\n"));
    }

    /// With no day and no input, but the record knows the account, so `submit` need not ask for these
    /// `days`.
    pub fn knowing(days: &[u8]) -> Self {
        let scratch = Self::new();
        days.iter().for_each(|&day| scratch.note_input(2023, day, "1\n"));
        scratch
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "{path} has no {old}");
        self.write(path, &self.read(path).replace(old, new));
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let name =
            |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
        let mut names: Vec<_> =
            fs::read_dir(self.path(folder)).into_iter().flatten().map(name).collect();
        names.sort();
        names
    }

    /// The path of every file below a folder, in order.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let paths = self.list(folder).into_iter().map(|name| format!("{folder}/{name}"));
        paths
            .flat_map(|it| if self.path(&it).is_dir() { self.files(&it) } else { vec![it] })
            .collect()
    }

    /// A scratch workspace has no `xtask-site` to build, so its tasks go straight to the real one.
    pub fn xtask(&self, args: &str) -> Command {
        if args.contains("download") || args.starts_with("submit") {
            self.command(&*SITE_PROGRAM, args)
        } else {
            self.command(env!("CARGO_BIN_EXE_xtask"), args)
        }
    }

    pub fn run(&self, args: &str) -> String {
        self.run_in("", args)
    }

    pub fn run_in(&self, folder: &str, args: &str) -> String {
        let output = transcript(self.xtask(args).current_dir(self.path(folder)));
        assert!(!output.contains(TOKEN), "{output}");
        // The tests share a target folder.
        let wait = "Waiting for another xtask to finish with a build.\n";
        output.replace(&self.site.url, "SITE").replace(wait, "")
    }

    pub fn cargo(&self, args: &str) -> String {
        transcript(&mut self.command(env!("CARGO"), args))
    }

    pub fn command(&self, program: impl AsRef<OsStr>, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split(' ')).current_dir(&self.folder);
        for (variable, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let default = env::home_dir().unwrap_or_default().join(folder);
            command.env(variable, env::var_os(variable).unwrap_or(default.into()));
        }
        for proxy in ["https_proxy", "all_proxy", "http_proxy", "no_proxy"] {
            command.env_remove(proxy).env_remove(proxy.to_uppercase());
        }
        command
            .envs([("HOME", self.path("home")), ("USERPROFILE", self.path("home"))])
            .envs([("AOC_URL", &*self.site.url), ("AOC_PAUSE", "0s"), ("AOC_SESSION", TOKEN)])
            .env("ADVENT_OF_CODE_SESSION", TOKEN)
            .envs([("CARGO", &self.xtasks_cargo), ("CARGO_TARGET_DIR", &self.target)])
            .envs([("CARGO_NET_OFFLINE", "true"), ("CARGO_TERM_COLOR", "never")])
            .env("RUST_BACKTRACE", "0");
        // These are about the run of this test, and not about the scratch workspace.
        command.env_remove("CARGO_MANIFEST_DIR").env_remove("CI").env_remove("TF_BUILD");
        // Inside a git hook, these would lead to the real repository.
        for variable in ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "XDG_CONFIG_HOME"] {
            command.env_remove(variable);
        }
        let variables = env::vars_os().map(|(name, _)| name.display().to_string());
        for variable in variables.filter(|name| name.starts_with("INSTA_")) {
            command.env_remove(variable);
        }
        command
    }
}

/// Checks a transcript for its exit status and for a phrase.
#[track_caller]
pub fn expect(transcript: String, status: u8, phrase: &str) {
    let is_as_expected =
        transcript.contains(phrase) && transcript.ends_with(&format!("exit {status}"));
    assert!(is_as_expected, "expected exit {status} and `{phrase}`, but got:\n{transcript}");
}
