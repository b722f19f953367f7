//! From a puzzle input's bytes to its text. Only the encoding and the line ends change, as all else
//! may carry meaning.

mod decode;
mod file;
mod impostor;
mod place;
mod stdin;

pub use decode::decode;
pub(crate) use decode::{is_same_text, unify_line_ends};
pub(crate) use file::load_stdin;
pub use file::{check_links, load};
pub(crate) use place::{find_input, workspace_root};
pub use place::{input_path, is_there};
pub(crate) use stdin::is_input_on_stdin;
