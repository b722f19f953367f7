//! Seeded sequences of what a user does to one day, with the promises checked after each step.

use std::{env, fs};

use aoc_common::testing::Rng;

use crate::account::answers_to;
use crate::scratch::{RECORD, Scratch, TOKEN};
use crate::sites_input::{DAY_5, FILE, WHOLE};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Run(&'static str),
    Paste(&'static str),
    StarInBrowser,
    LoseRecord,
    WaitAMinute,
}

const SUBMIT: Step = Step::Run("submit 5");
const GUESS: Step = Step::Run("submit 5 1 99 --force");
const STEPS: [Step; 14] = [
    SUBMIT,
    SUBMIT,
    SUBMIT,
    GUESS,
    Step::Run("download 5"),
    Step::Run("download 5 --force"),
    Step::Run("download --missing"),
    Step::Paste("5\n6\n"),
    Step::Paste("5\n"),
    Step::Paste(WHOLE),
    Step::Paste("\n5\r\n6\r\n7"),
    Step::StarInBrowser,
    Step::LoseRecord,
    Step::WaitAMinute,
];

#[test]
fn only_answers_to_the_sites_input_are_sent_and_only_true_stars_recorded() {
    let scratch = Scratch::with_prebuilt_sums().and_accounts();
    let count = env::var("SEQUENCES").map_or(25, |count| count.parse().unwrap());
    for seed in 0..count {
        let _ = fs::remove_dir_all(scratch.path("inputs"));
        scratch.set_stars(TOKEN, 0);
        scratch.end_lock_out();
        let (mut rng, mut history) = (Rng::with_seed(seed), format!("seed {seed}"));
        for _ in 0..12 {
            let step = rng.choice(STEPS).unwrap();
            let must_succeed = step == SUBMIT && is_ready_to_submit(&scratch);
            let output = take(&scratch, step);
            history += &format!("\n\n{step:?}\n{output}");
            assert!(!must_succeed || output.ends_with("exit 0"), "refused: {history}");
            let requests = scratch.site.take();
            assert!(step == GUESS || requests.iter().all(|it| is_no_wrong_answer(it)), "{history}");
            assert!(are_stars_true(&scratch), "a false star: {history}");
        }
    }
}

fn take(scratch: &Scratch, step: Step) -> String {
    match step {
        Step::Run(args) => return scratch.run(args),
        Step::Paste(text) => scratch.write(FILE, text),
        Step::StarInBrowser => scratch.set_stars(TOKEN, 2.min(stars(scratch) + 1)),
        Step::LoseRecord => drop(fs::remove_file(scratch.path(RECORD))),
        Step::WaitAMinute => scratch.end_lock_out(),
    }
    String::new()
}

fn stars(scratch: &Scratch) -> usize {
    scratch.site.account(TOKEN, |it| it.stars[DAY_5])
}

fn is_ready_to_submit(scratch: &Scratch) -> bool {
    let saved = fs::read_to_string(scratch.path(FILE)).unwrap_or_default();
    let is_whole = saved.split_whitespace().eq(WHOLE.split_whitespace());
    is_whole && !scratch.site.account(TOKEN, |it| it.is_locked_out)
}

fn is_no_wrong_answer(request: &str) -> bool {
    let mut right = (1..).zip(answers_to(WHOLE)).map(|(n, it)| format!("level={n}&answer={it}"));
    request.starts_with("GET") || right.any(|form| request.ends_with(&form))
}

fn are_stars_true(scratch: &Scratch) -> bool {
    let record = fs::read_to_string(scratch.path(RECORD)).unwrap_or_default();
    let record: toml::Table = record.parse().unwrap();
    let entries = record.get("entry").and_then(|it| it.as_array()).into_iter().flatten();
    entries.filter(|entry| entry["verdict"].as_str() == Some("right")).all(|star| {
        let part = star["part"].as_integer().unwrap() as usize;
        let answer = answers_to(WHOLE)[part - 1].to_string();
        // The site's input is the only one that the record lists.
        let sites = record.get("input").map(|inputs| &inputs[0]["fingerprint"]);
        let is_of_sites_input = star.get("input").is_none_or(|input| Some(input) == sites);
        part <= stars(scratch) && star["answer"].as_str() == Some(&answer) && is_of_sites_input
    })
}
