//! From a puzzle input's bytes to its text. Only the encoding and the line ends change, as all else
//! may carry meaning.

mod decode;
mod file;
mod impostor;
mod place;
mod saved;
mod stdin;

pub use decode::decode;
pub(crate) use decode::unify_line_ends;
pub(crate) use file::read;
pub use file::{check_links, load};
pub(crate) use place::workspace_root;
pub use place::{find_input, input_path, is_there};
pub(crate) use saved::{is_same_text, is_saved_input};
pub(crate) use stdin::is_input_on_stdin;
