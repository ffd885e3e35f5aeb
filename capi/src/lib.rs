//! glclassic as a C library, which a program loads in place of libGL, GLU and GLUT.
//!
//! This is the only crate that takes raw pointers from users. It turns them, and raw enum values, into
//! the arguments of the safe API, and leaves GL's behaviour to that.

#![warn(missing_docs)]

/// Defines exported functions whose bodies rest on their contract in C, which their module's note names.
macro_rules! exports {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {$(
        #[unsafe(no_mangle)]
        #[allow(unused_unsafe, reason = "some bodies are safe")]
        unsafe extern "C-unwind" fn $name($($argument: $type),*) $(-> $result)? {
            $crate::calls::note(stringify!($name));
            // SAFETY: the caller keeps the contract.
            unsafe { $body }
        }
    )*};
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only marking reads the list"))]
mod calls;
#[cfg(target_os = "linux")]
mod capture;
mod current;
#[cfg(target_os = "linux")]
mod data_files;
pub mod gl;
mod glu;
#[cfg(target_os = "linux")]
mod glut;
#[cfg(target_os = "linux")]
mod labs;
#[cfg(target_os = "linux")]
mod recorder;
#[cfg(target_os = "linux")]
mod series;
#[cfg_attr(not(target_os = "linux"), path = "no_winsys.rs")]
mod winsys;

use std::{
    collections::BTreeSet,
    ffi::c_char,
    sync::{Mutex, MutexGuard, PoisonError},
};

pub use current::with_current;

/// Ignores poisoning, because a panic cannot leave one of this crate's tables half updated.
fn lock<T>(table: &Mutex<T>) -> MutexGuard<'_, T> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns the text as a C string that is never freed, because programs keep such pointers. Each text is leaked once.
fn intern(text: &str) -> *const c_char {
    intern_str(text).as_ptr().cast()
}

/// The same as a slice, which includes the NUL.
fn intern_str(text: &str) -> &'static str {
    static STRINGS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let (text, mut strings) = (format!("{text}\0"), lock(&STRINGS));
    let leaked = strings.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
    strings.insert(leaked);
    leaked
}
