//! Host contexts, in a window or without one.

pub(crate) mod headless;
mod window;

pub(crate) use headless::context_attributes;
pub use headless::{Api, OffscreenError};
pub(crate) use window::Surface;
