//! Where a request goes: the address that may get the token, and the proxy on the way there.

use std::env::{self, VarError};
use std::net::IpAddr;

use anyhow::{Context, Result, ensure};
use ipnet::IpNet;
use ureq::Proxy;
use ureq::http::Uri;

/// The first that is set counts. ureq's own choice puts `all_proxy` first, and ignores a mistake.
const PROXIES: [&str; 6] =
    ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "http_proxy", "HTTP_PROXY"];

/// The name of a variable, and the proxy that it sets.
pub type NamedProxy = (&'static str, Proxy);

pub struct Address {
    pub url: String,
    host: String,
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
        Ok(Self { url: url.trim_end_matches('/').to_owned(), host, is_loopback })
    }

    /// The proxy that the environment sets for this address. `value_of` reads a variable.
    pub fn proxy(&self, value_of: impl Fn(&str) -> String) -> Result<Option<NamedProxy>> {
        let first_set = |names: &[&'static str]| {
            names.iter().map(|&name| (name, value_of(name))).find(|(_, it)| !it.trim().is_empty())
        };
        let (_, exempt) = first_set(&["no_proxy", "NO_PROXY"]).unwrap_or_default();
        if exempt.split([',', ' ', '\t']).any(|entry| self.is_named_by(entry)) {
            return Ok(None);
        }
        let Some((name, value)) = first_set(&PROXIES) else { return Ok(None) };
        // The value is not shown, as it may hold a password.
        Ok(Some((name, Proxy::new(value.trim()).with_context(|| format!("cannot use {name}"))?)))
    }

    /// As in curl, an entry of `no_proxy` is `*`, an IP address or range, or a name with all the
    /// names below it.
    fn is_named_by(&self, entry: &str) -> bool {
        let name = entry.trim_start_matches('*').trim_matches('.').to_lowercase();
        let host = format!(".{}", self.host.trim_end_matches('.'));
        match self.host.parse::<IpAddr>() {
            _ if entry == "*" => true,
            Ok(ip) if entry.contains('/') => entry.parse().is_ok_and(|it: IpNet| it.contains(&ip)),
            Ok(ip) => entry.parse() == Ok(ip),
            Err(_) => host.ends_with(&format!(".{name}")),
        }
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

    fn proxy(url: &str, settings: &[(&str, &str)]) -> Result<Option<&'static str>> {
        let value_of =
            |name: &str| settings.iter().filter(|it| it.0 == name).map(|it| it.1).collect();
        Ok(Address::new(url)?.proxy(value_of)?.map(|(name, _)| name))
    }

    #[test]
    fn the_proxy_for_https_comes_first_and_a_mistake_is_an_error() {
        let all = ("all_proxy", "socks5://localhost");
        let chosen = |settings: &[_]| proxy("https://a.test", settings);
        assert_eq!(chosen(&[]).unwrap(), None);
        assert_eq!(chosen(&[all, ("HTTPS_PROXY", "localhost:8")]).unwrap(), Some("HTTPS_PROXY"));
        assert_eq!(chosen(&[all, ("https_proxy", "")]).unwrap(), Some("all_proxy"));
        assert!(chosen(&[all, ("https_proxy", "htp://localhost")]).is_err());
    }

    #[test]
    fn no_proxy_is_read_as_curl_reads_it() {
        for (host, naming, others) in [
            ("a.b.test", ["*", "x, A.B.test", "x .b.test.", "*.test"], ["x,", "est", "c.a.b.test"]),
            (
                "127.0.0.1",
                ["*", "x, 127.0.0.1", "127.0.0.0/8", "x,*"],
                ["0.0.1", "::1", "10.0.0.0/8"],
            ),
        ] {
            let is_exempt = |lower, upper| {
                let settings =
                    [("all_proxy", "localhost"), ("no_proxy", lower), ("NO_PROXY", upper)];
                proxy(&format!("https://{host}"), &settings).unwrap().is_none()
            };
            assert!(naming.iter().all(|it| is_exempt(it, "") && is_exempt("", it)), "{host}");
            assert!(!others.iter().any(|it| is_exempt(it, "*")), "{host}");
        }
    }
}
