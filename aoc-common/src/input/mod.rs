//! From a puzzle input's bytes to its text. Only the encoding, the line ends and the text's two ends
//! change, as all else may carry meaning.

mod decode;
mod file;
mod impostor;
mod place;
mod stdin;
mod text;

pub use decode::decode;
pub(crate) use file::read_stdin;
pub use file::{check_links, load, read_text};
pub(crate) use place::{find_input, workspace_root};
pub use place::{input_path, is_there};
pub(crate) use stdin::is_input_on_stdin;
pub use text::Text;
pub(crate) use text::unify_line_ends;
