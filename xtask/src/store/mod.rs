//! All that reads or writes `inputs/`.

pub mod file_year;
pub mod files;
pub mod record;
pub mod saved;
