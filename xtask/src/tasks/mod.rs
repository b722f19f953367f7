//! A module for each command that needs no network.

pub mod all;
pub mod compare;
pub mod new;
pub mod run;
