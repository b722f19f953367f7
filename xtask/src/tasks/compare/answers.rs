//! Finding the answers in what another solver prints.

use std::sync::LazyLock;

use aoc_common::Part;
use itertools::Itertools;
use regex_lite::Regex;

/// A label such as `Part 1` or `p2`. Groups 2 and 4 match only in a label for part 1.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let label = r"(?im)(?:(?:\b|_)(?:part|pt\.?)[ _#-]*((1|one|i|a)|2|two|ii|b)|^p((1)|2))(?:\b|_)";
    Regex::new(label).expect("it is valid")
});

/// A timing such as `took 3` or `12 ms`, whose number must not be taken for an answer.
static TIMING: LazyLock<Regex> = LazyLock::new(|| {
    let timing = r"(?i)\b(?:took|(?:run)?time|elapsed|duration)\b[^)\n]*|\b(?:in )?[\d.]+ ?(?:[nuµμm]?s|(?:milli|micro)?sec(?:ond)?s?)\b";
    Regex::new(timing).expect("it is valid")
});

#[derive(Clone, PartialEq)]
pub struct Answer {
    pub part: Part,
    pub ours: String,
    pub theirs: Option<String>,
}

/// Fills in the other solver's answers, and returns whether they had labels. With no labels, each
/// answer is the last word of one of the last lines.
pub fn read(stdout: &str, answers: &mut [Answer]) -> bool {
    let stdout = anstream::adapter::strip_str(stdout).to_string();
    let labelled = answers.iter().map(|answer| labelled(&stdout, answer)).collect_vec();
    let has_labels = labelled.iter().all(Option::is_some);
    let mut last_words = stdout.lines().rev().filter_map(|line| line.split_whitespace().last());
    for (answer, labelled) in answers.iter_mut().zip(labelled).rev() {
        let last_word = last_words.next().filter(|word| fits(word, answer)).map(str::to_owned);
        answer.theirs = if has_labels { labelled } else { last_word };
    }
    has_labels
}

/// The value after the part's last label. It is on the label's line, or else on the lines below.
fn labelled(stdout: &str, answer: &Answer) -> Option<String> {
    let (mut on_labels_line, mut below_label) = (None, None);
    for (label, text) in LABEL.captures_iter(stdout).zip(LABEL.split(stdout).skip(1)) {
        let is_part_one = label.get(2).is_some() || label.get(4).is_some();
        if is_part_one != (answer.part == Part::One) {
            continue;
        }
        let (line, below) = text.split_once('\n').unwrap_or((text, ""));
        on_labels_line = last_value(line, answer).or(on_labels_line);
        // A label with a timing, as in `Part 1 took 3`, has no answer below it.
        if !TIMING.is_match(line) {
            below_label = last_value(below, answer).or(below_label);
        }
    }
    on_labels_line.or(below_label)
}

/// The last word of `text` that could be the answer, without the punctuation around it.
fn last_value(text: &str, answer: &Answer) -> Option<String> {
    let text = TIMING.replace_all(text, "");
    let words = text.split_whitespace().filter(|word| !word.ends_with(':'));
    let mut values = words.map(|word| word.trim_matches(|c| ":=.,;!*'\"()[]".contains(c)));
    let value = values.rfind(|value| value.contains(char::is_alphanumeric) && fits(value, answer));
    value.map(str::to_owned)
}

/// Where our answer is a whole number, theirs must be one.
fn fits(word: &str, answer: &Answer) -> bool {
    let is_number = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    is_number(word) || !is_number(&answer.ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(stdout: &str, ours: &str) -> String {
        let answer = |part| Answer { part, ours: ours.to_owned(), theirs: None };
        let mut answers = Part::BOTH.map(answer);
        read(stdout, &mut answers);
        answers.map(|answer| answer.theirs.unwrap_or("none".into())).join(" ")
    }

    #[test]
    fn labels_count_in_any_common_spelling_and_timings_do_not() {
        for stdout in [
            "Part 1: 42\nPart 2: -7\nElapsed: 3",
            "PART TWO = -7\r\npart_one=42\r\n0.01",
            "Day 5, part I: 42 (3 ms)\nDay 5, part II: -7 (took 12)\n",
            "p1:42\np2:-7\n5",
            "Part A 42, Part B -7\n5",
            "The answer to part #1 is 42.\nThe answer to part #2 is -7 in 2s!",
            "Part 1: 42\nPart 1 took 3\nPart 2: -7\nPart 2 time: 4\n5",
            "--- Part One ---\n42\nTime: 3\n\n--- Part Two ---\nAnswer: -7\n12 seconds",
            "\x1b[1mPart 1\x1b[0m: \x1b[32m42\x1b[0m\nPart 2: \x1b[32m-7\x1b[0m\n9",
            "apart 1 of pi\n\x1b[32m42\n-7\x1b[0m\n",
            "Solving part 1\nSolving part 2\n42\n-7",
        ] {
            assert_eq!(found(stdout, "1"), "42 -7", "{stdout:?}");
        }
        assert_eq!(found("Part 1 result: co,de (1.5ms)\nPart 2:\n2=-1\n", "x"), "co,de 2=-1");
        assert_eq!(found("42\nDone!", "1"), "42 none");
    }
}
