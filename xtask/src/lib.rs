//! What `cargo xtask` does without the network. `xtask-site` adds the rest on top of this library.

#[macro_use]
pub mod output;

pub mod calendar;
pub mod cargo;
pub mod cli;
mod manifest;
pub mod process;
pub mod program;
pub mod puzzle;
pub mod store;
pub mod tasks;
pub mod workspace;
