//! Host contexts, in a window or without one.

mod api;
mod context;
mod window;

pub use api::Api;
pub use context::OffscreenError;
pub(crate) use context::{Context, Profile};
pub(crate) use window::NativeWindow;
