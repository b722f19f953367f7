//! `submit --wait`

use std::time::{Duration, SystemTime};

use crate::background::Background;
use crate::scratch::{RECORD, Scratch, expect};
use crate::stand_in::verdict;
use crate::submit::{RIGHT, WRONG};

const TOO_SOON: &str = "You gave an answer too recently.  You have 1s left to wait.";

/// Locks the user out for so many seconds, and gives the end of that.
fn lock_out(scratch: &Scratch, seconds: u64) -> SystemTime {
    let end = SystemTime::now() + Duration::from_secs(seconds);
    let record = scratch.read(RECORD).replace("locked-until", "# locked-until");
    let line = format!("locked-until = \"{}\"", humantime::format_rfc3339(end));
    scratch.write(RECORD, &format!("{line}\n{record}"));
    end
}

/// Starts `submit`, and returns once it is counting down.
fn waiting(scratch: &Scratch, args: &str) -> Background {
    let submit = Background::start(scratch.xtask(&format!("submit {args} --wait")));
    submit.wait_for_line("for the lock-out to end");
    submit
}

#[test]
fn it_sends_once_the_lock_out_is_over() {
    let scratch = Scratch::knowing(&[5]);
    scratch.sent("5 1 1", &format!("{WRONG}  Please wait one minute."));
    expect(scratch.unsent("5 1 42"), 1, ", or add --wait");
    expect(scratch.unsent("5 1 1 --wait"), 1, "1 was rejected before");
    let end = lock_out(&scratch, 2);
    expect(scratch.sent("5 1 42 --wait", RIGHT), 0, "42 is right");
    assert!(SystemTime::now() > end);
}

#[test]
fn after_too_soon_it_sends_once_more_and_after_a_verdict_never() {
    let wrong = format!("{WRONG}  Please wait one minute.");
    for (replies, status, requests, phrase) in [
        ([TOO_SOON, RIGHT], 0, 2, "42 is right"),
        ([TOO_SOON, TOO_SOON], 1, 2, "Too soon"),
        ([&wrong, RIGHT], 1, 1, "42 is wrong"),
    ] {
        let scratch = Scratch::knowing(&[5]);
        scratch.site.will_reply(replies.map(verdict));
        expect(scratch.run("submit 5 1 42 --wait"), status, phrase);
        assert!(scratch.site.gaps().iter().all(|&gap| gap >= Duration::from_secs(1)));
        assert_eq!(scratch.site.take().len(), requests);
    }
}

#[test]
fn two_that_wait_send_one_answer_once() {
    let scratch = Scratch::knowing(&[5]);
    scratch.site.will_reply([verdict(WRONG)]);
    // This builds the program, which would use up the lock-out.
    scratch.xtask("submit");
    lock_out(&scratch, 5);
    for submit in [(); 2].map(|()| waiting(&scratch, "5 1 42")) {
        assert!(!submit.finish().0.success());
    }
    assert_eq!(scratch.site.take().len(), 1);
}

#[cfg(unix)]
#[test]
fn the_record_is_free_during_the_wait_and_ctrl_c_sends_nothing() {
    let scratch = Scratch::with_prebuilt_sums();
    scratch.save_input(5, "5\n6\n");
    lock_out(&scratch, 3600);
    let submit = waiting(&scratch, "5 1");
    expect(scratch.run("all --record"), 0, "recorded");
    submit.press_ctrl_c();
    let (status, output) = submit.finish();
    assert_eq!(output, "error: not sent: interrupted\n");
    assert!(!status.success() && scratch.site.take().is_empty());
}

#[test]
fn what_is_sent_after_a_wait_comes_from_the_sources_as_they_are_then() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    scratch.site.will_reply([TOO_SOON, WRONG].map(verdict));
    // The wait cannot begin, or end, until the site has replied.
    let silence = scratch.site.hold();
    let mut submit = Background::start(scratch.xtask("submit 5 1 --wait"));
    submit.wait_until(|| !scratch.site.take().is_empty());
    scratch.edit("day05/src/lib.rs", "sum::<i64>()", "product::<i64>()");
    drop(silence);
    submit.finish();
    assert_eq!(scratch.site.take(), ["POST /2023/day/5/answer level=1&answer=30"]);
}

#[test]
fn an_answer_that_was_begun_during_the_lock_out_is_begun_anew() {
    let scratch = Scratch::with_sums(&[5]);
    scratch.save_input(5, "5\n6\n");
    // This builds the program, which would use up the lock-out.
    scratch.xtask("submit");
    let end = lock_out(&scratch, 2).duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs() + 1;
    // The first run outlasts the lock-out, and meanwhile the input is cut.
    let outlast = format!(
        r#""5" => {{
            std::fs::write("inputs/day05.txt", "5")?;
            while std::time::UNIX_EPOCH.elapsed()?.as_secs() < {end} {{
                std::thread::sleep(std::time::Duration::from_millis(20));
            }}
        }}
        "padded""#
    );
    scratch.edit("day05/src/lib.rs", "\"padded\"", &outlast);
    expect(scratch.unsent("5 1 --wait"), 1, "is not the site's input");
}
