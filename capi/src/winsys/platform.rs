//! What GLX and EGL have in common.

use std::{env, sync::LazyLock};

use glclassic::Visual;

use super::driver::Library;

/// A display, config, drawable or context of the driver's. Zero is none.
pub(super) type Handle = usize;

/// The arguments of a call that makes a context current.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Target {
    pub display: Handle,
    pub draw: Handle,
    pub read: Handle,
    pub context: Handle,
}

/// The kind of context that draws for us.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HostApi {
    Core,
    Es,
}

impl HostApi {
    /// What `glclassic run --api` chose.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<HostApi> =
            LazyLock::new(|| match env::var(glclassic::playback::API_VARIABLE).as_deref() {
                Ok("gles") => HostApi::Es,
                Ok("core") | Err(_) => HostApi::Core,
                Ok(other) => {
                    log::warn!("GLCLASSIC_API is {other:?}, but must be core or gles; core is used");
                    HostApi::Core
                }
            });
        *CHOSEN
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "core OpenGL 3.3",
            Self::Es => "OpenGL ES 3.0",
        }
    }
}

/// The driver's side of GLX or EGL.
pub(super) trait Platform: Sync {
    fn library(&self) -> &'static Library;
    /// Makes a context of the [`HostApi`], or gives zero.
    fn create_host(&self, display: Handle, config: Handle, share: Handle) -> Handle;
    fn destroy_context(&self, display: Handle, context: Handle) -> bool;
    fn make_current(&self, target: Target) -> bool;
    fn swap(&self, display: Handle, surface: Handle) -> bool;
    fn size(&self, display: Handle, surface: Handle) -> [u32; 2];
    /// The buffers that a program expects of a surface, when it draws with a context of this config.
    fn visual(&self, display: Handle, surface: Handle, config: Handle) -> Visual;
    /// Whether its surfaces are as large as `size` says, and can be seen.
    fn shows_surfaces(&self) -> bool {
        true
    }
    /// What a window of this size shows, from the bottom row up, if the window system can tell.
    fn shown_pixels(&self, _display: Handle, _surface: Handle, _size: [u32; 2]) -> Option<Vec<[u8; 4]>> {
        None
    }
    /// Comes when one of our contexts, still current, has shown its front buffer.
    fn after_show(&self, _surface: Handle) {
        crate::recorder::add_shown_frame();
    }
}

impl PartialEq for dyn Platform {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.library(), other.library())
    }
}
