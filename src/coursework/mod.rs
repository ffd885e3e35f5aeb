//! Builds, runs and marks C programs: `glclassic cc`, `run`, `mark` and `learn`.

mod bypass;
pub(crate) mod cc;
pub(crate) mod lab;
pub(crate) mod launch;
pub(crate) mod learn;
pub(crate) mod library;
mod links;
pub(crate) mod mark;
mod memory_file;
mod processes;
mod read_watch;
mod sandbox;
mod supervise;
