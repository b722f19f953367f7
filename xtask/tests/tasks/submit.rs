use aoc_common::testing::transcript;
use insta::assert_snapshot;

use crate::scratch::{Scratch, expect};
use crate::stand_in::{LOG_IN, PART_ONE, both_parts, page, status, verdict};

pub const RIGHT: &str = "That's the <span class=\"day-success\">right answer</span>!  Well done.";
pub const WRONG: &str = "That's not the right answer.  Check your input.";
const HIGH: &str = "That's not the right answer; your answer is <em>too\n high</em>.";
const LOW: &str = "That&apos;s not the right answer; your answer is too low.";
const WRONG_LEVEL: &str = "You don't seem to be solving the right level.  Already done?";

impl Scratch {
    /// Submits, and expects one request, to which the site gives this `reply`.
    #[track_caller]
    pub fn sent(&self, args: &str, reply: &str) -> String {
        self.site.will_reply([verdict(reply)]);
        let output = self.run(&format!("submit {args}"));
        assert_eq!(self.site.take().len(), 1, "{output}");
        output
    }

    /// Submits, and expects no request.
    #[track_caller]
    pub fn unsent(&self, args: &str) -> String {
        let output = self.run(&format!("submit {args}"));
        assert!(self.site.take().is_empty(), "{output}");
        output
    }
}

#[test]
fn it_sends_what_the_day_computes_and_records_the_verdict() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "-50\n8\n");
    scratch.site.will_reply([verdict(RIGHT)]);
    assert_snapshot!(scratch.run("submit 5 1"), @"
    Day 5 part 1: -42 is right.
    --- stderr
    The site asks who sends a tool's requests: set `contact` in Cargo.toml.
    Answering day 5 of 2023, part 1.
    Part 1 is unchecked: no example in day05/src/main.rs states its answer.
    Adding 2 lines.
    --- exit 0
    ");
    assert_eq!(scratch.site.take(), ["POST /2023/day/5/answer level=1&answer=-42"]);
    assert_snapshot!(scratch.read("inputs/record.toml"), @r#"
    # Answers and verdicts. `cargo xtask` rewrites this file, without comments.
    version = 3

    [[input]]
    year = 2023
    day = 5
    fingerprint = "088dba9457ba1605bbe333c84515758541889fb9e3514fc708a61698358a6b96"
    token = "3eb1bd439947eb762998e566ccc2e099c791118b2f40579cc4f7da2b5061b7f9"

    [[entry]]
    year = 2023
    day = 5
    part = 1
    input = "088dba9457ba1605bbe333c84515758541889fb9e3514fc708a61698358a6b96"
    answer = "-42"
    verdict = "right"
    "#);
    expect(scratch.unsent("5 1"), 0, "solved already, and -42 agrees");
    expect(scratch.unsent("5 1 -41"), 1, "solved already with -42, and -41 differs");
}

#[test]
fn it_chooses_the_folders_day_and_the_first_part_with_no_star() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "5\n6\n");
    scratch.site.will_reply([verdict(RIGHT), verdict(RIGHT)]);
    expect(scratch.run("submit 5"), 0, "Answering day 5 of 2023, part 1.");
    expect(scratch.run_in("day05/src", "submit"), 0, "Answering day 5 of 2023, part 2.");
    let sent = ["level=1&answer=11", "level=2&answer=30"];
    assert_eq!(scratch.site.take(), sent.map(|form| format!("POST /2023/day/5/answer {form}")));
    expect(scratch.unsent("5"), 0, "Part 2 is solved already, and 30 agrees");
    expect(scratch.unsent("--year 2023"), 1, "name a day");

    scratch.note_input(2023, 25, "1\n");
    scratch.sent("25 1 42", RIGHT);
    expect(scratch.unsent("25"), 1, "the last star is a button");
}

#[test]
fn only_a_real_answer_to_a_real_input_is_sent() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.note_input(2023, 5, "1\n");
    expect(scratch.unsent("5 1"), 1, "inputs/day05.txt does not exist");
    expect(scratch.unsent("5 1 7"), 1, "7 is the worked example's answer");
    for (input, part, cause) in [
        ("3\r\n4", 1, "holds the worked example"),
        ("", 1, "empty"),
        ("panic", 1, "part 1 failed: panicked"),
        ("exit", 1, "crashed"),
        ("recurse", 1, "has overflowed its stack"),
        ("picture", 1, "several lines"),
        ("half", 2, "part 2 is not written yet"),
    ] {
        scratch.save_input(5, input);
        expect(scratch.unsent(&format!("5 {part} --force")), 1, cause);
    }
    expect(scratch.sent("5 1 7 --force", RIGHT), 0, "7 is right");
}

#[test]
fn a_day_that_does_not_compile_sends_nothing() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.write("day05/src/lib.rs", "broken");
    expect(scratch.unsent("5 2"), 1, "day05 does not compile");
}

#[test]
fn a_typed_answer_is_one_line_and_is_encoded() {
    let scratch = Scratch::knowing(&[5, 25]);
    for (answer, cause) in [("", "is empty"), ("\t", "is empty"), ("1\n2", "several lines")] {
        expect(scratch.unsent(&format!("5 1 {answer}")), 1, cause);
    }
    expect(scratch.unsent("25 2 1"), 1, "no second puzzle: the last star is a button");
    scratch.site.will_reply([verdict(RIGHT)]);
    expect(scratch.run("submit 5 2 a&b=+,\n --force"), 0, "a&b=+, is right");
    assert_eq!(scratch.site.take(), ["POST /2023/day/5/answer level=2&answer=a%26b%3D%2B%2C"]);
}

#[test]
fn a_rejected_answer_or_one_out_of_bounds_is_not_sent() {
    let scratch = Scratch::knowing(&[5, 6]);
    expect(scratch.sent("5 1 50", WRONG), 1, "Day 5 part 1: 50 is wrong.");
    expect(scratch.sent("5 1 100", HIGH), 1, "100 is too high");
    expect(scratch.sent("5 1 9", LOW), 1, "9 is too low");
    expect(scratch.unsent("5 1 50 --force"), 1, "50 was rejected before");
    for high in ["101", "0101", &i128::MAX.to_string()] {
        expect(scratch.unsent(&format!("5 1 {high}")), 1, "100 was too high");
    }
    expect(scratch.unsent("5 1 -10"), 1, "9 was too low, so -10 is too");
    expect(scratch.unsent("5 1 +9"), 1, "is not a bare answer: try 9;");
    for free in ["5 1 09", "5 1 0100", "5 1 10", "5 1 99", "5 2 50", "6 1 50"] {
        expect(scratch.sent(free, WRONG), 1, "is wrong");
    }
}

#[test]
fn after_a_bound_only_a_number_is_sent_unforced() {
    for (reply, bound) in [(HIGH, "50 was too high"), (LOW, "50 was too low")] {
        let scratch = Scratch::knowing(&[5]);
        scratch.sent("5 1 50", reply);
        for answer in ["abc", "1,234", "4O", "1e3", &"9".repeat(50)] {
            let refusal = format!("{bound}, but {answer} is no such number; to send");
            expect(scratch.unsent(&format!("5 1 {answer}")), 1, &refusal);
        }
        expect(scratch.sent("5 1 abc --force", WRONG), 1, "abc is wrong");
        expect(scratch.sent("5 2 abc", WRONG), 1, "abc is wrong");
    }
}

#[test]
fn a_suspect_answer_is_sent_only_when_forced() {
    let scratch = Scratch::knowing(&[5]);
    scratch.sent("5 1 42", RIGHT);
    expect(scratch.unsent("5 2 42"), 1, "42 is part 1's answer");
    expect(scratch.sent("5 2 42 --force", RIGHT), 0, "42 is right");
}

#[test]
fn someone_elses_answer_is_wrong_and_keeps_its_bound() {
    let scratch = Scratch::knowing(&[5]);
    for (answer, reply, said) in
        [("5 1 42", WRONG, "42 is wrong"), ("5 1 50", HIGH, "50 is too high")]
    {
        let curious = format!("{reply}  Oddly, it's the right answer for someone else.");
        expect(scratch.sent(answer, &curious), 1, said);
        expect(scratch.unsent(answer), 1, "was rejected before");
    }
    expect(scratch.unsent("5 1 51"), 1, "50 was too high");
}

#[test]
fn nothing_is_sent_until_a_lock_out_ends() {
    let too_soon = |left| {
        format!("You gave an answer too recently; you have to wait.  You have {left} left to wait.")
    };
    for (reply, advice) in [
        (format!("{WRONG}  Please wait one minute before trying again."), "Wait 1m before"),
        (format!("{HIGH}  After 4 misses, please wait 5 minutes first."), "Wait 5m before"),
        (format!("{LOW}  After 7 misses, please wait 10 minutes first."), "Wait 10m before"),
        (too_soon("59s"), "Wait 59s,"),
        (too_soon("14m 6s"), "Wait 14m 6s,"),
        (too_soon("2m"), "Wait 2m,"),
    ] {
        let scratch = Scratch::knowing(&[5]);
        expect(scratch.sent("5 1 1", &reply), 1, advice);
        expect(scratch.unsent("5 1 x --force"), 1, "locked out");
        // Moves the end of the lock-out into the past.
        scratch.edit("inputs/record.toml", "until = ", "until = \"2020-01-01T00:00:00Z\" # ");
        let again = if reply.starts_with("You gave") { "5 1 1" } else { "5 1 x --force" };
        expect(scratch.sent(again, RIGHT), 0, "is right");
    }
}

#[test]
fn a_reply_that_is_no_verdict_lets_the_answer_be_sent_again() {
    let scratch = Scratch::knowing(&[5]);
    for (replies, cause) in [
        (vec![verdict(WRONG_LEVEL), page(PART_ONE)], "did not judge 42, as this part is solved"),
        (vec![verdict("You gave an answer too recently.")], "Too soon"),
        (vec![status(302, "")], "AOC_SESSION was refused"),
        (vec![page(&format!("{LOG_IN}<article>{RIGHT}</article>"))], "AOC_SESSION was refused"),
        (vec![status(500, "")], "the site failed"),
        (vec![verdict("Is it the right answer?")], "not one that xtask knows: Is it the right"),
        (vec![String::new()], "no reply"),
    ] {
        let count = replies.len();
        scratch.site.will_reply(replies);
        expect(scratch.run("submit 5 1 42"), 1, cause);
        assert_eq!(scratch.site.take().len(), count);
    }
    scratch.site.will_reply([verdict(RIGHT), both_parts()]);
    expect(scratch.run("submit 5 1 42"), 0, "42 is right");
}

#[test]
fn a_part_solved_in_a_browser_is_read_from_its_page() {
    for (answer, status, remark) in [(41, 1, "with 42, and 41 differs"), (42, 0, "42 agrees")] {
        let scratch = Scratch::knowing(&[5]);
        scratch.site.will_reply([verdict(WRONG_LEVEL), both_parts()]);
        expect(scratch.run(&format!("submit 5 1 {answer}")), status, remark);
        scratch.site.take();
        expect(scratch.unsent("5 1 42"), 0, "42 agrees");
        assert!(scratch.read("inputs/day05.md").contains("## Part Two"));
    }
}

#[test]
fn a_first_star_adds_part_two_to_the_saved_puzzle() {
    let scratch = Scratch::knowing(&[5]);
    scratch.write("inputs/day05.md", "# Day 5: Sums\n");
    scratch.site.will_reply([verdict(RIGHT), both_parts()]);
    expect(scratch.run("submit 5 1 42"), 0, "Added part 2");
    assert_eq!(scratch.read("inputs/day05.md"), "# Day 5: Sums\n\n## Part Two\n\nNow multiply.\n");
}

#[test]
fn a_record_that_cannot_be_read_is_left_alone() {
    let scratch = Scratch::new();
    for (record, cause) in [
        ("", "damaged"),
        ("version = 1\n[[entry", "damaged"),
        ("version = 1\n[[entry]]\nday = 5", "damaged"),
        ("version = 1\nnotes = \"mine\"", "damaged"),
        ("version = 4\nnew = 1", "has version 4"),
    ] {
        scratch.write("inputs/record.toml", record);
        expect(scratch.unsent("5 1 42"), 1, cause);
        expect(scratch.run("all --record"), 1, cause);
        expect(scratch.run("download 5"), 1, cause);
        assert_eq!(scratch.read("inputs/record.toml"), record);
    }
}

#[test]
fn of_several_at_once_only_one_is_sent() {
    let scratch = Scratch::knowing(&[5]);
    scratch.site.will_reply([verdict(WRONG)]);
    std::thread::scope(|scope| {
        for mut submit in [(); 4].map(|()| scratch.xtask("submit 5 1 42")) {
            scope.spawn(move || transcript(&mut submit));
        }
    });
    assert_eq!(scratch.site.take().len(), 1);
}

#[test]
fn an_answer_with_trimmings_is_sent_only_when_forced() {
    let scratch = Scratch::knowing(&[5]);
    let typed = |answer: &str| transcript(scratch.xtask("submit 5 1").arg(answer));
    for (answers, meant) in [
        (&["1234.0", "1234.00", "1234.", "Some(1234)", "Ok(Some(1234.0))"][..], "1234"),
        (&["Part 1: -7", "Day 5: part1:-7", "sum = -7", "Part 2: Ok(-7)"], "-7"),
        (&["[4, 6, 3]", "(4,6,3)", "4, 6, 3", "4,6,3,", "\"4,6,3\"", "Some(\"4,6,3\")"], "4,6,3"),
    ] {
        for answer in answers {
            expect(typed(answer), 1, &format!("is not a bare answer: try {meant};"));
        }
    }
    let no_values = ["12.5", "1.2e10", "None", "NaN", "()", "Part 1:", "12 (3ms)", "Err(Empty)"];
    let stray_marks = ["ABCDE.", "1234;", "1_234", "\u{2212}7"];
    for answer in no_values.into_iter().chain(stray_marks) {
        expect(typed(answer), 1, "does not look like an answer");
    }
    assert!(scratch.site.take().is_empty());
    for real in ["1", "-42", "007", "4,6,3", "235,146", "co,de,ka", "2=-1=0", "EHZ", "12e345"] {
        expect(scratch.sent(&format!("5 1 {real}"), WRONG), 1, "is wrong");
    }
    expect(scratch.sent("5 1 Some(12) --force", WRONG), 1, "Some(12) is wrong");
}

#[test]
fn zero_is_sent_only_when_forced() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "5\n-5\n");
    expect(scratch.unsent("5 1"), 1, "0 does not look like an answer; to send");
    for typed in ["0", "-0", "0.0", "Some(0)"] {
        expect(scratch.unsent(&format!("5 1 {typed}")), 1, "does not look like an answer");
    }
    expect(scratch.sent("5 1 --force", RIGHT), 0, "0 is right");
}

#[test]
fn code_that_fails_an_example_is_trusted_only_when_forced() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    let state = |examples: &str| {
        let day = "aoc_common::day!(\"\", day05::parse, day05::part1, day05::part2)";
        let main = format!("fn main() -> std::process::ExitCode {{ {day}{examples}.run() }}");
        scratch.write("day05/src/main.rs", &format!("use aoc_common::Part::*;\n{main}"));
    };
    state(r#".example("3\n4").answer(One, "7").example("2\n2").answer(One, "5")"#);
    expect(scratch.unsent("5 1"), 1, "it gives 4, but the published answer is 5; to send");
    expect(scratch.unsent("5 1 5"), 1, "5 is the worked example's answer");
    expect(scratch.sent("5 1 --force", WRONG), 1, "11 is wrong");
    state(r#".example("exit").answer(One, "1").example("0").answer(Two, "0")"#);
    expect(scratch.unsent("5 1"), 1, "part 1 fails a worked example: crashed");
    expect(scratch.unsent("5 2"), 1, "part 2 fails a worked example: part 2 failed: no zeros");
    // Neither the other part's failure nor an example with no answer is held against it.
    state(r#".example("3").answer(One, "1").example("0")"#);
    expect(scratch.sent("5 2", RIGHT), 0, "30 is right");
}

#[test]
fn only_an_example_with_a_stated_answer_holds_one_back() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.write("day05/example.txt", "recurse\n4\n");
    scratch.edit("day05/src/main.rs", "Two, \"\"", "Two, 4");
    expect(scratch.sent("5 1", WRONG), 1, "11 is wrong");

    // Nor does such an example keep the others from being checked.
    let examples = r#".example_for(Part::One, "hang").example("3").answer(Part::One, 21)"#;
    scratch.edit("day05/src/main.rs", r#".answer(Part::One, "")"#, examples);
    expect(scratch.unsent("5 1"), 1, "it gives 3, but the published answer is 21");
}

#[test]
fn a_failed_example_may_have_other_parameters_or_be_a_wrong_guess() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 21");
    let output = scratch.unsent("5 1");
    assert!(output.contains("example_with") && !output.contains("code block"), "{output}");
    scratch.write("inputs/day05.md", "# Day 5: Sums\n");
    assert_snapshot!(scratch.unsent("5 1"), @"
    --- stderr
    The site asks who sends a tool's requests: set `contact` in Cargo.toml.
    Answering day 5 of 2023, part 1.
    error: not sent: part 1 fails a worked example: it gives 7, but the published answer is 21; to send it all the same, add --force
    If the example has other parameters than your input, such as fewer steps, add it with `.example_with(…)` in day05/src/main.rs.
    Or it is the wrong code block: see inputs/day05.md.
    --- exit 1
    ");
}

#[test]
fn a_days_failure_is_shown_once() {
    let scratch = Scratch::with_prebuilt_sums();
    for (input, part, cause) in [("0", 2, "no zeros"), ("panic", 1, "as asked"), ("", 1, "empty")] {
        scratch.save_input(5, input);
        let output = scratch.unsent(&format!("5 {part}"));
        assert_eq!(output.matches(cause).count(), 1, "{output}");
        expect(output, 1, "not sent");
    }
}

#[test]
fn a_slow_example_is_waited_for() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.write("day05/example.txt", "slow\n4\n");
    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 1");
    let refusal =
        "Checking part 1 on its examples; --force skips that.\nerror: not sent: part 1 fails";
    expect(scratch.unsent("5 1"), 1, refusal);
    assert!(!scratch.sent("5 1 --force", WRONG).contains("Checking"));
}

#[test]
fn a_typed_answer_is_held_against_what_can_be_known_of_the_examples() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.note_input(2023, 5, "1\n");
    scratch.write("day05/example.txt", "hang\n4\n");
    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 1");
    expect(scratch.unsent("5 1 1"), 1, "1 is the worked example's answer");
    expect(scratch.unsent("5 2 4"), 1, "timed out after 5s\nerror: not sent: 4 is the worked");
    scratch.write("day05/src/lib.rs", "broken");
    expect(scratch.sent("5 1 9", WRONG), 1, "were not checked: day05 does not compile");
}

#[test]
fn a_stated_answer_keeps_its_zeros() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "draw\n04711\n");
    scratch.write("day05/example.txt", "1029498");
    scratch.edit("day05/src/main.rs", "One, \"\"", "One, 01_029_498u64");
    expect(scratch.unsent("5 1"), 1, "it gives 1029498, but the published answer is 01029498");
    scratch.write("day05/example.txt", "draw\n01029498");
    let output = scratch.sent("5 1", RIGHT);
    assert!(!output.contains("unchecked"), "{output}");
    expect(output, 0, "04711 is right");
}

#[test]
fn a_verdict_holds_with_or_without_an_input_on_disk() {
    let scratch = Scratch::knowing(&[5]);
    scratch.sent("5 1 41", WRONG);
    scratch.save_input(5, "1\n");
    expect(scratch.unsent("5 1 41"), 1, "41 was rejected before");
    scratch.sent("5 1 42", WRONG);
    std::fs::remove_file(scratch.path("inputs/day05.txt")).unwrap();
    expect(scratch.unsent("5 1 42"), 1, "42 was rejected before");
}
