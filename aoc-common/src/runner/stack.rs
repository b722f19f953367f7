//! Room for a deep recursion.

use std::{panic, thread};

/// Runs `work` on a stack of 256 MiB, as much as `.cargo/config.toml` gives each test.
pub fn on_large_stack<T: Send + 'static>(work: fn() -> T) -> T {
    match thread::Builder::new().name("main".to_owned()).stack_size(256 << 20).spawn(work) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        // Where memory is rationed there may be no such stack, and most days still run.
        Err(_) => work(),
    }
}
