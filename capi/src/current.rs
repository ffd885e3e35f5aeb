//! The context that each thread's GL calls go to.

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
    sync::atomic::{
        AtomicPtr, AtomicUsize,
        Ordering::{AcqRel, Relaxed},
    },
};

use glclassic::Gl;

thread_local! {
    static CURRENT: Cell<*mut Gl> = const { Cell::new(ptr::null_mut()) };
    static CACHE_GUARD: CacheGuard = const { CacheGuard };
}

/// In a shared library, reading a thread-local variable takes a function call. So one thread at a time, the first
/// to have a context, caches it here. Only that thread touches the pointer.
struct Cache {
    thread: AtomicUsize,
    gl: AtomicPtr<Gl>,
}

const NO_THREAD: usize = usize::MAX;
static CACHE: Cache = Cache { thread: AtomicUsize::new(NO_THREAD), gl: AtomicPtr::new(ptr::null_mut()) };

/// Gives up the cache when its thread ends, since a later thread may get the same address.
struct CacheGuard;

impl Drop for CacheGuard {
    fn drop(&mut self) {
        transfer_cache(this_thread(), NO_THREAD);
    }
}

fn transfer_cache(from: usize, to: usize) -> bool {
    CACHE.thread.compare_exchange(from, to, AcqRel, Relaxed).is_ok()
}

/// An address that no other living thread has.
#[cfg(all(target_os = "linux", target_arch = "x86_64", target_pointer_width = "64"))]
#[inline(always)]
fn this_thread() -> usize {
    let address;
    // SAFETY: by the ABI of thread-local storage, the first word of a thread's control block is its own address.
    unsafe {
        std::arch::asm!("mov {}, fs:0", out(reg) address, options(pure, nomem, nostack, preserves_flags))
    };
    address
}

#[cfg(not(all(target_os = "linux", target_arch = "x86_64", target_pointer_width = "64")))]
#[inline(always)]
fn this_thread() -> usize {
    CURRENT.with(|cell| cell.as_ptr().addr())
}

/// Sends this thread's calls to `gl`, or nowhere if it is null. Until the next `set`, the context must
/// stay alive, in place, and out of other threads' use.
pub(crate) fn set(gl: *mut Gl) {
    CURRENT.set(gl);
    transfer_cache(this_thread(), NO_THREAD);
    if !gl.is_null() && CACHE_GUARD.try_with(|_| ()).is_ok() && transfer_cache(NO_THREAD, this_thread()) {
        CACHE.gl.store(gl, Relaxed);
    }
}

#[inline(always)]
fn cached() -> Option<*mut Gl> {
    (CACHE.thread.load(Relaxed) == this_thread()).then(|| CACHE.gl.load(Relaxed))
}

#[cold]
#[inline(never)]
fn uncached() -> *mut Gl {
    CURRENT.get()
}

/// Runs `call` on the current context. Without one, or after a panic, the result is the default.
///
/// `call` must not come back here: it holds the only reference to the context.
#[inline(always)]
pub(crate) fn with<R: Default>(call: impl FnOnce(&mut Gl) -> R) -> R {
    enter("", call)
}

/// The same for the work of the C function `entry`.
#[inline(always)]
pub(crate) fn enter<R: Default>(entry: &'static str, call: impl FnOnce(&mut Gl) -> R) -> R {
    if !entry.is_empty() {
        crate::calls::note(entry);
    }
    // SAFETY: `set` was promised a live context that only this thread uses, and calls do not nest.
    match unsafe { cached().unwrap_or_else(uncached).as_mut() } {
        // The panic hook has printed the message by the time that it is dropped here.
        Some(gl) => {
            gl.raw_enter(entry);
            catch_unwind(AssertUnwindSafe(|| call(gl))).unwrap_or_default()
        }
        None => {
            crate::winsys::called_without_context(entry);
            R::default()
        }
    }
}

/// The same for a function of GLU or GLUT that makes calls of GL, which observers then see as its parts.
pub(crate) fn enter_outer<R: Default>(
    entry: &'static str,
    arguments: &[impl std::fmt::Display],
    call: impl FnOnce(&mut Gl) -> R,
) -> R {
    enter(entry, |gl| {
        gl.raw_begin_call(entry, arguments);
        (call(gl), gl.raw_end_call()).0
    })
}

/// The same for a `call` that cannot panic, but only on the thread that has the cache.
#[inline(always)]
pub(crate) fn with_cached(call: impl FnOnce(&mut Gl) -> Option<()>) -> Option<()> {
    // SAFETY: as in `with`. The cache never holds a null pointer for its owner.
    call(unsafe { &mut *cached()? })
}

/// Runs C-style GL code on a context that Rust made: while `code` runs, this thread's calls go to `gl`.
pub fn with_current<T>(gl: &mut Gl, code: impl FnOnce() -> T) -> T {
    struct Restore(*mut Gl);

    impl Drop for Restore {
        fn drop(&mut self) {
            set(self.0);
        }
    }

    let _restore = Restore(CURRENT.get());
    set(gl);
    code()
}
