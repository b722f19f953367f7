//! What the loader changes, what it leaves alone, and what it refuses.

use std::fs;

use aoc_common::parse::ParseError;

fn load(bytes: impl AsRef<[u8]>) -> anyhow::Result<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    aoc_common::load(&file)
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn everything_that_may_carry_meaning_is_kept() {
    let texts = [
        "  [D]  \n\n\naA\t \n",
        "  \n|\n  \n",
        "<<>><\n",
        "{{<a>},{}}\n",
        "<x=1, y=2>\n",
        "<pre\n",
        "404\n",
        "\u{fffd}\n",
        "é\u{a0}x\n",
    ];
    for text in texts {
        assert_eq!(load(text).unwrap(), text);
    }
}

#[test]
fn marks_go_and_line_ends_are_unified() {
    let text = "\u{feff}a\r\nb\rc\n\r\n🎄";
    let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), utf16(text), big_endian, format!("\u{feff}{text}").into_bytes()] {
        assert_eq!(load(bytes).unwrap(), "a\nb\nc\n\n🎄\n");
    }
}

#[test]
fn a_text_has_no_empty_line_at_either_end_and_one_final_newline() {
    for saved in ["a\n\nb ", "a\n\nb \n\n\n", "\n\na\n\nb \n", "\u{feff}\r\na\r\rb \r\n\r"] {
        assert_eq!(load(saved).unwrap(), "a\n\nb \n");
    }
}

#[test]
fn a_file_that_is_no_input_is_named_for_what_it_is() {
    let noise: Vec<u8> = (0..500_u32).map(|n| (n * 151 + 77) as u8).collect();
    let cases: [(&[u8], &str); 17] = [
        (b"", "empty"),
        (" \r\n\t\u{a0}\n".as_bytes(), "blank"),
        (b"\xef\xbb\xbf", "empty"),
        (b"\xff\xfe", "empty"),
        (b"Puzzle inputs differ by user. And so on.", "not logged in"),
        (&utf16("\u{feff}Puzzle inputs differ by user."), "not logged in"),
        (b"Please don't repeatedly request this endpoint before it unlocks!", "not unlocked"),
        (b"404 Not Found\n", "error message from the site"),
        (b"\n<!DOCTYPE html>\n<html>", "web page"),
        (b"<HTML><body>1 2 3", "web page"),
        (b"{\\rtf1\\ansi 32T3K 765}", "rich text"),
        (b"\x1f\x8b\x08abc", "not text"),
        (b"PK\x03\x04\x14\0abc", "not text"),
        (b"\0GITCRYPT\0abc", "not text"),
        (&noise, "not text"),
        (&utf16("32T3K 765\n"), "save the file as UTF-8"),
        (b"\xff\xfe\0\x003\0\0\x002\0\0\0", "save the file as UTF-8"),
    ];
    for (bytes, cause) in cases {
        let message = load(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} should say {cause:?}");
    }
}

#[test]
fn a_stray_byte_is_reported_where_it_stands() {
    let lone_surrogate = [utf16("\u{feff}ab\ncd"), vec![0, 0xd8], utf16("e")].concat();
    let half_a_unit = [utf16("\u{feff}ab\ncd"), vec![b'e']].concat();
    for bytes in [b"ab\r\ncd\xa0e".to_vec(), b"ab\rcd\0e".to_vec(), lone_surrogate, half_a_unit] {
        let fault: ParseError = load(bytes).unwrap_err().downcast().unwrap();
        assert_eq!((fault.line, fault.column), (2, 3));
    }
}

#[test]
fn a_folder_a_missing_file_and_a_huge_file_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let message = |name: &str| aoc_common::load(folder.path().join(name)).unwrap_err().to_string();
    fs::File::create(folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    assert!(message("").contains("is a folder"));
    assert!(message("missing").contains("does not exist"));
    assert!(message("huge").contains("1 GiB"));
}
