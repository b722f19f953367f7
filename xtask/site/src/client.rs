//! adventofcode.com, or whatever `AOC_URL` puts in its place.

use std::env;
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use aoc_common::Part;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};
use xtask::note;
use xtask::output::excerpt;
use xtask::puzzle::Puzzle;

use crate::address::Address;
use crate::page::Page;
use crate::reply::Reply;
use crate::timing;
use crate::token::Token;

const TIME_LIMIT: Duration = Duration::from_secs(20);
/// The least time between two requests, as the site's author asks for no bursts.
const PAUSE: Duration = Duration::from_secs(1);
const SIZE_LIMIT: u64 = 4 << 20;

pub struct Site {
    address: Address,
    agent: Agent,
    pub token: Token,
    pause: Duration,
}

impl Site {
    /// Reads the settings and the token, and sends nothing yet.
    pub fn new(contact: &str) -> Result<Self> {
        let (address, token) = (Address::find()?, Token::find()?);
        if contact.trim().is_empty() {
            static REMINDER: Once = Once::new();
            REMINDER.call_once(|| {
                note!("The site asks who sends a tool's requests: set `contact` in Cargo.toml.");
            });
        }
        // Only a stand-in on this machine may be asked more often.
        let pause = match env::var("AOC_PAUSE") {
            Ok(pause) if address.is_loopback => {
                humantime::parse_duration(&pause).context("cannot use AOC_PAUSE")?
            }
            _ => PAUSE,
        };
        Ok(Self { pause, ..Self::with(address, token, contact, TIME_LIMIT)? })
    }

    fn with(address: Address, token: Token, contact: &str, limit: Duration) -> Result<Self> {
        let is_plain = contact.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        ensure!(is_plain, "Cargo.toml: `contact` must be one line of ASCII");
        let mut user_agent = format!("aoc-xtask/{}", env!("CARGO_PKG_VERSION"));
        if !contact.trim().is_empty() {
            user_agent += &format!(" ({})", contact.trim());
        }
        // Loopback may be plain HTTP, in which a proxy could read the token.
        let proxy = Proxy::try_from_env().filter(|_| !address.is_loopback);
        let config = Agent::config_builder()
            .user_agent(user_agent)
            .timeout_global(Some(limit))
            .http_status_as_error(false)
            .max_redirects(0)
            .max_idle_connections(0)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .proxy(proxy);
        let agent = config.build().into();
        Ok(Self { address, agent, token, pause: PAUSE })
    }

    pub fn input(&self, puzzle: Puzzle) -> Result<Vec<u8>> {
        let input = self.get(puzzle, "/input")?;
        let has_token = self.token.is_in(&String::from_utf8_lossy(&input));
        ensure!(!has_token, "the site's reply is no puzzle input: it repeats your token");
        Ok(input)
    }

    pub fn page(&self, puzzle: Puzzle) -> Result<Page> {
        Page::read(&self.html(&self.get(puzzle, "")?)?, &self.url(puzzle, ""))
    }

    pub fn answer(&self, puzzle: Puzzle, part: Part, answer: &str) -> Result<Reply> {
        let request = self.agent.post(self.url(puzzle, "/answer"));
        let form = [("level", part.to_string()), ("answer", answer.to_owned())];
        let reply = self.send(|| request.header("Cookie", self.token.cookie()).send_form(form))?;
        Reply::read(&self.html(&reply)?)
    }

    fn get(&self, puzzle: Puzzle, path: &str) -> Result<Vec<u8>> {
        let request = self.agent.get(self.url(puzzle, path));
        self.send(|| request.header("Cookie", self.token.cookie()).call())
    }

    fn url(&self, Puzzle { year, day, .. }: Puzzle, path: &str) -> String {
        format!("{}/{year}/day/{day}{path}", self.address.url)
    }

    /// Sends a request when its turn comes, and returns the whole body of a reply that says 200.
    fn send(&self, call: impl FnOnce() -> Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>> {
        let response = timing::paced(self.pause, call)?;
        let hidden = |error: ureq::Error| anyhow!(self.token.hide(&error.to_string()));
        let proxy = self.agent.config().proxy();
        let route = proxy.map(|proxy| format!(" (with a proxy set to {})", proxy.host()));
        let silence = format!("no reply from {}{}", self.address.url, route.unwrap_or_default());
        let mut response = response.map_err(hidden).context(silence)?;
        let body = response.body_mut().with_config().limit(SIZE_LIMIT).read_to_vec();
        match response.status().as_u16() {
            200 => body.map_err(hidden).context("the site's reply was cut off, or too large"),
            status => Err(self.failure(status, &self.text(&body.unwrap_or_default()))),
        }
    }

    fn failure(&self, status: u16, text: &str) -> Error {
        let source = &self.token.source;
        match status {
            300..400 => {
                self.token.refused().context(format!("the site sent a redirect ({status})"))
            }
            400 if text.starts_with("Puzzle inputs differ by user") => self.token.refused(),
            404 if text.starts_with("Please don't repeatedly request") => {
                anyhow!("the site says that the puzzle is still locked: is this clock right?")
            }
            404 => {
                anyhow!("the site has no such puzzle (404): check the year in Cargo.toml or --year")
            }
            500 => {
                anyhow!("the site failed (500): it is down, or the token in {source} is malformed")
            }
            _ => anyhow!("the site replied {status}: {}", excerpt(text)),
        }
    }

    fn text(&self, body: &[u8]) -> String {
        self.token.hide(&String::from_utf8_lossy(body))
    }

    /// The text of a page, which is an error if it shows that the user is not logged in.
    fn html(&self, body: &[u8]) -> Result<String> {
        let html = self.text(body);
        if html.contains("[Log In]") { Err(self.token.refused()) } else { Ok(html) }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_site_that_never_replies_is_given_up_on() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = Address::new(&format!("http://{}", silent.local_addr().unwrap())).unwrap();
        let token = Token::new("abc", "a test").unwrap();
        let site = Site::with(address, token, "", Duration::from_secs(1)).unwrap();
        let puzzle = Puzzle { year: 2023, day: 5, is_top_level: true };
        let error = Site { pause: Duration::ZERO, ..site }.input(puzzle).unwrap_err();
        assert!(format!("{error:#}").contains("timeout"));
    }
}
