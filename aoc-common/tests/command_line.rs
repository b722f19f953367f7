//! The command line that all days share, end to end through the sums in `fixtures/days.rs`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, Stdio};

use aoc_common::testing::transcript;
use insta::assert_snapshot;
use serde_json::{Value, json};
use tempfile::TempDir;

const TERMS: &str = "2\n10\n";
const ROOT: &str = "[workspace.metadata.aoc]\nyear = 2023\n";

struct Folder(TempDir);

impl Folder {
    fn with(path: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("inputs")).unwrap();
        fs::write(folder.path().join(path), text).unwrap();
        Self(folder)
    }

    fn day(&self, args: &[&str]) -> Command {
        let mut day = Command::new(env!("CARGO_BIN_EXE_fixture-days"));
        day.env("DAY", "sums").current_dir(&self.0).args(args);
        day
    }

    fn run(&self, args: &[&str]) -> String {
        transcript(&mut self.day(args))
    }
}

fn run_on(text: &str, args: &[&str]) -> String {
    Folder::with("inputs/day05.txt", text).run(args)
}

#[test]
fn with_no_input_it_answers_the_example_and_says_so() {
    assert_snapshot!(Folder::with("other.txt", TERMS).run(&[]), @"
    Part 1: 7
    Part 2: 12
    --- stderr
    For your own answers, save your puzzle input as inputs/day05.txt.
    Input: the worked example
    --- exit 0
    ");
}

#[test]
fn the_place_to_save_the_input_is_named_from_where_the_user_is() {
    let folder = Folder::with("Cargo.toml", ROOT);
    let day = folder.0.path().join("2025/day05");
    fs::create_dir_all(&day).unwrap();
    let output = transcript(folder.day(&[]).env("DAY", "sums of 2025").current_dir(day));
    assert!(output.contains("save your puzzle input as ../../inputs/2025/day05.txt"), "{output}");
}

#[test]
fn it_finds_the_users_input_from_a_folder_below() {
    let folder = Folder::with("inputs/day05.txt", TERMS);
    assert_snapshot!(transcript(folder.day(&[]).current_dir(folder.0.path().join("inputs"))), @"
    Part 1: 12
    Part 2: 20
    --- stderr
    Input: ../inputs/day05.txt
    --- exit 0
    ");
}

#[test]
fn in_a_workspace_only_the_roots_input_is_read_and_any_other_is_named() {
    let folder = Folder::with("Cargo.toml", ROOT);
    let day = folder.0.path().join("day05");
    fs::create_dir_all(day.join("inputs")).unwrap();
    fs::write(day.join("inputs/day05.txt"), "5").unwrap();
    fs::write(day.join("Cargo.lock"), "").unwrap();
    assert_snapshot!(folder.run(&["-p1"]), @"
    Part 1: 7
    --- stderr
    Note: day05/inputs/day05.txt is not read. Your input belongs in inputs/day05.txt, which git ignores.
    For your own answers, save your puzzle input as inputs/day05.txt.
    Input: the worked example
    --- exit 0
    ");
    fs::write(folder.0.path().join("inputs/day05.txt"), TERMS).unwrap();
    assert_snapshot!(transcript(folder.day(&["-p1"]).current_dir(day)), @"
    Part 1: 12
    --- stderr
    Note: inputs/day05.txt is not read. Your input belongs in ../inputs/day05.txt, which git ignores.
    Input: ../inputs/day05.txt
    --- exit 0
    ");
}

#[test]
fn another_years_input_is_named_in_its_days_or_its_years_folder() {
    let folder = Folder::with("Cargo.toml", ROOT);
    for place in ["2025/inputs", "2025/day05/inputs"] {
        fs::create_dir_all(folder.0.path().join(place)).unwrap();
        fs::write(folder.0.path().join(place).join("day05.txt"), "5").unwrap();
        let output = transcript(folder.day(&[]).env("DAY", "sums of 2025"));
        assert!(output.contains(&format!("Note: {place}/day05.txt is not read")), "{output}");
    }
}

#[test]
fn the_example_is_known_under_any_name() {
    assert_snapshot!(run_on("3\r\n4", &["--part", "2"]), @"
    Part 2: 12
    --- stderr
    Input: inputs/day05.txt, which holds the worked example
    --- exit 0
    ");
}

#[test]
fn a_missing_or_empty_file_never_falls_back_to_the_example() {
    assert_snapshot!(run_on(TERMS, &["missing.txt"]), @"
    --- stderr
    error: missing.txt: the file does not exist; check the path, or save your puzzle input there
    --- exit 1
    ");
    assert_snapshot!(run_on("", &[]), @"
    --- stderr
    error: inputs/day05.txt: the file is empty or blank; paste your puzzle input into it, and save it
    --- exit 1
    ");
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_named_and_never_falls_back_to_the_example() {
    let folder = Folder::with("other.txt", TERMS);
    for link in ["inputs/day05.txt", "inputs"] {
        std::os::unix::fs::symlink("gone", folder.0.path().join(link)).unwrap();
        let output = folder.run(&[]);
        assert!(output.contains(&format!(": {link} is a broken link: gone does")), "{output}");
        assert!(output.starts_with("--- stderr") && output.ends_with("exit 1"));
        fs::remove_dir_all(folder.0.path().join("inputs")).unwrap();
    }
}

#[test]
fn a_redirected_file_comes_before_the_users_input() {
    let folder = Folder::with("terms.txt", TERMS);
    fs::write(folder.0.path().join("inputs/day05.txt"), "5").unwrap();
    let file = File::open(folder.0.path().join("terms.txt")).unwrap();
    assert_snapshot!(transcript(folder.day(&[]).stdin(file)), @"
    Part 1: 12
    Part 2: 20
    --- stderr
    Input: <stdin>
    --- exit 0
    ");
}

#[test]
fn an_empty_redirected_file_is_an_error() {
    let folder = Folder::with("empty.txt", "");
    fs::write(folder.0.path().join("inputs/day05.txt"), "5").unwrap();
    let file = File::open(folder.0.path().join("empty.txt")).unwrap();
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let cure =
        format!("if the input is not meant to come from there, name its file, or add `< {null}`");
    let expected = format!("--- stderr\nerror: <stdin>: it is empty; {cure}\n--- exit 1");
    assert_eq!(transcript(folder.day(&[]).stdin(file)), expected);
}

#[cfg(unix)]
#[test]
fn a_redirected_folder_is_an_error() {
    let folder = Folder::with("inputs/day05.txt", "5");
    let output = transcript(folder.day(&[]).stdin(File::open(&folder.0).unwrap()));
    assert!(output.starts_with("--- stderr\nerror: <stdin>: "), "{output}");
    assert!(output.ends_with("exit 1"), "{output}");
}

#[test]
fn the_null_device_is_no_input() {
    let folder = Folder::with("inputs/day05.txt", "5");
    let output = transcript(folder.day(&["-p1"]).stdin(Stdio::null()));
    assert_eq!(output, "Part 1: 5\n--- stderr\nInput: inputs/day05.txt\n--- exit 0");
}

#[test]
fn with_no_terminal_a_pipe_is_answered_unless_it_is_empty() {
    let folder = Folder::with("inputs/day05.txt", "5");
    for (text, answer, source) in [(TERMS, 12, "<stdin>"), ("", 5, "inputs/day05.txt")] {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(text.as_bytes()).unwrap();
        drop(writer);
        let output = transcript(folder.day(&["-p1"]).stdin(reader));
        assert_eq!(output, format!("Part 1: {answer}\n--- stderr\nInput: {source}\n--- exit 0"));
    }
}

#[test]
fn with_no_terminal_an_idle_pipe_is_read_only_when_asked_for() {
    let folder = Folder::with("inputs/day05.txt", "5");
    let (reader, mut writer) = io::pipe().unwrap();
    assert_snapshot!(transcript(folder.day(&[]).stdin(reader.try_clone().unwrap())), @"
    Part 1: 5
    Part 2: 5
    --- stderr
    Note: the pipe on standard input is left unread; to read it, give `-` as the file.
    Input: inputs/day05.txt
    --- exit 0
    ");
    writer.write_all(TERMS.as_bytes()).unwrap();
    drop(writer);
    assert!(transcript(folder.day(&["-"]).stdin(reader)).starts_with("Part 1: 12\nPart 2: 20\n"));
}

#[test]
fn a_closed_output_pipe_ends_it_quietly() {
    let folder = Folder::with("inputs/day05.txt", TERMS);
    for args in [&["--explain"], &["--json"]] {
        let (_, writer) = io::pipe().unwrap();
        let output = transcript(folder.day(args).stdout(writer));
        assert_eq!(output, "--- stderr\nInput: inputs/day05.txt\n--- exit 0");
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for args in [&["--part", "3"], &["--example", "file"], &["--fast", "--time"]] {
        assert!(run_on(TERMS, args).ends_with("exit 2"));
    }
}

#[test]
fn help_and_version_name_the_day() {
    assert!(run_on(TERMS, &["--help"]).starts_with("Sums\n"));
    assert!(run_on(TERMS, &["--version"]).starts_with("day05 1.2.3"));
}

#[test]
fn times_stay_off_standard_output() {
    let output = run_on(TERMS, &["--time"]);
    assert!(output.starts_with("Part 1: 12\nPart 2: 20\n--- stderr"));
    assert!(
        ["Parsing", "Part 1", "Part 2"].iter().all(|step| output.contains(&format!("{step} took")))
    );
}

#[test]
fn json_holds_answers_times_and_working() {
    let output = run_on("7", &["--json", "--explain", "--part", "1"]);
    let mut report: Value = serde_json::from_str(output.split_once("---").unwrap().0).unwrap();
    assert!(
        report["parse_seconds"].take().is_f64() && report["parts"][0]["seconds"].take().is_f64()
    );
    let row = json!({ "term": "7" });
    let part = json!({
        "part": 1, "status": "solved", "answer": "7", "error": null, "seconds": null,
        "letters": null,
        "working": { "rows": [row], "totals": { "term": "7" } },
    });
    let expected = json!({
        "day": 5, "title": "Sums", "source": "inputs/day05.txt", "example": false,
        "parse_seconds": null, "parts": [part],
    });
    assert_eq!(report, expected);
}

#[test]
fn json_holds_the_error_of_a_bad_input() {
    let output = run_on("     J", &["--json"]);
    assert!(output.contains(r#""error":"inputs/day05.txt:1:6: expected a number""#), "{output}");
}

#[test]
fn a_fault_is_shown_on_its_line_as_saved() {
    assert_snapshot!(run_on("\r\n765\r\n\r\n\t   X5 684\r\n", &[]), @"
    --- stderr
    Input: inputs/day05.txt
    error: expected a number
     --> inputs/day05.txt:4:5
      |
    4 |        X5 684
      |        ^
    --- exit 1
    ");
}

#[test]
fn a_fault_at_the_very_start_shows_a_line_of_this_day() {
    assert_snapshot!(run_on("\nGame 1: 3 blue\n", &[]), @"
    --- stderr
    Input: inputs/day05.txt
    error: expected a number
     --> inputs/day05.txt:2:1
      |
    2 | Game 1: 3 blue
      | ^
      |
      = help: is this another day's input? A line of Sums looks like this:
              3
    --- exit 1
    ");
}

#[test]
fn a_fault_further_along_the_first_line_gets_the_caret_alone() {
    assert_snapshot!(run_on("12,7\n", &[]), @"
    --- stderr
    Input: inputs/day05.txt
    error: expected the end of the line
     --> inputs/day05.txt:1:3
      |
    1 | 12,7
      |   ^
    --- exit 1
    ");
}

#[test]
fn a_grammar_that_refuses_its_example_is_not_excused_as_another_days_input() {
    let folder = Folder::with("bad.txt", "x");
    let output = transcript(folder.day(&["bad.txt"]).env("DAY", "last"));
    assert!(output.contains("bad.txt:1:1") && !output.contains("another day"), "{output}");
}

fn map(text: &str, args: &[&str]) -> String {
    transcript(Folder::with("map.txt", text).day(&["map.txt"]).args(args).env("DAY", "map"))
}

#[test]
fn a_refused_value_is_not_taken_for_another_days_input() {
    assert!(map("x", &[]).contains("another day"));
    for (text, needs_wider_type) in [("256", true), ("-2", true), ("3", false)] {
        let output = map(text, &[]);
        assert!(output.contains("map.txt:1:1") && !output.contains("another day"), "{output}");
        assert_eq!(output.contains("a wider type"), needs_wider_type, "{output}");
    }
}

#[test]
fn a_fault_is_shown_with_the_days_own_context() {
    assert_snapshot!(map("2\nx", &[]), @"
    --- stderr
    Input: map.txt
    error: expected a number
     --> map.txt:2:1
      |
    2 | x
      | ^ in the map: in a depth
    --- exit 1
    ");
    let json = map("2\nx", &["--json"]);
    assert!(json.contains("map.txt:2:1: expected a number (in the map: in a depth)"), "{json}");
}

#[test]
fn a_long_line_is_cut_and_control_characters_are_spelt_out() {
    let text =
        format!("{TERMS}{}      \x1b[2J\u{202e}{}", " ".repeat(100_000), "7".repeat(100_000));
    assert_snapshot!(run_on(&text, &[]), @r"
    --- stderr
    Input: inputs/day05.txt
    error: expected a number
     --> inputs/day05.txt:3:100007
      |
    3 | …                                                            \u{1b}[2J\u{202e}7777777777777777777777777777777777777777777777777777777…
      |                                                              ^
    --- exit 1
    ");
}

#[test]
fn colour_is_off_unless_wanted() {
    let folder = Folder::with("inputs/day05.txt", "bad");
    let has_colour = |day: &mut Command| day.output().unwrap().stderr.contains(&0x1b);
    assert!(!has_colour(folder.day(&[]).env_remove("CLICOLOR_FORCE")));
    assert!(has_colour(folder.day(&[]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR")));
    assert!(!has_colour(folder.day(&[]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")));
}

/// A limit on memory also leaves no room for the large stack, which must not stop the day.
#[cfg(target_os = "linux")]
#[test]
fn the_working_of_a_large_input_takes_little_memory() {
    let folder = Folder::with("inputs/day05.txt", &"1\n".repeat(200_000));
    for flags in ["--explain", "--explain --json"] {
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!("ulimit -d 10000; exec \"$0\" {flags}")]);
        limited.arg(env!("CARGO_BIN_EXE_fixture-days")).env("DAY", "sums").current_dir(&folder.0);
        let output = limited.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(output.stdout.len() > 400_000);
    }
}

#[test]
fn a_day_of_another_year_reads_that_years_input_and_no_other() {
    let folder = Folder::with("inputs/day05.txt", "5");
    let run = || transcript(folder.day(&["--json"]).env("DAY", "sums of 2025"));
    assert!(run().contains("save your puzzle input as inputs/2025/day05.txt"));
    fs::create_dir(folder.0.path().join("inputs/2025")).unwrap();
    fs::write(folder.0.path().join("inputs/2025/day05.txt"), TERMS).unwrap();
    assert!(run().contains(r#""answer":"20""#) && run().contains(r#""day":5,"#));
}
