//! Room for a deep recursion.

/// Runs `work` on a stack of 256 MiB, as much as `.cargo/config.toml` gives each test. A thread
/// could have one too, but only for a day whose closures are `Send`.
pub fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    // Where memory is rationed there may be no such stack, and most days still run.
    #[cfg(any(target_arch = "x86_64", all(unix, target_arch = "aarch64")))]
    if let Ok(stack) = corosensei::stack::DefaultStack::new(256 << 20) {
        #[cfg(unix)]
        overflow::report(corosensei::stack::Stack::limit(&stack).get());
        return corosensei::on_stack(stack, work);
    }
    work()
}

/// Rust reports an overflow only of a stack that it made, and leaves ours a bare segmentation fault.
#[cfg(all(unix, any(target_arch = "x86_64", target_arch = "aarch64")))]
#[expect(unsafe_code, reason = "there is no safe way to handle a segmentation fault")]
mod overflow {
    use std::ffi::{c_int, c_void};
    use std::sync::OnceLock;
    use std::{mem, process, ptr};

    const MESSAGE: &str = "error: stack overflow: the day has overflowed its stack of 256 MiB, \
        as an endless recursion does\n";
    const SIGNAL: c_int = if cfg!(target_vendor = "apple") { libc::SIGBUS } else { libc::SIGSEGV };
    /// The guard is the stack's lowest page, and no system's pages are larger than this.
    const GUARD_SIZE: usize = 64 << 10;

    /// The address of the guard, and the handler that was there before ours.
    static WATCHED: OnceLock<(usize, libc::sigaction)> = OnceLock::new();

    /// Has the program say so, and abort, if it touches the `guard` at the end of the stack.
    pub fn report(guard: usize) {
        // SAFETY: all zeros are a valid `sigaction`, and the handler is of the type that the flags
        // announce. It runs on the spare stack that Rust keeps for its own handler.
        WATCHED.get_or_init(|| unsafe {
            let [mut ours, mut earlier]: [libc::sigaction; 2] = mem::zeroed();
            ours.sa_sigaction = on_fault as *const () as usize;
            ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigaction(SIGNAL, &ours, &mut earlier);
            (guard, earlier)
        });
    }

    extern "C" fn on_fault(_: c_int, fault: *mut libc::siginfo_t, _: *mut c_void) {
        let Some((guard, earlier)) = WATCHED.get() else { return };
        // SAFETY: the system passes a valid `fault`, and a handler may make all of these calls.
        unsafe {
            if (*guard..guard + GUARD_SIZE).contains(&(*fault).si_addr().addr()) {
                libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
                process::abort();
            }
            // Any other fault happens again on our return, and then reaches the earlier handler.
            libc::sigaction(SIGNAL, earlier, ptr::null_mut());
        }
    }
}
