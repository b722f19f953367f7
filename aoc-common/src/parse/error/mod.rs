//! How a fault is found and worded. The helpers import this, and it imports none of them.

mod expected;
mod mismatch;
pub(super) mod trail;

pub(super) use expected::{ANOTHER_LINE, Expected};
pub use mismatch::Mismatch;
