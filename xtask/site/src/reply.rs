//! What the site says to an answer.

use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;
use scraper::Html;
use xtask::output::excerpt;
use xtask::store::entry::Verdict;

use crate::page::select;

pub enum Reply {
    Judged { verdict: Verdict, wait: Option<Duration> },
    TooSoon(Option<Duration>),
    WrongLevel,
}

impl Reply {
    pub fn read(html: &str) -> Result<Self> {
        let page = Html::parse_document(html);
        let article = select(&page, "article").into_iter().next().unwrap_or(page.root_element());
        let words = article.text().collect::<String>().split_whitespace().join(" ");
        let text = words.to_lowercase().replace('’', "'");
        let judged = |verdict: Verdict| Self::Judged { verdict, wait: lock_out(&text) };
        // A wrong verdict quotes the answer, so it is looked for first.
        Ok(if text.contains("that's not the right answer") {
            let hints = [
                ("your answer is too high", Verdict::TooHigh),
                ("your answer is too low", Verdict::TooLow),
            ];
            let hint = hints.into_iter().find(|(phrase, _)| text.contains(phrase));
            judged(hint.map_or(Verdict::Wrong, |(_, verdict)| verdict))
        } else if text.contains("that's the right answer") {
            judged(Verdict::Right)
        } else if text.contains("you gave an answer too recently") {
            Self::TooSoon(time_left(&text))
        } else if text.contains("you don't seem to be solving the right level") {
            Self::WrongLevel
        } else {
            bail!("the site's reply is not one that xtask knows: {}", excerpt(&words))
        })
    }
}

/// Reads the wait in `please wait one minute` or `please wait 5 minutes`.
fn lock_out(text: &str) -> Option<Duration> {
    let (_, wait) = text.split_once("please wait ")?;
    let (count, _) = wait.split_once(" minute")?;
    let minutes: u16 = if count == "one" { 1 } else { count.parse().ok()? };
    Some(Duration::from_secs(60 * u64::from(minutes)))
}

/// Reads the wait in `you have 14m 6s left to wait`.
fn time_left(text: &str) -> Option<Duration> {
    let (before, _) = text.split_once(" left to wait")?;
    let wait = humantime::parse_duration(before.rsplit_once("you have ")?.1).ok()?;
    // An absurdly long wait is no lock-out, and adding it to the time could overflow.
    (wait.as_secs() <= u32::MAX.into()).then_some(wait)
}
