//! `cargo xtask`, less the network: that is in `xtask-site`, which builds on this library.

#[macro_use]
pub mod output;

pub mod all;
pub mod calendar;
pub mod cli;
pub mod compare;
mod fields;
pub mod files;
pub mod hand_over;
pub mod new;
pub mod process;
pub mod program;
pub mod record;
pub mod saved;
pub mod workspace;
pub mod years;
