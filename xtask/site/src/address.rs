//! The address that may get the token.

use std::env::{self, VarError};
use std::net::IpAddr;

use anyhow::{Context, Result, ensure};
use ureq::http::Uri;

pub struct Address {
    pub url: String,
    pub is_loopback: bool,
}

impl Address {
    pub fn find() -> Result<Self> {
        match env::var("AOC_URL") {
            Err(VarError::NotPresent) => Self::new("https://adventofcode.com"),
            url => Self::new(&url.unwrap_or_default()).context("cannot use AOC_URL"),
        }
    }

    pub fn new(url: &str) -> Result<Self> {
        let expected = "expected an address such as https://example.com";
        let uri: Uri =
            url.parse().ok().filter(|_| !url.contains(['@', '?', '#'])).context(expected)?;
        let (scheme, host) = uri.scheme_str().zip(uri.host()).context(expected)?;
        let host = host.trim_matches(['[', ']']).to_lowercase();
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        ensure!(
            scheme == "https" || scheme == "http" && is_loopback,
            "only https may carry the token, or plain http to a loopback address"
        );
        Ok(Self { url: url.trim_end_matches('/').to_owned(), is_loopback })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_only() {
        for url in ["https://a.test", "http://localhost:80/", "http://127.0.0.2", "http://[::1]:8"]
        {
            assert!(Address::new(url).is_ok(), "{url}");
        }
        for url in [
            "",
            "localhost:80",
            "ftp://127.0.0.1",
            "http://a.test",
            "http://192.0.2.1",
            "http://localhost.a.test",
            "http://127.0.0.1.a.test",
            "http://127.0.0.1@a.test",
            "http://a.test#@127.0.0.1",
        ] {
            assert!(Address::new(url).is_err(), "{url}");
        }
    }
}
