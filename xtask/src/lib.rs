//! What `cargo xtask` does without the network. `xtask-site` adds the rest on top of this library.

#[macro_use]
pub mod output;

pub mod all;
pub mod calendar;
pub mod cli;
pub mod compare;
pub mod file_year;
pub mod files;
mod manifest;
pub mod new;
pub mod process;
pub mod program;
pub mod puzzle;
pub mod record;
pub mod saved;
pub mod workspace;
