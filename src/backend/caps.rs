//! What the host can do.

use glow::HasContext;

use super::{Blit, Dialect, Frame, HOST_SWITCHES, Host, HostError, raster::HostSwitch};
use crate::types::{BaseFormat, ClearMask, InternalFormat, Storage};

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
    /// The least and the greatest width of its smooth and multisampled lines, if it has real ones.
    pub smooth_line_widths: Option<[f32; 2]>,
    pub borders: bool,
    pub logic_ops: bool,
    pub clip_distances: bool,
    pub geometry_shaders: bool,
    /// Whether a draw can start at any element of the arrays that step with the instance.
    pub base_instance: bool,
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
    /// Whether it has each of [`HOST_SWITCHES`].
    pub switches: [bool; HOST_SWITCHES.len()],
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
            let is_forward_compatible = || {
                gl.get_parameter_i32(glow::CONTEXT_FLAGS) as u32 & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT
                    != 0
            };
            let wide_lines = !(host.bare || (core && is_forward_compatible()));
            let anisotropic = host.has("GL_EXT_texture_filter_anisotropic")
                || host.has("GL_ARB_texture_filter_anisotropic");
            let renderer = gl.get_parameter_string(glow::RENDERER);
            Ok(Self {
                dialect: if core { Dialect::Core } else { Dialect::Es },
                is_software: !host.bare
                    && ["llvmpipe", "SwiftShader"].iter().any(|name| renderer.contains(name)),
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
                smooth_line_widths: (core && !host.bare)
                    .then(|| range(glow::SMOOTH_LINE_WIDTH_RANGE))
                    .filter(|it| it[1] > 1.0)
                    .map(|[least, most]| [least, if wide_lines { most } else { 1.0 }]),
                borders: core,
                clip_distances: host.has_clip_distances(),
                geometry_shaders: core,
                base_instance: core && host.has("GL_ARB_base_instance"),
                framebuffer_fetch: host.has("GL_EXT_shader_framebuffer_fetch"),
                encodes_srgb: !host.controls_srgb(),
                rgb8: false,
                switches: HOST_SWITCHES.map(|switch| switch.exists_on(host)),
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

    /// How the host stores images of a format.
    pub fn storage(&self, internal: InternalFormat) -> Storage {
        match internal.best_storage() {
            Storage::R16 if !self.norm16 => Storage::R8,
            Storage::Rgba16 if !self.norm16 && !internal.has_alpha() => Storage::Rgb8,
            Storage::Rgba16 if !self.norm16 => Storage::Rgba8,
            Storage::Rgb8 if !self.rgb8 => Storage::Rgba8,
            best => best,
        }
    }

    /// Whether the host stores an alpha for a format that has none. It holds nothing of use.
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

    /// Whether an extension that glclassic implements is offered on this host.
    pub fn offers(&self, extension: &str) -> bool {
        match extension {
            "GL_ARB_texture_float" => self.is_core(),
            "GL_EXT_texture_filter_anisotropic" => self.anisotropy > 1.0,
            _ => self
                .missing_switches()
                .all(|switch| switch.extensions.is_none_or(|[name, _]| name != extension)),
        }
    }

    pub fn missing_switches(&self) -> impl Iterator<Item = &HostSwitch> {
        HOST_SWITCHES.iter().zip(self.switches).filter_map(|(switch, is_there)| (!is_there).then_some(switch))
    }

    /// Whether `blit` can copy this. ES copies nothing into a multisampled image.
    pub fn can_blit(&self, from: &Frame, to: &Frame, blit: &Blit) -> bool {
        let mask = blit.mask;
        let takes = |source: InternalFormat, format: InternalFormat| {
            let plain =
                matches!(source.base(), BaseFormat::Rgb | BaseFormat::Rgba) || source.base() == format.base();
            // ES turns sRGB into linear colours and back. A window may keep its colours in another order than we do.
            let [srgb, other] = [source, format].map(|it| self.storage(it) == Storage::Srgb8Alpha8);
            let alike = self.storage(source) == self.storage(format) && !from.target.is_in_window();
            plain && (self.is_core() || srgb == other) && (to.visual.samples == 0 || alike)
        };
        let colors =
            from.format().is_none_or(|source| to.formats.iter().flatten().all(|&it| takes(source, it)));
        let is_unpacked = from.target.is_unpacked() || to.target.is_unpacked();
        !(mask.intersects(ClearMask::DEPTH | ClearMask::STENCIL) && is_unpacked)
            && (colors || !mask.contains(ClearMask::COLOR))
            && (to.visual.samples == 0 || self.is_core())
    }

    /// ES copies no depths, and no colours into a texture with more channels than the framebuffer. Hosts
    /// differ in whether they encode what they copy into sRGB.
    pub fn can_copy(&self, frame: &Frame, to: InternalFormat) -> bool {
        let Some(from) = frame.format().filter(|_| to.has_colors()) else {
            return self.is_core() && self.can_copy_depths(frame);
        };
        let storages = [from, to].map(|format| self.storage(format));
        let alike = storages[0] == storages[1]
            || matches!(storages, [Storage::Rgba8 | Storage::Rgb8, Storage::Rgb8 | Storage::R8]);
        matches!(from.base(), BaseFormat::Rgb | BaseFormat::Rgba)
            && !(self.pads_alpha(from) && to.has_alpha())
            && !storages.contains(&Storage::Srgb8Alpha8)
            && (alike || self.is_core())
    }

    /// Whether they lie in one buffer like our own, so that the host can blit them.
    pub fn can_copy_depths(&self, frame: &Frame) -> bool {
        !frame.target.is_unpacked() && frame.target.separate_stencil.is_none()
    }

    /// Those of an owner's format cannot be copied to ours, and only core reads them in place.
    pub fn can_read_depths(&self, frame: &Frame) -> bool {
        !frame.target.is_unpacked() || (self.is_core() && frame.visual.samples == 0)
    }
}
