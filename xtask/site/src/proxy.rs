//! Which proxy the environment asks for.

use anyhow::{Context, Result};
use ureq::Proxy;

/// The first that is set counts. ureq's own choice puts `all_proxy` first, and skips a mistake.
const VARIABLES: [&str; 6] =
    ["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "http_proxy", "HTTP_PROXY"];

/// The proxy, and the variable that names it.
pub fn find(value_of: impl Fn(&str) -> Option<String>) -> Result<Option<(&'static str, Proxy)>> {
    let setting = |name| Some((name, value_of(name).filter(|value| !value.trim().is_empty())?));
    let Some((name, value)) = VARIABLES.into_iter().find_map(setting) else { return Ok(None) };
    // The value is not shown, as it may hold a password.
    let proxy = Proxy::new(value.trim()).with_context(|| format!("cannot use {name}"))?;
    Ok(Some((name, proxy)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(settings: &[(&str, &str)]) -> Result<Option<&'static str>> {
        let value_of = |name: &str| Some(settings.iter().find(|it| it.0 == name)?.1.to_owned());
        Ok(find(value_of)?.map(|(name, _)| name))
    }

    #[test]
    fn the_one_for_https_comes_first_and_a_mistake_is_an_error() {
        let all = ("all_proxy", "socks5://localhost");
        assert_eq!(chosen(&[]).unwrap(), None);
        assert_eq!(chosen(&[all, ("HTTPS_PROXY", "localhost:8")]).unwrap(), Some("HTTPS_PROXY"));
        assert_eq!(chosen(&[all, ("https_proxy", "")]).unwrap(), Some("all_proxy"));
        assert!(chosen(&[all, ("https_proxy", "htp://localhost")]).is_err());
    }
}
