//! Room for a deep recursion.

/// Runs `work` on a stack of 256 MiB, as much as `.cargo/config.toml` gives each test. A thread
/// could have one too, but only for a day whose closures are `Send`.
#[cfg(any(target_arch = "x86_64", all(unix, target_arch = "aarch64")))]
pub(super) fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    match corosensei::stack::DefaultStack::new(256 << 20) {
        Ok(stack) => corosensei::on_stack(stack, work),
        // Where memory is rationed, most days still run.
        Err(_) => work(),
    }
}

#[cfg(not(any(target_arch = "x86_64", all(unix, target_arch = "aarch64"))))]
pub(super) fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}
