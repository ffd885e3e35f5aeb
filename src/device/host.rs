//! The context that we draw with, and what it can do.

use std::{ffi::c_void, rc::Rc, sync::Arc};

use glow::HasContext;

use crate::shader::Dialect;

type LogicOpFn = unsafe extern "system" fn(u32);

/// The modern OpenGL context that glclassic draws with: core 3.3, ES 3.0, or later.
pub struct Host {
    pub(super) glow: Arc<glow::Context>,
    pub(super) logic_op: Option<LogicOpFn>,
    activate: Option<Rc<dyn Fn()>>,
    bare: bool,
}

impl Host {
    /// A context that is already loaded. glow has no `glLogicOp`, so logic ops fall back on blending.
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

    /// Uses nothing that the least of its kind of host would lack, such as extensions and wide lines.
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

/// What the host can do.
#[derive(Clone, Debug)]
pub(crate) struct Caps {
    pub dialect: Dialect,
    pub renderer: String,
    pub is_software: bool,
    pub texture_size: i32,
    pub texture_3d_size: i32,
    pub cube_map_size: i32,
    pub framebuffer_size: i32,
    pub samples: i32,
    pub subpixel_bits: i32,
    /// In the stage that has fewer.
    pub uniform_components: i32,
    pub point_size: f32,
    /// The widest line that the host draws itself. If that is above 1, it also smooths lines.
    pub line_width: f32,
    pub borders: bool,
    pub logic_ops: bool,
    /// 1 where the host has no anisotropic filtering.
    pub anisotropy: f32,
}

impl Caps {
    /// # Safety
    /// The host's context is current.
    pub(super) unsafe fn of(host: &Host) -> Result<Self, HostError> {
        let gl = &host.glow;
        // SAFETY: the caller's promise; both ranges have two numbers.
        unsafe {
            let core = host.is_core()?;
            let most = |range| {
                let mut ends = [1.0; 2];
                gl.get_parameter_f32_slice(range, &mut ends);
                ends[1]
            };
            let wide_lines = core
                && !host.bare
                && gl.get_parameter_i32(glow::CONTEXT_FLAGS) as u32
                    & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT
                    == 0;
            let anisotropic = !host.bare
                && ["GL_EXT_texture_filter_anisotropic", "GL_ARB_texture_filter_anisotropic"]
                    .iter()
                    .any(|&name| gl.supported_extensions().contains(name));
            let renderer = gl.get_parameter_string(glow::RENDERER);
            Ok(Self {
                dialect: if core { Dialect::Core } else { Dialect::Es },
                is_software: ["llvmpipe", "SwiftShader"].iter().any(|name| renderer.contains(name)),
                renderer,
                texture_size: gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE),
                texture_3d_size: gl.get_parameter_i32(glow::MAX_3D_TEXTURE_SIZE),
                cube_map_size: gl.get_parameter_i32(glow::MAX_CUBE_MAP_TEXTURE_SIZE),
                framebuffer_size: gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE),
                samples: gl.get_parameter_i32(glow::MAX_SAMPLES),
                subpixel_bits: gl.get_parameter_i32(glow::SUBPIXEL_BITS),
                uniform_components: gl
                    .get_parameter_i32(glow::MAX_VERTEX_UNIFORM_COMPONENTS)
                    .min(gl.get_parameter_i32(glow::MAX_FRAGMENT_UNIFORM_COMPONENTS)),
                point_size: most(if core {
                    glow::POINT_SIZE_RANGE
                } else {
                    crate::types::consts::ALIASED_POINT_SIZE_RANGE
                }),
                line_width: if wide_lines { most(glow::ALIASED_LINE_WIDTH_RANGE) } else { 1.0 },
                borders: core,
                logic_ops: core && host.logic_op.is_some(),
                anisotropy: if anisotropic {
                    gl.get_parameter_f32(glow::MAX_TEXTURE_MAX_ANISOTROPY)
                } else {
                    1.0
                },
            })
        }
    }

    pub fn is_core(&self) -> bool {
        self.dialect == Dialect::Core
    }
}
