//! The smallest rules, each of which reads one thing on a line.

pub(super) mod character;
pub(super) mod number;
pub(super) mod number_set;
pub(super) mod space;
pub(super) mod text;
pub(super) mod word;
