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
            // SAFETY: the caller keeps the contract.
            unsafe { $body }
        }
    )*};
}

mod current;
pub mod gl;
mod glu;
#[cfg(target_os = "linux")]
mod glut;
#[cfg(target_os = "linux")]
mod recorder;
#[cfg_attr(not(target_os = "linux"), path = "no_winsys.rs")]
mod winsys;

pub use current::with_current;

/// This crate's tables are whole between any two statements, so a poisoned lock is still good.
fn lock<T>(table: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    table.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
