//! Lets work that must tidy up put off Ctrl-C and its kin. The process still ends by the signal, as shells expect.

use std::{
    ffi::c_int,
    sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst},
};

static GUARDS: AtomicUsize = AtomicUsize::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);

/// Installs the signal handlers, from the command's `main`. Without them, a [`SignalGuard`] does nothing.
pub fn catch() {
    handle(libc::SIGINT, on_signal);
    #[cfg(unix)]
    {
        extern "C" fn ignore(_: c_int) {}
        [libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT].into_iter().for_each(|it| handle(it, on_signal));
        // A file that grows past its limit is then a failed write. Unlike `SIG_IGN`, this is not inherited.
        handle(libc::SIGXFSZ, ignore);
    }
}

/// A signal stays as it is if `nohup` has it ignored, or a user's program handles it.
#[cfg(unix)]
fn handle(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: zeros are a valid action, and the handlers make only calls that are allowed in one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_DFL
        {
            (action.sa_sigaction, action.sa_flags) = (handler as _, libc::SA_RESTART | libc::SA_NODEFER);
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

#[cfg(not(unix))]
fn handle(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: the handler makes only calls that are allowed in one.
    unsafe { libc::signal(signal, handler as _) };
}

extern "C" fn on_signal(signal: c_int) {
    PENDING.store(signal, SeqCst);
    if GUARDS.load(SeqCst) == 0 {
        end_by(signal);
    }
}

fn end_by(signal: c_int) -> ! {
    // SAFETY: the calls take no pointer.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
        // The first process of a container is not ended by a signal without a handler.
        libc::_exit(128 + signal)
    }
}

/// Whether a signal waits for the last [`SignalGuard`] to be dropped.
pub fn is_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

/// Defers signals for as long as it lives. Create it before what it guards, so that it is dropped last.
#[must_use]
pub struct SignalGuard(());

pub fn defer() -> SignalGuard {
    GUARDS.fetch_add(1, SeqCst);
    SignalGuard(())
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        if GUARDS.fetch_sub(1, SeqCst) == 1 && is_pending() {
            end_by(PENDING.load(SeqCst));
        }
    }
}
