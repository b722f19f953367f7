use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::scratch::{Scratch, TOKEN, expect};
use crate::stand_in::{LOG_IN, PART_ONE, both_parts, ok, page, status};

#[test]
fn it_saves_the_input_as_sent_and_the_puzzle_as_markdown() {
    let scratch = Scratch::new();
    scratch.site.will_reply([ok("  <a> \r\n\nb"), both_parts()]);
    assert_snapshot!(scratch.run("download 5"), @r#"
    Saved the input as inputs/day05.txt.
    Recorded 42, which the site has accepted for part 1.
    Saved the puzzle as inputs/day05.md.
    A guess at the example's answer to part 1 is 3. If the puzzle agrees, put `.answer(Part::One, "3")` in day05/src/main.rs.
    `cargo xtask new 5` will pick up the title, and a guess at the example.
    --- stderr
    The site asks who sends a tool's requests: set `contact` in Cargo.toml.
    --- exit 0
    "#);
    assert_eq!(scratch.site.take(), ["GET /2023/day/5/input", "GET /2023/day/5"]);
    assert_eq!(scratch.read("inputs/day05.txt"), "  <a> \r\n\nb");
    assert_snapshot!(scratch.read("inputs/day05.md"), @r#"
    # Day 5: Elves' "Sums"

    Add *all* of these:

    ```
      1
    2 <&_*
    ```

    *   That makes `3`.

    ```
    later
    ```

    ## Part Two

    Now multiply.
    "#);
    assert_eq!(scratch.read("inputs/day05.example.txt"), "  1\n2 <&_*\n");
    assert!(!scratch.path("day05").exists());
}

#[test]
fn it_asks_only_for_what_is_missing_and_keeps_notes() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.txt", "7\n");
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), page(PART_ONE), both_parts()]);
    expect(scratch.run("download 5"), 0, "is here already");
    scratch.edit("inputs/day05.md", "of these", "of these (my note)");
    expect(scratch.run("download 5"), 0, "part 2 is not open yet");
    expect(scratch.run("download 5"), 0, "Added part 2");
    let asked = ["5/input", "5", "5", "5"].map(|path| format!("GET /2023/day/{path}"));
    assert_eq!(scratch.site.take(), asked);
    let puzzle = scratch.read("inputs/day05.md");
    assert!(puzzle.contains("my note") && puzzle.ends_with("\n\n## Part Two\n\nNow multiply.\n"));
}

#[test]
fn notes_made_before_the_first_download_are_kept() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.md", "My notes\n");
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    expect(scratch.run("download 5"), 0, "Added the puzzle");
    assert!(scratch.read("inputs/day05.md").starts_with("My notes\n\n# Day 5: "));
}

#[test]
fn an_empty_file_or_a_saved_error_is_no_input() {
    for saved in ["", " \n", "Puzzle inputs differ by user.\n"] {
        let scratch = Scratch::new();
        scratch.write("inputs/day05.txt", saved);
        scratch.site.will_reply([ok("7\n"), both_parts()]);
        expect(scratch.run("download 5"), 0, "Saved the input");
        assert_eq!(scratch.read("inputs/day05.txt"), "7\n");
    }
}

#[test]
fn forcing_it_keeps_the_earlier_input() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.txt", "1\n");
    for input in ["2\n", "3\n"] {
        scratch.site.will_reply([ok(input), both_parts()]);
        expect(scratch.run("download 5 --force"), 0, "Kept the earlier inputs/day05.txt");
    }
    let inputs =
        ["-old-1", "-old-2", ""].map(|name| scratch.read(&format!("inputs/day05{name}.txt")));
    assert_eq!(inputs, ["1\n", "2\n", "3\n"]);
}

#[test]
fn only_an_empty_example_is_filled() {
    for (before, after) in [("", "  1\n2 <&_*\n"), ("mine", "mine")] {
        let scratch = Scratch::new();
        scratch.write("day05/Cargo.toml", "");
        scratch.write("day05/example.txt", before);
        scratch.site.will_reply([ok("7\n"), both_parts()]);
        assert_eq!(scratch.run("download 5").contains("Filled"), before != after);
        assert_eq!(scratch.read("day05/example.txt"), after);
    }
}

#[test]
fn a_bad_reply_is_asked_for_once_and_harms_nothing() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.txt", "good\n");
    let too_early = "Please don't repeatedly request this endpoint before it unlocks!";
    for (reply, cause) in [
        (
            status(400, "Puzzle inputs differ by user."),
            "token in the variable AOC_SESSION was refused",
        ),
        (status(500, ""), "it is down, or the token in the variable AOC_SESSION is malformed"),
        (status(404, too_early), "still locked"),
        (status(404, "404 Not Found"), "no such puzzle"),
        (status(302, "7\n"), "a redirect (302)"),
        (status(206, "7\n"), "replied 206"),
        (status(503, &format!("\x1b[2J{TOKEN}")), "replied 503: \\u{1b}[2J[token]"),
        (ok("7\n8\n").replace("\n8\n", ""), "cut off"),
        ("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n7\r\n".to_owned(), "cut off"),
        (ok(&"7".repeat(5 << 20)), "too large"),
        (String::new(), "no reply from SITE"),
        (ok(""), "is empty"),
        (ok(too_early), "not unlocked yet"),
        (page("Maintenance"), "is a web page"),
        (ok(TOKEN), "repeats your token"),
    ] {
        scratch.site.will_reply([reply]);
        expect(scratch.run("download 5 --force"), 1, cause);
        assert_eq!(scratch.site.take().len(), 1);
        assert_eq!(scratch.list("inputs"), [".record.lock", "day05.txt"]);
        assert_eq!(scratch.read("inputs/day05.txt"), "good\n");
    }
}

#[test]
fn a_bad_page_harms_nothing() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.md", "good");
    for (reply, cause) in [
        (page(&[LOG_IN, PART_ONE].concat()), "AOC_SESSION was refused"),
        (page("Maintenance"), "holds no puzzle"),
        (ok(&PART_ONE.replace("</article>", "")), "cut off"),
    ] {
        scratch.site.will_reply([ok("7\n"), reply]);
        expect(scratch.run("download 5 --force"), 1, cause);
        assert_eq!(
            scratch.list("inputs"),
            [".record.lock", "day05.md", "day05.txt", "record.toml"]
        );
        assert_eq!(scratch.read("inputs/day05.md"), "good");
    }
}

#[test]
fn a_locked_puzzle_is_not_asked_for() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "year = 2023", "year = 9000");
    for task in ["download 5", "download 5 --wait", "submit 5 1 42"] {
        expect(scratch.run(task), 1, "it opens on 9000-12-05 at 05:00 UTC");
    }
    assert!(scratch.site.take().is_empty());
}

#[test]
fn links_in_the_puzzle_are_absolute() {
    let scratch = Scratch::new();
    let links = ["11", "/2019/day/2#part2", "../stats", "#part2", "https://a.test/b"];
    let links = links.map(|link| format!("<a href=\"{link}\">x</a> ")).concat();
    scratch.site.will_reply([ok("7\n"), page(&PART_ONE.replace("Add", &links))]);
    scratch.run("download 5");
    let puzzle = scratch.read("inputs/day05.md").replace(&scratch.site.url, "SITE");
    let expected = "[x](SITE/2023/day/11) [x](SITE/2019/day/2#part2) [x](SITE/2023/stats) \
        [x](SITE/2023/day/5#part2) [x](https://a.test/b)";
    assert!(puzzle.contains(expected), "{puzzle}");
}

#[test]
fn each_parts_guess_is_its_last_emphasised_code_as_a_rust_string() {
    let scratch = Scratch::new();
    let part_two = "<article class=\"day-desc\"><code><em>1</em></code> <em><code>a\"b</code></em>\
        <pre><code><em>marked</em></code></pre> <em>Well?</em></article>";
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), page(&[PART_ONE, part_two].concat())]);
    expect(scratch.run("download 5"), 0, r#"`.answer(Part::One, "3")`"#);
    let output = scratch.run("download 5");
    assert!(!output.contains("Part::One"), "{output}");
    expect(output, 0, r#"`.answer(Part::Two, "a\"b")`"#);
}

#[test]
fn part_twos_code_block_is_a_guess_with_the_lines_for_either_case() {
    let scratch = Scratch::new();
    let part_two = "<article class=\"day-desc\"><pre><code>5\n6\n</code></pre>\
        <code><em>30</em></code></article>";
    scratch.site.will_reply([ok("7\n"), page(PART_ONE), page(&[PART_ONE, part_two].concat())]);
    expect(scratch.run("download 5 --year 2019"), 0, "`cargo xtask new 5 --year 2019` will");
    assert_snapshot!(scratch.run("download 5 --year 2019"), @r#"
    inputs/2019/day05.txt is here already.
    Added part 2 to inputs/2019/day05.md.
    A guess at the example's answer to part 2 is 30. If it is for part 1's example, put `.answer(Part::Two, "30")` in 2019/day05/src/main.rs.
    If part 2 has an example of its own, a guess at it is inputs/2019/day05.example2.txt. Copy that to 2019/day05/example2.txt, and put these lines in place of `.answer(Part::Two, "")`:
        .example(include_str!("../example2.txt"))
        .answer(Part::Two, "30")
    `cargo xtask new 5 --year 2019` will pick up the title, and a guess at the example.
    --- stderr
    The site asks who sends a tool's requests: set `contact` in Cargo.toml.
    The page shows part 2, but no accepted answer, so the recorded stars stay.
    --- exit 0
    "#);
    assert_eq!(scratch.read("inputs/2019/day05.example2.txt"), "5\n6\n");
    assert_eq!(scratch.read("inputs/2019/day05.example.txt"), "  1\n2 <&_*\n");
}

#[test]
fn a_saved_puzzle_is_known_however_an_editor_saved_it() {
    let scratch = Scratch::new();
    scratch.write("inputs/day05.md", "\u{feff}# Day 5: Sums\r\n\r\nMine");
    scratch.site.will_reply([ok("7\n"), both_parts()]);
    expect(scratch.run("download 5"), 0, "Added part 2");
    let puzzle = "# Day 5: Sums\n\nMine\n\n## Part Two\n\nNow multiply.\n";
    assert_eq!(scratch.read("inputs/day05.md"), puzzle);
}

#[test]
fn requests_are_a_second_apart_even_from_several_processes() {
    let scratch = Scratch::new();
    scratch.site.will_reply([ok("7\n"), page(PART_ONE)]);
    let run = |task: &str| transcript(scratch.xtask(task).env_remove("AOC_PAUSE"));
    expect(run("download 5"), 0, "Saved the puzzle");
    std::thread::scope(|scope| {
        for task in ["download 6", "submit 7 1 42"] {
            scope.spawn(|| expect(run(task), 1, "replied 418"));
        }
    });
    let gaps = scratch.site.gaps();
    assert!(gaps.len() == 3 && gaps.iter().all(|gap| gap.as_secs() >= 1), "{gaps:?}");
}

#[test]
fn a_day_solved_in_a_browser_is_guarded_and_checked() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.site.will_reply([ok("40\n2\n"), both_parts()]);
    expect(scratch.run("download 5"), 0, "Recorded 42");
    scratch.site.take();
    expect(scratch.unsent("5 2 42"), 1, "42 is part 1's answer");
    expect(scratch.run("all"), 0, "agrees with the site");
}
