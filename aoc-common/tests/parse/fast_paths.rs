//! Each fast path against its plain meaning, with the text cut off at every place.

use std::collections::BTreeSet;

use aoc_common::prelude::*;
use nom::bytes::complete::take_until;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fault;

const BLANKS: [char; 3] = [' ', '\t', '\u{a0}'];

fn cuts(text: &str) -> impl Iterator<Item = &str> {
    (0..=text.len()).filter_map(|length| text.get(..length))
}

/// What follows `phrase`, in either case, at the start of `text`.
fn after_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let mut rest = text.trim_start_matches(BLANKS);
    for wanted in phrase.trim().chars() {
        rest = match wanted {
            ' ' => rest.strip_prefix(BLANKS)?.trim_start_matches(BLANKS),
            _ => rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&wanted))?,
        };
    }
    let runs_on = phrase.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
    (!runs_on).then_some(rest)
}

/// What `read` gives while tokens are among noise.
fn while_among_noise<T>(mut read: impl FnMut() -> T) -> T {
    all("x", among_noise(anychar.map(|_| read()))).unwrap().remove(0)
}

fn phrase() -> impl Strategy<Value = &'static str> {
    let phrases =
        ["on", "On", "ON", "one", "of", "on air", "on ", "->", "on1", "onwards", "onwardly"];
    prop::sample::select(phrases.to_vec())
}

const PHRASES: &str =
    " {0,2}(on|On|oN|ON|one|of|on  ?(air|AIR)|->|onwards|onwardly)[aeé1,\\[ \n]{0,9}";

#[test]
fn any_two_bytes_in_a_column_are_read_as_numbers_reads_them() {
    for (tens, ones) in itertools::iproduct!('\0'..='\x7f', '\0'..='\x7f') {
        let column = format!("{tens}{ones}");
        for text in [format!("11 22 {column} 44"), [column.as_str(); 4].join(" ")] {
            let (rest, row) = numbers::<u32>(&text).unwrap();
            assert_eq!(number_set(&text).unwrap(), (rest, NumberSet::from_iter(row)), "{text:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2023), cases: 2000, ..Default::default() })]

    #[test]
    fn a_number_is_its_leading_digits(text in " {0,3}[0-9]{0,5}[0-9/: aé]{0,4}") {
        for text in cuts(&text) {
            let start = text.trim_start();
            let (digits, after) = start.split_at(start.bytes().take_while(u8::is_ascii_digit).count());
            prop_assert_eq!(number::<u16>(text).ok(), digits.parse().ok().map(|value| (after, value)));
            prop_assert_eq!(number::<i8>(text).ok(), digits.parse().ok().map(|value| (after, value)));
        }
    }

    #[test]
    fn a_set_holds_the_numbers_of_its_row(text in "( [ 0-9][0-9]){0,12}[0-9 \t|x\n\u{a0}-]{0,3}( [ 0-9][0-9]){0,6}\n?") {
        for text in cuts(&text) {
            let (rest, row) = numbers::<u32>(text).unwrap();
            let (set_rest, set) = number_set(text).unwrap();
            prop_assert_eq!(set_rest, rest);
            prop_assert!(row.iter().all(|&number| set.contains(number)));
            prop_assert_eq!(set.count_shared(&set), BTreeSet::from_iter(row).len());
            prop_assert_eq!(fault(text, (number_set, mark("#"))), fault(text, (numbers::<u32>, mark("#"))));
        }
    }

    #[test]
    fn among_noise_a_token_differs_only_before_a_blank(text in "[ \t\u{a0}]{0,2}(on|ON|[0-9]{1,4}|( [ 0-9][0-9]){1,8})[ ,a]{0,8}") {
        macro_rules! assert_same_or_nothing {
            ($text:expr; $($rule:expr),*) => {$(
                let expected = if $text.starts_with(BLANKS) { None } else { $rule.parse($text).ok() };
                let found = while_among_noise(|| $rule.parse($text).ok());
                let is_something = |(rest, _): &(&str, _)| rest.len() < $text.len();
                prop_assert_eq!(found.filter(is_something), expected.filter(is_something));
            )*};
        }
        for text in cuts(&text).chain(cuts(text.trim_start())) {
            assert_same_or_nothing!(
                text; number::<u16>, numbers::<u16>, number_set, word("on"), keyword("on", [("on", 1)])
            );
        }
    }

    #[test]
    fn a_word_is_its_phrase_in_either_case(text in PHRASES, phrase in phrase()) {
        for text in cuts(&text) {
            prop_assert_eq!(word(phrase).parse(text).ok().map(|(rest, ())| rest), after_phrase(text, phrase));
        }
    }

    #[test]
    fn a_keyword_is_the_first_match_or_its_exact_twin(text in PHRASES, phrases in [phrase(), phrase(), phrase()]) {
        for text in cuts(&text) {
            let plain = phrases.into_iter().find_map(|first| {
                let rest = after_phrase(text, first)?;
                let written = text[..text.len() - rest.len()].split_whitespace().join(" ");
                let is_exact = |twin: &&str| twin.trim() == written && after_phrase(text, twin).is_some();
                Some((rest, phrases.into_iter().find(is_exact).unwrap_or(first)))
            });
            prop_assert_eq!(keyword("a word", phrases.map(|it| (it, it))).parse(text).ok(), plain);
        }
    }

    #[test]
    fn symbols_are_their_places_in_the_alphabet(text in " ?[aAbBcé ]{0,6}") {
        static LETTERS: Alphabet = Alphabet::new("aAb");
        for text in cuts(&text) {
            let places = text.trim_start().chars().map_while(|c| "aAbB".find(c).map(|it| it.min(2) as u8));
            let found = symbols::<3>("a letter", &LETTERS).parse(text).ok();
            prop_assert_eq!(found.map(|(_, places)| places), places.take(3).collect_array());
        }
    }

    #[test]
    fn a_gap_or_a_mark_skips_the_blanks_before_it(text in "[ \t\u{a0}]{0,3}[,aé\n]{0,3}") {
        for text in cuts(&text) {
            let rest = text.trim_start_matches(BLANKS);
            let is_gap = rest != text || rest.is_empty() || rest.starts_with('\n');
            prop_assert_eq!(gap(text).ok(), is_gap.then_some((rest, ())));
            prop_assert_eq!(mark(",").parse(text).ok().map(|(rest, ())| rest), rest.strip_prefix(','));
        }
    }

    #[test]
    fn lines_are_the_text_split_at_line_ends(text in "([a1,é]{0,40}[ \t\u{a0}\r\n]{0,3}){0,5}") {
        for text in cuts(&text) {
            let raw = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).collect_vec();
            prop_assert_eq!(all(text, lines(rest)).unwrap_or_default(), raw.iter().map(|it| it.trim()).collect_vec());
            prop_assert_eq!(all(text, raw_lines(rest)).unwrap_or_default(), raw);
        }
    }

    #[test]
    fn a_row_is_its_characters_with_plain_spaces(row in "#[.#]{0,40}[ \t\u{a0}é\x01]{0,2}[.#]{0,40}") {
        let expected = (!row.contains('\t')).then(|| row.replace('\u{a0}', " "));
        let found = all(&row, padded_grid("a tile", Some, ' ')).ok();
        prop_assert_eq!(found.map(|tiles| tiles.to_string()), expected);
    }

    #[test]
    fn greedy_rules_read_each_line_as_if_it_stood_alone(text in "([a1][a1:, ]{0,4}[a1:,]\n{1,2}){1,4}") {
        macro_rules! assert_alone {
            ($($rule:expr),*) => {$(
                let alone = text.lines().filter(|line| !line.is_empty()).map(|line| all(line, $rule).ok());
                prop_assert_eq!(all(&text, lines($rule)).ok(), alone.collect::<Option<Vec<_>>>());
            )*};
        }
        assert_alone!(
            separated(mark(","), is_not(",")),
            (is_not(":"), tag(":"), rest),
            (take_until(":"), rest),
            (anychar, anychar, anychar),
            terminated(rest, opt(line_ending))
        );
    }

    #[test]
    fn a_number_set_is_a_set(seeds: [u64; 2]) {
        // proptest's own sets take seconds to make.
        let [ours, theirs] = seeds.map(aoc_common::testing::Rng::with_seed).map(|mut rng| {
            BTreeSet::from_iter((0..rng.u8(..100)).map(|_| rng.u8(..)))
        });
        let set = |numbers: &BTreeSet<u8>| NumberSet::from_iter(numbers.iter().map(|&n| n.into()));
        prop_assert_eq!(set(&ours).count_shared(&set(&theirs)), (&ours & &theirs).len());
        prop_assert!((0..=u8::MAX).filter(|&n| set(&ours).contains(n.into())).eq(ours.iter().copied()));
    }

    #[test]
    fn a_number_set_lists_and_compares_its_numbers(numbers in prop::collection::btree_set(0..300_u32, 0..9), other in 0..300_u32) {
        let set = NumberSet::from_iter(numbers.iter().copied());
        prop_assert!(set.iter().eq(numbers.iter().copied()));
        prop_assert_eq!((set.len(), set.is_empty()), (numbers.len(), numbers.is_empty()));
        prop_assert_eq!(set == set.iter().chain([other]).collect(), numbers.contains(&other));
    }

    #[test]
    fn integers_are_the_runs_of_digits_with_their_signs(text in "([0-9]{0,5}[ xé-]{1,3}){0,6}") {
        for text in cuts(&text) {
            let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            let plain = runs.map(|run| {
                let before = text[..run.as_ptr().addr() - text.as_ptr().addr()].strip_suffix('-');
                let is_negative = before.is_some_and(|it| !it.ends_with(|c: char| c.is_ascii_digit()));
                run.parse::<i32>().unwrap() * if is_negative { -1 } else { 1 }
            });
            prop_assert_eq!(integers(text).unwrap(), ("", plain.collect_vec()));
        }
    }

    #[test]
    fn layouts_lose_nothing_and_invent_nothing(text in "([a1]{1,2}(,|[ \t\u{a0}]?[\r\n]{1,3})){0,4}[a1 \t\r\n\u{a0}é,]{0,4}") {
        let rows = text.split(['\r', '\n']).filter(|row| !row.trim().is_empty()).collect_vec();
        let names = rows.iter().flat_map(|row| row.split(',')).map(str::trim).collect_vec();
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| "a1".contains(c));
        let is_valid = !names.is_empty() && names.iter().all(is_name);
        let lists = all(&text, blocks(lines(separated(mark(","), name))));
        prop_assert_eq!(lists.ok().map(|lists| lists.concat().concat()), is_valid.then_some(names));

        let unified = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_one_block = unified.trim().lines().count() == rows.len();
        // Margins and drawings have tests of their own.
        if rows.iter().all(|row| !row.contains(BLANKS)) {
            let is_grid = is_one_block && rows.iter().map(|row| row.chars().count()).all_equal_value().is_ok();
            let tiles = all(&text, grid("a tile", Some)).ok().map(|tiles| tiles.to_string());
            prop_assert_eq!(tiles, is_grid.then(|| rows.join("\n")));
        }
    }
}
