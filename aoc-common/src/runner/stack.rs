//! Room for a deep recursion.

use std::{panic, thread};

/// Runs `work` on a stack of 256 MiB, as much as `.cargo/config.toml` gives each test.
pub fn on_large_stack<T: Send + 'static>(work: fn() -> T) -> T {
    match thread::Builder::new().name("main".to_owned()).stack_size(256 << 20).spawn(work) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        // A limit on memory may leave no room for that stack. Most days do not need it.
        Err(_) => work(),
    }
}
