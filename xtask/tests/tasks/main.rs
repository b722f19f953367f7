//! Each task, end to end, in a scratch workspace and against a stand-in for the site.

mod all;
#[cfg(unix)]
mod compare;
mod download;
mod new;
mod scratch;
mod stand_in;
mod submit;
mod three_days;
mod token;
