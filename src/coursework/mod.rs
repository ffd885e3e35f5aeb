//! Builds C programs, and runs them on the C library: `glclassic cc` and `glclassic run`.

#[cfg(target_os = "linux")]
mod bypass;
#[cfg(target_os = "linux")]
pub(crate) mod cc;
#[cfg(target_os = "linux")]
pub(crate) mod launch;
#[cfg(target_os = "linux")]
mod links;
#[cfg(target_os = "linux")]
mod memory_file;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod readers;
#[cfg(target_os = "linux")]
mod supervise;

use clap::Args;

#[derive(Args)]
pub struct DebugTools {
    /// Print likely mistakes to stderr, each once and with its remedy
    #[arg(long)]
    pub doctor: bool,
    /// Open the inspector, which steps through a frame; it implies --doctor
    #[arg(long)]
    pub inspect: bool,
}
