//! What is kept under `inputs/`, and how it is read and written.

pub mod entry;
pub mod files;
pub mod input;
pub mod record;
pub mod saved;
