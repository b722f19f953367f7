//! Records among noise, where a blank is noise too.

use std::panic::catch_unwind;

use aoc_common::prelude::*;

use crate::{fault, read};

const N: fn(&str) -> IResult<&str, u32> = number;

#[test]
fn a_record_holds_no_blank_that_its_rule_does_not_name() {
    let adds = |text: &str| read(text, among_noise(pattern("add({},{})", [N; 2])));
    assert_eq!(adds("add(2,4)add(3, 7)add(6,6 )"), [[2, 4]]);
    for blank in [" ", "  ", "   ", "\t", "\u{a0}"] {
        for place in 1.."add(3,1007)".len() {
            let mut spoilt = "add(3,1007)".to_owned();
            spoilt.insert_str(place, blank);
            let text = format!("{spoilt}{blank}add(2,4){blank}");
            assert_eq!(adds(&text), [[2, 4]], "{text:?}");
        }
    }
}

#[test]
fn no_token_skips_a_blank() {
    static DIGITS: Alphabet = Alphabet::new("0123456789");
    macro_rules! assert_skips_none {
        ($($text:literal: $rule:expr,)*) => {$(
            let text = format!("<{0}> < {0}> <\t{0}> <{0} > <{0}>", $text);
            let found = read(&text, among_noise((mark("<"), $rule, mark(">"))));
            assert_eq!(found.len(), 2, "{}", stringify!($rule));
        )*};
    }
    assert_skips_none! {
        "7": N,
        "7 8": numbers::<u8>,
        "7 18 19 20": number_set,
        "7,8": number_array::<u8, 2>(","),
        "Game 7:": label::<u8>("Game"),
        "ab": name,
        "ab": mark("ab"),
        "ab": word("ab"),
        "ab": keyword("a word", [("ab", 1)]),
        "ab": token(alpha1),
        "ab": recognize(alpha1),
        "ab": pattern("a{}", alpha1),
        "7": character("a digit", |c| c.to_digit(10)),
        "78": characters("a digit", |c| c.to_digit(10)),
        "78": symbols::<2>("a digit", &DIGITS),
    }
    assert_eq!(read("=a = b =c", among_noise(preceded(mark("="), non_blank))), ["a", "c"]);
}

#[test]
fn a_blank_matches_where_the_rule_names_one() {
    let text = "x 1, 2 x\t3,  4 x 5 ,6";
    assert_eq!(read(text, among_noise(pattern("x {}, {}", [N; 2]))), [[1, 2], [3, 4]]);
    assert_eq!(read(text, among_noise(number_array::<u8, 2>(", "))), [[1, 2], [3, 4]]);
    assert_eq!(read(text, among_noise(number_array::<u8, 2>(" ,"))), [[5, 6]]);
    assert_eq!(read(text, among_noise(preceded((mark("x"), gap), N))), [1, 3, 5]);
    assert_eq!(read(text, among_noise(preceded(word("x "), N))), [1, 3, 5]);
    assert_eq!(read(text, among_noise(terminated(N, word(" x")))), [2, 4]);
    assert_eq!(read(text, among_noise(preceded(tag("x "), N))), [1, 5]);
    assert_eq!(read(text, among_noise(preceded(mark("x "), N))), [1, 5]);
    assert_eq!(read("1  2;3\t4", among_noise(number_array::<u8, 2>(" "))), [[1, 2], [3, 4]]);
    assert_eq!(read("[1 \t2]", among_noise(pattern("[{}]", numbers::<u8>))), [[1, 2]]);
    assert_eq!(read("?turn  on1", among_noise(preceded(word("turn on"), N))), [1]);
}

#[test]
fn tokens_skip_blanks_again_after_the_noise() {
    let after_noise = (line(among_noise(N)), line((N, N)));
    assert_eq!(read("x1\n2 3", after_noise), (vec![1], (2, 3)));

    let nested = among_noise((up_to(";").and_then(among_noise(N)), mark(";"), N));
    assert_eq!(read("1; 2", nested), []);

    assert_eq!(fault("x300", among_noise(number::<u8>)), "1:2 a number in the range 0 to 255");
    assert_eq!(N(" 1").unwrap(), ("", 1));

    assert!(catch_unwind(|| among_noise(N.map(|_| panic!("a slip"))).parse("1").is_ok()).is_err());
    assert_eq!(N(" 1").unwrap(), ("", 1));
}

#[test]
fn a_parse_within_a_record_is_not_among_noise() {
    let sum = up_to(")").map(|inner| read(inner, pattern("{}+{}", [N; 2])));
    let found = read("(1 + 2)3 (4+5) 6", among_noise(pattern("({}){}", (sum, N))));
    assert_eq!(found, [([1, 2], 3)]);
}
