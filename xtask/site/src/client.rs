//! adventofcode.com, or whatever `AOC_URL` puts in its place.

use std::env;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use aoc_common::Part;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};
use xtask::calendar::Puzzle;
use xtask::note;
use xtask::output::excerpt;

use crate::address::Address;
use crate::page::Page;
use crate::proxy;
use crate::reply::Reply;
use crate::token::Token;

const TIME_LIMIT: Duration = Duration::from_secs(20);
const SIZE_LIMIT: u64 = 4 << 20;

pub fn holds_token(text: &str) -> bool {
    Token::find().is_ok_and(|token| token.is_in(text))
}

pub struct Site {
    address: Address,
    /// The variable that names the proxy in use.
    proxy: Option<&'static str>,
    agent: Agent,
    token: Token,
}

impl Site {
    /// Sends nothing yet.
    pub fn new(contact: &str) -> Result<Self> {
        let (address, token) = (Address::find()?, Token::find()?);
        let uri = address.url.parse()?;
        let is_exempt = Proxy::try_from_env().is_some_and(|proxy| proxy.is_no_proxy(&uri));
        let value_of = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        let mut proxy = if is_exempt { None } else { proxy::find(value_of)? };
        // A proxy could read the token in a plain request.
        if let Some((name, _)) = proxy.take_if(|_| address.is_loopback) {
            note!("The proxy in {name} is not used, as {} is this machine.", address.url);
        }
        Self::with(address, proxy, token, contact, TIME_LIMIT)
    }

    fn with(
        address: Address,
        proxy: Option<(&'static str, Proxy)>,
        token: Token,
        contact: &str,
        limit: Duration,
    ) -> Result<Self> {
        let is_plain = contact.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        ensure!(is_plain, "Cargo.toml: `contact` must be one line of ASCII");
        let mut user_agent = format!("aoc-xtask/{}", env!("CARGO_PKG_VERSION"));
        if !contact.trim().is_empty() {
            user_agent += &format!(" ({})", contact.trim());
        }
        let (variable, proxy) = proxy.unzip();
        let config = Agent::config_builder()
            .user_agent(user_agent)
            .timeout_global(Some(limit))
            .http_status_as_error(false)
            .max_redirects(0)
            .max_idle_connections(0)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .proxy(proxy);
        Ok(Self { address, proxy: variable, agent: config.build().into(), token })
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
        let response = request.header("Cookie", self.token.cookie()).send_form(form);
        Reply::read(&self.html(&self.body(response)?)?)
    }

    fn get(&self, puzzle: Puzzle, path: &str) -> Result<Vec<u8>> {
        let request = self.agent.get(self.url(puzzle, path));
        self.body(request.header("Cookie", self.token.cookie()).call())
    }

    fn url(&self, Puzzle { year, day }: Puzzle, path: &str) -> String {
        format!("{}/{year}/day/{}{path}", self.address.url, day.0)
    }

    /// The whole body of a reply that says 200.
    fn body(&self, response: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>> {
        let hidden = |error: ureq::Error| anyhow!(self.token.hide(&error.to_string()));
        let route = self.proxy.map(|name| format!(" through the proxy in {name}"));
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
            404 => anyhow!("the site has no such puzzle (404): check the year in Cargo.toml"),
            500 => {
                anyhow!("the site failed (500): it is down, or the token in {source} is malformed")
            }
            _ => anyhow!("the site replied {status}: {}", excerpt(text)),
        }
    }

    fn text(&self, body: &[u8]) -> String {
        self.token.hide(&String::from_utf8_lossy(body))
    }

    /// A page that the site shows to someone who is logged in.
    fn html(&self, body: &[u8]) -> Result<String> {
        let html = self.text(body);
        if html.contains("[Log In]") { Err(self.token.refused()) } else { Ok(html) }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use xtask::workspace::Day;

    use super::*;

    /// A server that takes a connection and never replies, and its address.
    fn silent(scheme: &str) -> (TcpListener, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        (listener, url)
    }

    fn failure(url: &str, proxy: Option<(&'static str, Proxy)>) -> String {
        let (address, token) = (Address::new(url).unwrap(), Token::new("abc", "a test").unwrap());
        let site = Site::with(address, proxy, token, "", Duration::from_secs(1)).unwrap();
        format!("{:#}", site.input(Puzzle::new(2023, Day(5)).unwrap()).unwrap_err())
    }

    #[test]
    fn a_site_that_never_replies_is_given_up_on() {
        let (_site, url) = silent("http");
        assert!(failure(&url, None).contains("timeout"));
    }

    #[test]
    fn a_proxy_that_fails_is_named_and_not_passed_over() {
        for scheme in ["http", "socks5", "socks5h"] {
            let ((site, url), (proxy, proxy_url)) = (silent("https"), silent(scheme));
            let error = failure(&url, Some(("all_proxy", Proxy::new(&proxy_url).unwrap())));
            assert!(error.contains("through the proxy in all_proxy"), "{error}");
            assert!(proxy.accept().is_ok() && site.accept().is_err(), "{scheme}");
        }
    }
}
