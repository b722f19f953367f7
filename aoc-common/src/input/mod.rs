//! Reading a puzzle input.

mod decode;
mod file;
mod impostor;
mod source;

pub use decode::decode;
pub(crate) use decode::unify;
pub use file::{check_links, load};
pub(crate) use impostor::Refusal;
pub(crate) use source::Source;
pub use source::input_path;
