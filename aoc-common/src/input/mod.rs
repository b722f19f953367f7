//! From a puzzle input's bytes to its text. Only the encoding and the line ends change, as all else
//! may carry meaning.

mod decode;
mod file;
mod impostor;
mod pipe;
mod place;

pub use decode::decode;
pub(crate) use decode::unify;
pub(crate) use file::read;
pub use file::{check_links, load};
pub(crate) use pipe::has_piped_text;
pub use place::{find_input, input_path, is_there};
