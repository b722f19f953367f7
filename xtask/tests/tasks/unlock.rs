//! `--wait` just before a puzzle unlocks. A preloaded library sets the clock of xtask alone.

use std::time::{Duration, Instant, UNIX_EPOCH};

use aoc_common::testing::transcript;

use crate::scratch::{Scratch, expect};
use crate::sites_input::{FILE, WHOLE};

/// The time of day is `START` when it is first asked for, however long the program took to start.
const CLOCK: &str = r#"
use std::ffi::{c_char, c_void};

unsafe extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> *const c_void;
}
const NEXT_LIBRARY: isize = -1;
const TIME_OF_DAY: i32 = 0;
static SHIFT: std::sync::OnceLock<i64> = std::sync::OnceLock::new();

#[unsafe(no_mangle)]
unsafe extern "C" fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32 {
    let real: extern "C" fn(i32, &mut [i64; 2]) -> i32 =
        std::mem::transmute(dlsym(NEXT_LIBRARY, c"clock_gettime".as_ptr()));
    let result = real(clock, time);
    if clock == TIME_OF_DAY {
        time[0] += SHIFT.get_or_init(|| START - time[0]);
    }
    result
}"#;

#[test]
fn the_site_is_asked_only_once_the_count_down_is_over() {
    let start = humantime::parse_rfc3339("2023-12-05T04:59:57Z").unwrap();
    let start = start.duration_since(UNIX_EPOCH).unwrap().as_secs();
    for task in ["download 5 --wait", "new --download --wait"] {
        let scratch = Scratch::new().and_accounts();
        scratch.write("clock.rs", &CLOCK.replace("START", &start.to_string()));
        let mut rustc = scratch.command("rustc", "--edition=2021 --crate-type=cdylib clock.rs");
        expect(transcript(&mut rustc), 0, "");
        let mut xtask = scratch.xtask(task);
        xtask.env("LD_PRELOAD", scratch.path("libclock.so"));

        let started = Instant::now();
        expect(transcript(&mut xtask), 0, "Waiting for day 5, which opens in ");
        assert!(scratch.site.first_request() > started + Duration::from_secs(3));
        assert_eq!(scratch.read(FILE), WHOLE);
    }
}
