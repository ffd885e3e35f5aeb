//! The context that we draw with, and what it can do.

use std::{ffi::c_void, rc::Rc, sync::Arc};

use glow::HasContext;

use crate::{
    render::shader::Dialect,
    types::{InternalFormat, Storage},
};

type LogicOpFn = unsafe extern "system" fn(u32);

/// The modern OpenGL context that glclassic draws with: core 3.3, ES 3.0, or later.
pub struct Host {
    pub(super) glow: Arc<glow::Context>,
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

    fn has(&self, extension: &str) -> bool {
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
    /// The `vec4`s for uniforms, in the stage that has fewer.
    pub uniform_slots: usize,
    pub point_size: f32,
    /// The widest line that the host draws itself.
    pub line_width: f32,
    /// The least and the greatest width of its smooth and multisampled lines, if it has more than one.
    pub smooth_line_widths: Option<[f32; 2]>,
    pub borders: bool,
    pub logic_ops: bool,
    pub clip_distances: bool,
    /// Whether shaders can read the colour buffer that they write.
    pub framebuffer_fetch: bool,
    /// Whether it encodes all that is written into sRGB images.
    pub encodes_srgb: bool,
    /// Whether it can draw into `GL_RGB8`, which core need not.
    pub rgb8: bool,
    /// Whether it has images of 16 bits a channel.
    norm16: bool,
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
            let range = |name| {
                let mut ends = [1.0; 2];
                gl.get_parameter_f32_slice(name, &mut ends);
                ends
            };
            let most = |name| range(name)[1];
            let wide_lines = core
                && !host.bare
                && gl.get_parameter_i32(glow::CONTEXT_FLAGS) as u32
                    & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT
                    == 0;
            let anisotropic = host.has("GL_EXT_texture_filter_anisotropic")
                || host.has("GL_ARB_texture_filter_anisotropic");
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
                uniform_slots: gl
                    .get_parameter_i32(glow::MAX_VERTEX_UNIFORM_COMPONENTS)
                    .min(gl.get_parameter_i32(glow::MAX_FRAGMENT_UNIFORM_COMPONENTS))
                    as usize
                    / 4,
                point_size: most(if core {
                    glow::POINT_SIZE_RANGE
                } else {
                    crate::types::consts::ALIASED_POINT_SIZE_RANGE
                }),
                line_width: if wide_lines { most(glow::ALIASED_LINE_WIDTH_RANGE) } else { 1.0 },
                smooth_line_widths: wide_lines
                    .then(|| range(glow::SMOOTH_LINE_WIDTH_RANGE))
                    .filter(|it| it[1] > 1.0),
                borders: core,
                clip_distances: host.has_clip_distances(),
                framebuffer_fetch: host.has("GL_EXT_shader_framebuffer_fetch"),
                encodes_srgb: !host.controls_srgb(),
                rgb8: false,
                norm16: core || host.has("GL_EXT_texture_norm16"),
                logic_ops: core && host.logic_op.is_some(),
                anisotropy: if anisotropic {
                    gl.get_parameter_f32(glow::MAX_TEXTURE_MAX_ANISOTROPY)
                } else {
                    1.0
                },
            })
        }
    }

    /// How the host keeps images of a format.
    pub fn storage(&self, internal: InternalFormat) -> Storage {
        match internal.best_storage() {
            Storage::R16 | Storage::Rgba16 if !self.norm16 && !internal.has_alpha() => Storage::Rgb8,
            Storage::Rgba16 if !self.norm16 => Storage::Rgba8,
            Storage::Rgb8 if !self.rgb8 => Storage::Rgba8,
            best => best,
        }
    }

    /// Whether the host keeps an alpha for a format that has none. It holds nothing of use.
    pub fn pads_alpha(&self, internal: InternalFormat) -> bool {
        self.storage(internal).has_alpha() && !internal.has_alpha()
    }

    /// Whether the host encodes what is written into a format, which legacy GL does not.
    pub fn encodes(&self, internal: InternalFormat) -> bool {
        self.encodes_srgb && self.storage(internal) == Storage::Srgb8Alpha8
    }

    pub fn is_core(&self) -> bool {
        self.dialect == Dialect::Core
    }
}
