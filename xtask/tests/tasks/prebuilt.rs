//! Days that are compiled once for all the tests that leave their sources alone, as builds take most of
//! the tests' time.

use std::fs;
use std::sync::LazyLock;

use crate::scratch::{BYTES, SUMS, Scratch};

const CARGO: &str = r#"#!/bin/sh
case $1 in
    build) cat "$0.json" ;;
    clean) ;;
    *) exec "$REAL_CARGO" "$@" ;;
esac"#;

/// A day's program, and cargo's message on it, with `ROOT` and `TARGET` for those folders.
type Built = LazyLock<(Vec<u8>, String)>;

static BUILT_SUMS: Built = LazyLock::new(|| build(SUMS));
static BUILT_BYTES: Built = LazyLock::new(|| build(BYTES));

fn build(lib: &str) -> (Vec<u8>, String) {
    let scratch = Scratch::new().in_turn();
    scratch.add_sums(&[5]);
    scratch.write("day05/src/lib.rs", lib);
    let output = scratch.cargo("build -p day05 --message-format=json");
    let message = output.lines().rfind(|line| line.contains("compiler-artifact")).unwrap();
    let message = message.replace(scratch.target.to_str().unwrap(), "TARGET");
    (
        fs::read(scratch.target.join("debug/day05")).unwrap(),
        message.replace(&name(&scratch), "ROOT"),
    )
}

fn name(scratch: &Scratch) -> String {
    scratch.path("").file_name().unwrap().display().to_string()
}

impl Scratch {
    /// Like `with_sums(&[5])`, but xtask's cargo is a script that only says that the day is built.
    pub fn with_prebuilt_sums() -> Self {
        Self::with_prebuilt(SUMS, &BUILT_SUMS)
    }

    /// The same with [`BYTES`] as day 5.
    pub fn with_prebuilt_bytes() -> Self {
        Self::with_prebuilt(BYTES, &BUILT_BYTES)
    }

    fn with_prebuilt(lib: &str, built: &Built) -> Self {
        let mut scratch = Self::with_sums(&[5]);
        scratch.write("day05/src/lib.rs", lib);
        if !cfg!(unix) {
            return scratch;
        }
        let (program, message) = &**built;
        (scratch.target, scratch.xtasks_cargo) = (scratch.path("target"), scratch.path("cargo"));
        let message = message.replace("ROOT", &name(&scratch));
        scratch.write("cargo.json", &message.replace("TARGET", scratch.target.to_str().unwrap()));
        scratch.write_program("cargo", CARGO.replace("$REAL_CARGO", env!("CARGO")).as_bytes());
        scratch.write_program("target/debug/day05", program);
        scratch
    }

    fn write_program(&self, path: &str, bytes: &[u8]) {
        self.write(path, "");
        fs::write(self.path(path), bytes).unwrap();
        #[cfg(unix)]
        fs::set_permissions(self.path(path), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .unwrap();
    }
}
