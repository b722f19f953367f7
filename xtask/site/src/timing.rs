//! When a request may be sent: not before its time has come, and never in a burst.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use xtask::calendar::time_until;
use xtask::output::Progress;
use xtask::process;
use xtask::store::files;

/// Holds the time of the last request, and is locked during one.
const LAST_REQUEST: &str = "inputs/.request.lock";

/// How long to wait past the time, since the site is asked only once and this clock may be ahead.
const MARGIN: Duration = Duration::from_secs(1);

/// Waits until just after `time`. Ctrl-C makes it fail.
pub fn count_down(
    time: SystemTime,
    now: impl Fn() -> SystemTime,
    sleep: impl Fn(Duration),
) -> Result<()> {
    // The clock is read each second, as one long sleep would overrun if a laptop were suspended.
    while let Ok(left) = (time + MARGIN).duration_since(now())
        && !left.is_zero()
    {
        let _progress = Progress::show(&time_until(time + MARGIN, now()));
        sleep(left.min(Duration::from_secs(1)));
        process::check_interrupt()?;
    }
    Ok(())
}

/// Sends a `request` once `pause` has passed since the last one from any xtask in this workspace.
pub fn paced<T>(pause: Duration, request: impl FnOnce() -> T) -> Result<T> {
    if pause.is_zero() {
        return Ok(request());
    }
    let file = files::lock(LAST_REQUEST, "the site")?;
    if let Ok(last) = humantime::parse_rfc3339(&io::read_to_string(&file).unwrap_or_default()) {
        thread::sleep(pause.saturating_sub(last.elapsed().unwrap_or_default()));
    }
    process::check_interrupt()?;
    // The time is noted beforehand as well, in case xtask is killed during the request.
    stamp(&file).with_context(|| format!("cannot write {LAST_REQUEST}"))?;
    let reply = request();
    let _ = stamp(&file);
    Ok(reply)
}

fn stamp(mut file: &File) -> io::Result<()> {
    let now = humantime::format_rfc3339_nanos(SystemTime::now()).to_string();
    file.rewind().and_then(|()| file.write_all(now.as_bytes()))?;
    file.set_len(now.len() as u64)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn it_ends_just_after_the_time_however_long_a_sleep_takes() {
        let time = SystemTime::now();
        for (overslept, late) in [(0, 1000), (3600, 3_510_500)] {
            let clock = Cell::new(time - Duration::from_millis(90_500));
            let sleep = |nap| clock.set(clock.get() + nap + Duration::from_secs(overslept));
            count_down(time, || clock.get(), sleep).unwrap();
            assert_eq!(clock.get(), time + Duration::from_millis(late));
        }
    }
}
