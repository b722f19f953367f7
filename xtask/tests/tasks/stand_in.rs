//! A loopback server in place of the site. Its puzzle is made up.
//!
//! It gives the replies that a test has queued. With none queued, it replies as the site would to
//! the token's [`Account`].

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use crate::account::{Account, answers_to};

pub struct StandIn {
    pub url: String,
    accounts: Arc<Mutex<HashMap<String, Account>>>,
    replies: Arc<Mutex<VecDeque<String>>>,
    requests: Arc<Mutex<Vec<(Instant, String)>>>,
}

impl StandIn {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let site = Self {
            url,
            accounts: Arc::default(),
            replies: Arc::default(),
            requests: Arc::default(),
        };
        let (accounts, replies) = (site.accounts.clone(), site.replies.clone());
        let requests = site.requests.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = read_request(&stream);
                requests.lock().unwrap().push((Instant::now(), request.clone()));
                let queued = replies.lock().unwrap().pop_front();
                let reply = queued.or_else(|| reply_to(&request, &mut accounts.lock().unwrap()));
                let _ = stream.write_all(reply.unwrap_or(status(418, "unexpected")).as_bytes());
            }
        });
        site
    }

    /// Looks at the account of this `token`, or changes it.
    pub fn account<T>(&self, token: &str, visit: impl FnOnce(&mut Account) -> T) -> T {
        visit(self.accounts.lock().unwrap().entry(token.to_owned()).or_default())
    }

    pub fn end_lock_outs(&self) {
        self.accounts.lock().unwrap().values_mut().for_each(|it| it.is_locked_out = false);
    }

    /// The site replies to nothing until this is dropped.
    pub fn hold(&self) -> impl Drop {
        self.replies.lock().unwrap()
    }

    pub fn will_reply(&self, replies: impl IntoIterator<Item = String>) {
        *self.replies.lock().unwrap() = replies.into_iter().collect();
    }

    /// The requests since the last call, whole.
    pub fn take_whole(&self) -> Vec<String> {
        mem::take(&mut *self.requests.lock().unwrap()).into_iter().map(|(_, text)| text).collect()
    }

    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub fn first_request(&self) -> Instant {
        self.requests.lock().unwrap()[0].0
    }

    /// The time between each request and the next.
    pub fn gaps(&self) -> Vec<Duration> {
        self.requests.lock().unwrap().windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
    }

    /// The method, path and body of each request since the last call.
    pub fn take(&self) -> Vec<String> {
        let brief = |request: String| {
            let (start, _) = request.split_once(" HTTP/").unwrap();
            let (_, body) = request.split_once("\r\n\r\n").unwrap();
            format!("{start} {body}").trim_end().to_owned()
        };
        self.take_whole().into_iter().map(brief).collect()
    }
}

/// `None` for a token or a puzzle that the site does not have.
fn reply_to(request: &str, accounts: &mut HashMap<String, Account>) -> Option<String> {
    let token = request.lines().find_map(|line| line.strip_prefix("cookie: session="))?;
    let path = request.split(' ').nth(1)?;
    if let Some(puzzle) = path.strip_suffix("/input") {
        return accounts.get(token)?.input(puzzle);
    }
    let Some(puzzle) = path.strip_suffix("/answer") else { return accounts.get(token)?.page(path) };
    let (level, answer) = request.split_once("\r\n\r\nlevel=")?.1.split_once("&answer=")?;
    let (level, answer): (usize, i64) = (level.parse().ok()?, answer.parse().ok()?);
    let mut inputs = accounts.values().flat_map(|account| account.inputs.get(puzzle));
    let is_anyones = inputs.any(|input| answers_to(input)[level - 1] == answer);
    accounts.get_mut(token)?.judge(puzzle, level, answer, is_anyones)
}

fn read_request(stream: &TcpStream) -> String {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request).unwrap() > 0 {}
    let length = request.lines().find_map(|line| line.strip_prefix("content-length: "));
    reader.take(length.map_or(0, |it| it.parse().unwrap())).read_to_string(&mut request).unwrap();
    request
}

pub fn status(code: u16, body: &str) -> String {
    format!("HTTP/1.1 {code} Status\r\nLocation: /\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub fn ok(body: &str) -> String {
    status(200, body)
}

pub fn page(main: &str) -> String {
    ok(&format!(
        "<!DOCTYPE html><html><body><header>Site</header><main>{main}</main></body></html>"
    ))
}

pub fn both_parts() -> String {
    page(&[PART_ONE, PART_TWO].concat())
}

pub fn verdict(text: &str) -> String {
    page(&format!("<article><p>{text}</p></article>"))
}

pub const PART_ONE: &str = "<article class=\"day-desc\"><h2>--- Day 5: Elves' \"Sums\" ---</h2>\
    <p>Add <em>all</em> of these:</p>\
    <pre><code>  1\n<em>2</em> &lt;&amp;_*\n</code></pre>\
    <ul><li>That makes <code><em>3</em></code>.</li></ul><pre><code>later\n</code></pre></article>";

const PART_TWO: &str = "<p>Your puzzle answer was <code>42</code>.</p>\
    <article class=\"day-desc\"><h2 id=\"part2\">--- Part Two ---</h2><p>Now multiply.</p></article>";

pub const LOG_IN: &str = "<a href=\"/2023/auth/login\">[Log In]</a>";
