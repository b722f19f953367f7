//! What is kept under `inputs/`, and how it is read and written.

pub mod file_year;
pub mod files;
pub mod record;
pub mod saved;
