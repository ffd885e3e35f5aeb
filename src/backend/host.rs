//! The context that we draw with.

use std::{cell::Cell, ffi::c_void, rc::Rc, sync::Arc};

use glow::HasContext;

type LogicOpFn = unsafe extern "system" fn(u32);

/// The modern OpenGL context that glclassic draws with: core 3.3, ES 3.0, or later.
pub struct Host {
    pub(crate) glow: Arc<glow::Context>,
    pub(super) logic_op: Option<LogicOpFn>,
    activate: Option<Rc<dyn Fn()>>,
    pub(super) bare: bool,
}

impl Host {
    /// A context that is already loaded. glow has no `glLogicOp`, so the shaders do logic ops, which is slower.
    pub fn new(glow: Arc<glow::Context>) -> Self {
        Self { glow, logic_op: None, activate: None, bare: false }
    }

    /// Loads the current context.
    ///
    /// # Safety
    /// A context is current, and `loader` gives its functions by name, or null.
    pub unsafe fn load(mut loader: impl FnMut(&std::ffi::CStr) -> *const c_void) -> Self {
        // SAFETY: by the caller's promise, this is null or `glLogicOp`, and glow can load the rest.
        unsafe {
            let logic_op = std::mem::transmute::<*const c_void, Option<LogicOpFn>>(loader(c"glLogicOp"));
            Self { logic_op, ..Self::new(Arc::new(glow::Context::from_loader_function_cstr(loader))) }
        }
    }

    /// Has `activate` called before each use of the context, to make it current if it is not.
    pub fn activated_by(self, activate: impl Fn() + 'static) -> Self {
        Self { activate: Some(Rc::new(activate)), ..self }
    }

    /// Uses nothing that the least of its kind of host would lack, such as extensions and wide lines, and draws as on a GPU.
    #[doc(hidden)]
    pub fn bare(self) -> Self {
        Self { bare: true, ..self }
    }

    /// Whether it is core and not ES, if it is new enough to be either.
    pub(super) fn is_core(&self) -> Result<bool, HostError> {
        let glow::Version { major, minor, is_embedded, .. } = *self.glow.version();
        match (major, minor) >= (3, if is_embedded { 0 } else { 3 }) {
            true => Ok(!is_embedded),
            false => {
                Err(HostError::TooOld(format!("{}{major}.{minor}", if is_embedded { "ES " } else { "" })))
            }
        }
    }

    pub(super) fn has(&self, extension: &str) -> bool {
        !self.bare && self.glow.supported_extensions().contains(extension)
    }

    /// Whether it can write into sRGB images without encoding.
    pub(super) fn controls_srgb(&self) -> bool {
        !self.glow.version().is_embedded || self.has("GL_EXT_sRGB_write_control")
    }

    pub(super) fn has_clip_distances(&self) -> bool {
        !self.glow.version().is_embedded || self.has("GL_EXT_clip_cull_distance")
    }

    pub(crate) fn duplicate(&self) -> Self {
        Self { glow: self.glow.clone(), activate: self.activate.clone(), ..*self }
    }

    #[inline]
    pub(super) fn activate(&self) {
        if let Some(activate) = &self.activate {
            activate();
        }
    }
}

/// Why a host cannot be drawn with.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// The context is too old.
    #[error("the driver offers OpenGL {0}, but glclassic needs OpenGL 3.3 or OpenGL ES 3.0")]
    TooOld(String),
    /// The framebuffer would be too large.
    #[error("a picture of {}×{} pixels is past the driver's limit of {limit} a side", size[0], size[1])]
    TooLarge {
        /// The size asked for.
        size: [u32; 2],
        /// The longest side that the driver allows.
        limit: u32,
    },
}

/// glow's context, with the counts for [`Stats`](super::Stats). Each use of it is one call of the host.
pub(super) struct Glow {
    pub host: Host,
    pub calls: Cell<u64>,
    pub uploaded_bytes: Cell<u64>,
    pub waits: Cell<u64>,
}

impl Glow {
    pub fn new(host: Host) -> Self {
        Self { host, calls: 0.into(), uploaded_bytes: 0.into(), waits: 0.into() }
    }

    /// For a call that sends so many bytes.
    #[inline]
    pub fn uploading(&self, bytes: usize) -> &Self {
        self.uploaded_bytes.update(|sum| sum + bytes as u64);
        self
    }

    /// For a call that returns only when the GPU has caught up.
    pub fn waiting(&self) -> &Self {
        self.waits.update(|sum| sum + 1);
        self
    }
}

impl std::ops::Deref for Glow {
    type Target = glow::Context;

    #[inline(always)]
    fn deref(&self) -> &glow::Context {
        self.calls.update(|sum| sum + 1);
        &self.host.glow
    }
}
