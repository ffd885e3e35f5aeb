//! The app layer, used as a user would: by script, by clicks, by command line and in a real window.

mod callbacks;
mod command_line;
#[cfg(target_os = "linux")]
mod coursework;
#[cfg(target_os = "linux")]
mod drop_in;
mod files;
mod harness;
mod helpers;
mod images;
mod inspector;
#[cfg(target_os = "linux")]
mod inspector_window;
#[cfg(target_os = "linux")]
mod install;
mod jobs;
mod knobs;
mod layout;
mod manual;
#[cfg(target_os = "linux")]
#[cfg(target_os = "linux")]
mod marking;
mod outputs;
mod panel;
mod promises;
mod shaders;
mod teaching;
mod trace;
mod window;
mod xvfb;
