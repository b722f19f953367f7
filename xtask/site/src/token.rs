//! The session token. It has no `Debug` or `Display`, so that it cannot be printed by mistake.

use std::env;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use xtask::process::TOKEN_VARIABLES as VARIABLES;
use xtask::store::files;
use xtask::store::input::Fingerprint;

const AOCD: &str = ".config/aocd/token";
const FILES: [&str; 2] = [".adventofcode.session", AOCD];

const HOW_TO_GET_ONE: &str = "Log in to adventofcode.com, and copy the value of the `session` \
    cookie from your browser's developer tools";

pub struct Token {
    secret: String,
    pub source: String,
}

impl Token {
    /// Reads the token from the first variable or file that is not empty.
    pub fn find() -> Result<Self> {
        for variable in VARIABLES {
            let value = env::var_os(variable).unwrap_or_default();
            if !value.to_string_lossy().trim().is_empty() {
                return Self::new(&value.to_string_lossy(), &format!("the variable {variable}"));
            }
        }
        for file in FILES {
            let path = env::home_dir().map(|home| home.join(file));
            if let Some(path) = path.filter(|path| files::has_content(path)) {
                // The loader reads UTF-16, as PowerShell writes it.
                let text = aoc_common::load(path).ok();
                let text = text.with_context(|| format!("cannot read a token from ~/{file}"))?;
                // aocd reads the first word, so people put a remark after it.
                let word = text.split_whitespace().next().filter(|_| file == AOCD);
                return Self::new(word.unwrap_or(&text), &format!("~/{file}"));
            }
        }
        bail!(
            "no session token, so nothing was sent. {HOW_TO_GET_ONE} into ~/{} or the variable {}",
            FILES[0],
            VARIABLES[0]
        )
    }

    pub fn new(text: &str, source: &str) -> Result<Self> {
        let secret = text.trim().trim_start_matches("session=").trim_start();
        let fits_a_cookie = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        ensure!(
            !secret.is_empty() && secret.chars().all(fits_a_cookie),
            "{source} holds no token: expected the cookie's value alone, in hexadecimal digits"
        );
        Ok(Self { secret: secret.to_owned(), source: source.to_owned() })
    }

    pub fn cookie(&self) -> String {
        format!("session={}", self.secret)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.secret)
    }

    pub fn refused(&self) -> Error {
        anyhow!("the token in {} was refused, and may have expired. {HOW_TO_GET_ONE}", self.source)
    }

    /// Whether `text` holds the token. A very short one never counts, as it may match by chance.
    pub fn is_in(&self, text: &str) -> bool {
        self.secret.len() >= 8 && text.contains(&self.secret)
    }

    pub fn hide(&self, text: &str) -> String {
        if self.is_in(text) { text.replace(&self.secret, "[token]") } else { text.to_owned() }
    }
}
