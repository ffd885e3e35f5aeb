//! The context that each thread's GL calls go to.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
};

use glclassic::Gl;

thread_local! {
    static CURRENT: Cell<*mut Gl> = const { Cell::new(ptr::null_mut()) };
}

/// Sends this thread's calls to `gl`, or nowhere if it is null. Until the next `set`, the context must
/// stay alive, in place, and out of other threads' use.
pub(crate) fn set(gl: *mut Gl) {
    CURRENT.set(gl);
}

/// Runs `call` on the current context. Without one, or after a panic, the result is the default.
///
/// `call` must not come back here: it holds the only reference to the context.
#[inline(always)]
pub(crate) fn with<R: Default>(call: impl FnOnce(&mut Gl) -> R) -> R {
    // SAFETY: `set` was promised a live context that only this thread uses, and calls do not nest.
    match unsafe { CURRENT.get().as_mut() } {
        // The panic hook has printed the message by the time that it is dropped here.
        Some(gl) => catch_unwind(AssertUnwindSafe(|| call(gl))).unwrap_or_default(),
        None => R::default(),
    }
}

/// Runs C-style GL code on a context that Rust made: while `code` runs, this thread's calls go to `gl`.
pub fn with_current<T>(gl: &mut Gl, code: impl FnOnce() -> T) -> T {
    struct Restore(*mut Gl);

    impl Drop for Restore {
        fn drop(&mut self) {
            set(self.0);
        }
    }

    let _restore = Restore(CURRENT.replace(gl));
    code()
}
