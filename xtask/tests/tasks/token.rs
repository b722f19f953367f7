use aoc_common::testing::transcript;

use crate::scratch::{Scratch, TOKEN, expect};
use crate::stand_in::status;

#[test]
fn it_comes_from_the_first_place_that_has_one() {
    let scratch = Scratch::new();
    let refused = |variables: [&str; 2], source: &str, token: &str| {
        let mut download = scratch.xtask("download 5");
        download.envs(["AOC_SESSION", "ADVENT_OF_CODE_SESSION"].into_iter().zip(variables));
        scratch.site.will_reply([status(400, "Puzzle inputs differ by user.")]);
        expect(transcript(&mut download), 1, &format!("{source} was refused"));
        assert!(scratch.site.take_whole()[0].contains(&format!("cookie: session={token}\r\n")));
    };
    scratch.write("home/.adventofcode.session", "\u{feff}session=cc\r\n");
    scratch.write("home/.config/aocd/token", "dd  # from my other account\nee\n");
    refused([" session=aa\r\n", "bb"], "variable AOC_SESSION", "aa");
    refused(["", "bb"], "variable ADVENT_OF_CODE_SESSION", "bb");
    refused(["", " "], "~/.adventofcode.session", "cc");
    scratch.write("home/.adventofcode.session", "\n");
    refused(["", ""], "~/.config/aocd/token", "dd");
}

#[test]
fn without_a_usable_one_nothing_is_sent() {
    let scratch = Scratch::new();
    for task in ["download 5", "submit 5 1 42"] {
        let run = |token: &str| {
            transcript(
                scratch.xtask(task).env("AOC_SESSION", token).env_remove("ADVENT_OF_CODE_SESSION"),
            )
        };
        expect(run(""), 1, "copy the value of the `session` cookie");
        let malformed = run(&format!("{TOKEN}\nmore"));
        assert!(!malformed.contains(TOKEN));
        expect(malformed, 1, "the variable AOC_SESSION holds no token");
    }
    assert!(scratch.site.take().is_empty());
}

#[test]
fn it_is_never_taken_for_an_answer() {
    let scratch = Scratch::knowing(&[5]);
    scratch.sent("5 1 42", "That's the right answer!");
    for part in [1, 2] {
        let output = scratch.run(&format!("submit 5 {part} {TOKEN}"));
        expect(output, 1, "the answer holds your session token");
    }
    assert!(scratch.site.take().is_empty());
}

#[test]
fn a_proxy_never_sees_it() {
    let (scratch, proxy) = (Scratch::new(), crate::stand_in::StandIn::start());
    let mut download = scratch.xtask("download 5");
    download.env("HTTPS_PROXY", proxy.url.replace("//", "//me:secret@"));
    expect(transcript(&mut download), 1, "the site replied 418");
    assert_eq!((scratch.site.take().len(), proxy.take().len()), (1, 0));

    // The proxy refuses the tunnel, so this made-up name is never looked up.
    let output = transcript(download.env("AOC_URL", "https://site.invalid"));
    let requests = proxy.take_whole().concat();
    assert!(requests.starts_with("CONNECT site.invalid:443") && !requests.contains(TOKEN));
    assert!(!output.contains("secret"), "{output}");
    expect(output, 1, "with a proxy set to 127.0.0.1");
}

#[test]
fn the_user_agent_names_the_tool_and_any_contact() {
    let scratch = Scratch::new();
    let user_agent = || {
        let is_reminded = scratch.run("download 5").contains("set `contact`");
        let request = scratch.site.take_whole().remove(0);
        let header = request.lines().find_map(|line| line.strip_prefix("user-agent: "));
        (header.unwrap().to_owned(), is_reminded)
    };
    let tool = concat!("aoc-xtask/", env!("CARGO_PKG_VERSION"));
    assert_eq!(user_agent(), (tool.to_owned(), true));
    scratch.edit("Cargo.toml", "contact = \"\"", "contact = \"me@example.com\"");
    assert_eq!(user_agent(), (format!("{tool} (me@example.com)"), false));
}
