//! Builds C programs, and runs them on the C library: `glclassic cc` and `glclassic run`.

mod bypass;
pub(crate) mod cc;
pub(crate) mod launch;
mod links;
mod memory_file;
mod processes;
mod read_watch;
mod supervise;
