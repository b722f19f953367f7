//! Seeded sequences of what a user does to one day, with the promises checked after each step.
//!
//! The day's answers depend on every byte, and now and then the token is another account's.

use std::{env, fs};

use aoc_common::testing::Rng;
use xtask::store::input::Fingerprint;

use crate::account::answers_to;
use crate::scratch::{RECORD, Scratch, TOKEN};
use crate::sites_input::{DAY_5, FILE, THEIR_INPUT, THEIR_TOKEN};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Run(&'static str),
    Paste(&'static str),
    StarInBrowser,
    LoseRecord,
    WaitAMinute,
}

/// Its answer to part 1 is 12, and the other account's is 9.
const INPUT: &str = " 5\n6 \n     \n";
/// The same input, as editors may save it.
const SOUND_PASTES: [&str; 2] = ["\n 5\r\n6 \r\n     ", " 5\n6 \n     \n\n"];
/// This account has the same input as ours.
const TWINS_TOKEN: &str = "00112233445566778899";
const ACCOUNTS: [(&str, &str); 3] =
    [(TOKEN, INPUT), (THEIR_TOKEN, THEIR_INPUT), (TWINS_TOKEN, INPUT)];

const SUBMIT: Step = Step::Run("submit 5");
/// It is too low for us, and too high for them. So either verdict rules out the other's answer.
const GUESS: Step = Step::Run("submit 5 1 11 --force");
const STEPS: [Step; 18] = [
    SUBMIT,
    SUBMIT,
    SUBMIT,
    GUESS,
    GUESS,
    Step::Run("download 5"),
    Step::Run("download 5 --force"),
    Step::Run("download --missing"),
    Step::Run("all --record"),
    Step::Paste(" 5\n6 \n"),
    Step::Paste(" 5\n6 \n   \n"),
    Step::Paste(INPUT),
    Step::Paste(SOUND_PASTES[0]),
    Step::Paste(SOUND_PASTES[1]),
    Step::StarInBrowser,
    Step::LoseRecord,
    Step::WaitAMinute,
    Step::WaitAMinute,
];

#[test]
fn no_wrong_answer_is_sent_no_false_star_recorded_and_both_stars_can_be_reached() {
    let scratch = Scratch::with_prebuilt_bytes();
    for (token, input) in ACCOUNTS {
        scratch.set_input(token, input);
    }
    let count = env::var("SEQUENCES").map_or(25, |count| count.parse().unwrap());
    for seed in 0..count {
        let _ = fs::remove_dir_all(scratch.path("inputs"));
        let (mut rng, mut history) = (Rng::with_seed(seed), format!("seed {seed}"));
        scratch.set_stars(TOKEN, 0);
        scratch.set_stars(THEIR_TOKEN, rng.usize(..=2));
        scratch.set_stars(TWINS_TOKEN, rng.usize(..=2));
        scratch.end_lock_out();
        for _ in 0..12 {
            let (token, input) =
                if rng.bool() { ACCOUNTS[0] } else { rng.choice(ACCOUNTS).unwrap() };
            let step = rng.choice(STEPS).unwrap();
            let must_succeed = step == SUBMIT && is_ready_to_submit(&scratch, input);
            let output = take(&scratch, token, step);
            history += &format!("\n\n{step:?} with {token}\n{output}");
            assert!(!must_succeed || output.ends_with("exit 0"), "refused: {history}");
            if step == SUBMIT && output.ends_with("exit 0") {
                let part = if output.contains("of 2023, part 1.") { 1 } else { 2 };
                assert!(part <= stars(&scratch, token), "a star passed over: {history}");
            }
            let is_sound = scratch.site.take().iter().all(|it| is_no_wrong_answer(it, input));
            assert!(is_sound || step == GUESS, "a wrong answer: {history}");
            assert!(!output.contains("MISMATCH"), "a false alarm: {history}");
            assert!(are_stars_true(&scratch), "a false star: {history}");
        }
        scratch.end_lock_out();
        follow_the_messages(&scratch, &mut history);
        assert_eq!(stars(&scratch, TOKEN), 2, "{history}");
        assert!(scratch.site.take().iter().all(|it| is_no_wrong_answer(it, INPUT)), "{history}");
    }
}

fn take(scratch: &Scratch, token: &str, step: Step) -> String {
    match step {
        Step::Run(args) => return scratch.run_with(token, args),
        Step::Paste(text) => scratch.write(FILE, text),
        Step::StarInBrowser => scratch.set_stars(token, 2.min(stars(scratch, token) + 1)),
        Step::LoseRecord => drop(fs::remove_file(scratch.path(RECORD))),
        Step::WaitAMinute => scratch.end_lock_out(),
    }
    String::new()
}

/// Submits each part with our own token. If that fails, it runs the command that the message names.
fn follow_the_messages(scratch: &Scratch, history: &mut String) {
    for submit in ["submit 5 1", "submit 5 2"] {
        let mut output = scratch.run(submit);
        if let Some((_, advice)) = output.split_once("`cargo xtask download ") {
            let download = format!("download {}", advice.split_once('`').unwrap().0);
            output += &(scratch.run(&download) + &scratch.run(submit));
        }
        *history += &format!("\n\n{submit}\n{output}");
        assert!(output.ends_with("exit 0"), "no way on: {history}");
    }
}

fn stars(scratch: &Scratch, token: &str) -> usize {
    scratch.site.account(token, |it| it.stars[DAY_5])
}

/// Whether this `input` is on disk, the record is of no other account, and nobody is locked out.
fn is_ready_to_submit(scratch: &Scratch, input: &str) -> bool {
    let saved = fs::read_to_string(scratch.path(FILE)).unwrap_or_default();
    let record = record(scratch);
    let noted = record.get("input").and_then(|it| it.as_array()?.last());
    let is_on_disk = saved == input || (input == INPUT && SOUND_PASTES.contains(&&*saved));
    is_on_disk
        && noted.is_none_or(|noted| noted["fingerprint"] == fingerprint(input))
        && ACCOUNTS.iter().all(|(token, _)| !scratch.site.account(token, |it| it.is_locked_out))
}

fn record(scratch: &Scratch) -> toml::Table {
    fs::read_to_string(scratch.path(RECORD)).unwrap_or_default().parse().unwrap()
}

fn fingerprint(input: &str) -> toml::Value {
    toml::Value::try_from(Fingerprint::of(input)).unwrap()
}

fn is_no_wrong_answer(request: &str, input: &str) -> bool {
    let mut right = (1..).zip(answers_to(input)).map(|(n, it)| format!("level={n}&answer={it}"));
    request.starts_with("GET") || right.any(|form| request.ends_with(&form))
}

/// Whether each star in the record is one that the account of its input has earned.
fn are_stars_true(scratch: &Scratch) -> bool {
    let record = record(scratch);
    let entries = record.get("entry").and_then(|it| it.as_array()).into_iter().flatten();
    entries.filter(|entry| entry["verdict"].as_str() == Some("right")).all(|star| {
        let part = star["part"].as_integer().unwrap() as usize;
        ACCOUNTS.into_iter().any(|(token, input)| {
            star["input"] == fingerprint(input)
                && part <= stars(scratch, token)
                && star["answer"].as_str() == Some(&answers_to(input)[part - 1].to_string())
        })
    })
}
