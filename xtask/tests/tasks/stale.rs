//! What is sent and recorded comes from the present sources, whatever their dates say.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::scratch::{Scratch, expect};
use crate::submit::WRONG;

const SCRIPT: &str =
    r#"fn main() { std::fs::copy("m.txt", std::env::var("OUT_DIR").unwrap() + "/m").unwrap(); }"#;

/// Day 13, whose answer is a number of its own, one of a shared crate and one of an included file.
fn checkout(scratch: Scratch, numbers: [u32; 3]) -> Scratch {
    expect(scratch.run("new 13"), 0, "Created");
    scratch.edit(
        "day13/Cargo.toml",
        "nom.workspace",
        "intcode.path = \"../int code\"\nnom.workspace",
    );
    scratch.write("int code/Cargo.toml", "[package]\nname = \"intcode\"\nedition = \"2024\"");
    scratch.write("inputs/day13.txt", "1");
    restore(&scratch, numbers);
    scratch
}

/// Writes the sources with a date long past, as an archive or a backup does.
fn restore(scratch: &Scratch, [own, shared, included]: [u32; 3]) {
    let sum = format!("Ok({own} + intcode::N + include!(\"../../n.rs\"))");
    let day = include_str!("../../template/lib.rs").replace("not_written()", &sum);
    scratch.write("day13/src/lib.rs", &day);
    scratch.write("int code/src/lib.rs", &format!("pub const N: i64 = {shared};"));
    scratch.write("n.rs", &included.to_string());
    backdate(scratch, ".");
}

pub fn backdate(scratch: &Scratch, folder: &str) {
    for file in scratch.files(folder) {
        let file = File::options().write(true).open(scratch.path(&file)).unwrap();
        file.set_modified(past()).unwrap();
    }
}

fn past() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000)
}

#[test]
fn neither_another_checkout_nor_an_old_date_gets_other_code_run() {
    let theirs = checkout(Scratch::new().in_turn(), [100, 10, 1]);
    let ours = checkout(Scratch::new(), [200, 20, 2]);
    expect(theirs.run("all 13"), 0, " 111 ");
    expect(ours.sent("13 1", WRONG), 1, "222 is wrong");
    for (numbers, answer) in [([300, 20, 2], 322), ([300, 30, 2], 332), ([300, 30, 3], 333)] {
        restore(&ours, numbers);
        expect(ours.run("all --record"), 0, &format!(" {answer} "));
    }

    // Nor is the other checkout's plain build taken for ours.
    theirs.edit("int code/src/lib.rs", "10", "40");
    expect(theirs.cargo("build --release -p day13"), 0, "Compiling intcode");
    expect(ours.sent("13 1", WRONG), 1, "333 is wrong");

    // The stale crate lacks what the day needs.
    ours.edit("day13/src/lib.rs", "intcode::N", "intcode::M");
    ours.edit("int code/src/lib.rs", "N: i64 = 30", "M: i64 = 40");
    backdate(&ours, "int code");
    expect(ours.run("all --record"), 0, " 343 ");

    // A build script may read any file of its crate.
    ours.write("int code/build.rs", SCRIPT);
    ours.write(
        "int code/src/lib.rs",
        "pub const M: i64 = include!(concat!(env!(\"OUT_DIR\"), \"/m\"));",
    );
    for shared in [50, 60] {
        ours.write("int code/m.txt", &shared.to_string());
        backdate(&ours, "int code");
        expect(ours.run("all --record"), 0, &format!(" 3{}3 ", shared / 10));
    }
    let date = |file: &str| ours.path(file).metadata().unwrap().modified().unwrap();
    assert_eq!(["day13/src/main.rs", "int code/src/lib.rs"].map(date), [past(); 2]);
}
