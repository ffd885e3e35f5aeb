//! The host's fixed state: everything about a draw but its shaders and data.

use glam::Vec4;
use glow::HasContext;

use super::{Backend, Glow, Host, Rect};
use crate::{
    state::{Capability, StencilSide},
    types::{BlendEquation, BlendFactor, CompareFunc, Face, GlEnum, LogicOp, Winding, limits::CLIP_PLANES},
};

/// A capability that hosts apply just as legacy GL does, so that it only has to be passed on.
pub(crate) struct HostSwitch {
    pub capability: Capability,
    /// The extension that offers it to programs, and the one that an ES host needs for it. Core OpenGL 3.3 has it.
    pub extensions: Option<[&'static str; 2]>,
}

pub(crate) const HOST_SWITCHES: [HostSwitch; 2] = [
    HostSwitch { capability: Capability::Dither, extensions: None },
    HostSwitch {
        capability: Capability::DepthClamp,
        extensions: Some(["GL_ARB_depth_clamp", "GL_EXT_depth_clamp"]),
    },
];

impl HostSwitch {
    pub(super) fn exists_on(&self, host: &Host) -> bool {
        self.extensions.is_none_or(|[_, on_es]| host.is_core().unwrap_or(false) || host.has(on_es))
    }
}

/// The switches that never change while we draw, and whether each is on. The host must be current.
pub(super) fn constant_switches(host: &Host) -> impl Iterator<Item = (u32, bool)> + use<> {
    use glow::*;

    use crate::types::consts::{ALPHA_TEST, LINE_STIPPLE, POINT_SMOOTH, POINT_SPRITE, POLYGON_STIPPLE};
    let core = host.is_core().unwrap_or(false);
    // SAFETY: see the module's note.
    let legacy = core
        && unsafe { host.glow.get_parameter_i32(CONTEXT_PROFILE_MASK) } as u32
            & CONTEXT_COMPATIBILITY_PROFILE_BIT
            != 0;
    let groups: [(bool, &[u32], bool); 8] = [
        (true, &[RASTERIZER_DISCARD], false),
        (!core, &[PRIMITIVE_RESTART_FIXED_INDEX], false),
        (core, &[PRIMITIVE_RESTART, TEXTURE_CUBE_MAP_SEAMLESS, SAMPLE_MASK], false),
        (core, &[PROGRAM_POINT_SIZE], true),
        (host.controls_srgb(), &[FRAMEBUFFER_SRGB], false),
        (host.has_clip_distances(), &[CLIP_DISTANCE6, CLIP_DISTANCE7], false),
        // A compatibility context gives points a `gl_PointCoord` only as sprites, and runs its old tests after shaders.
        (legacy, &[POINT_SPRITE], true),
        (legacy, &[ALPHA_TEST, LINE_STIPPLE, POLYGON_STIPPLE, POINT_SMOOTH], false),
    ];
    groups
        .into_iter()
        .filter(|group| group.0)
        .flat_map(|(_, names, on)| names.iter().map(move |&name| (name, on)))
}

/// The part of the raster state that may change with each draw under one pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Region {
    pub viewport: [i32; 4],
    pub scissor: Option<[i32; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blend {
    /// Source and destination, of the colour and then of the alpha.
    pub factors: [BlendFactor; 4],
    /// Of the colour and of the alpha.
    pub equations: [BlendEquation; 2],
    pub color: Vec4,
}

impl Blend {
    pub fn adding(source: BlendFactor, destination: BlendFactor) -> Self {
        Self {
            factors: [source, destination, source, destination],
            equations: [BlendEquation::Add; 2],
            color: Vec4::ZERO,
        }
    }
}

/// What is off is `None`, so that its settings do not tell two states apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RasterState {
    pub region: Region,
    pub depth_range: [f32; 2],
    pub front_face: Winding,
    pub cull: Option<Face>,
    pub polygon_offset: Option<[f32; 2]>,
    pub line_width: f32,
    /// The comparison, and whether depths are written.
    pub depth: Option<(CompareFunc, bool)>,
    /// Of front and of back faces.
    pub stencil: Option<[StencilSide; 2]>,
    pub blend: Option<Blend>,
    pub color_mask: [bool; 4],
    pub alpha_to_coverage: bool,
    pub sample_coverage: Option<(f32, bool)>,
    /// Whether each of [`HOST_SWITCHES`] is on.
    pub switches: [bool; HOST_SWITCHES.len()],
    /// Only for hosts with clip distances.
    pub clip_planes: u8,
    // The rest exists only on core hosts.
    pub logic_op: Option<LogicOp>,
    pub multisample: bool,
    pub alpha_to_one: bool,
    pub smooth_lines: bool,
    pub smooth_polygons: bool,
    pub outlines: bool,
}

impl Default for RasterState {
    fn default() -> Self {
        Self {
            region: Region::default(),
            depth_range: [0.0, 1.0],
            front_face: Winding::Ccw,
            cull: None,
            polygon_offset: None,
            line_width: 1.0,
            depth: None,
            stencil: None,
            blend: None,
            color_mask: [true; 4],
            alpha_to_coverage: false,
            sample_coverage: None,
            switches: [false; _],
            logic_op: None,
            clip_planes: 0,
            multisample: true,
            alpha_to_one: false,
            smooth_lines: false,
            smooth_polygons: false,
            outlines: false,
        }
    }
}

impl RasterState {
    pub fn scissored(scissor: Option<[i32; 4]>) -> Self {
        Self { region: Region { scissor, ..Region::default() }, ..Self::default() }
    }

    pub(super) fn covering(rect: Rect) -> Self {
        Self { region: Region { viewport: rect.to_array(), scissor: None }, ..Self::default() }
    }
}

impl Backend {
    pub(super) fn set_raster(&mut self, gl: &Glow, wanted: &RasterState) {
        self.cache.draw_state = None;
        let known = self.cache.raster.as_ref();
        // SAFETY: see the module's note. `logic_op` is the current context's.
        unsafe {
            let switch = |capability, on| if on { gl.enable(capability) } else { gl.disable(capability) };
            macro_rules! apply {
                ($($($field:ident).+ $(under $capability:ident)?: $value:pat => $set:expr;)+) => {$(
                    if known.is_none_or(|known| known.$($field).+ != wanted.$($field).+) {
                        let value = wanted.$($field).+;
                        $(switch(glow::$capability, value.is_some());)?
                        for $value in apply!(@each value $(, $capability)?) {
                            $set;
                        }
                    }
                )+};
                (@each $value:expr) => { [$value] };
                (@each $value:expr, $capability:ident) => { $value.into_iter() };
            }

            apply! {
                region.viewport: [x, y, width, height] => gl.viewport(x, y, width, height);
                depth_range: [near, far] => gl.depth_range(near.into(), far.into());
                region.scissor under SCISSOR_TEST: [x, y, width, height] => gl.scissor(x, y, width, height);
                front_face: winding => gl.front_face(winding.raw());
                cull under CULL_FACE: face => gl.cull_face(face.raw());
                polygon_offset under POLYGON_OFFSET_FILL: [factor, units] => gl.polygon_offset(factor, units);
                line_width: width => gl.line_width(width);
                stencil under STENCIL_TEST: sides => for (face, it) in [glow::FRONT, glow::BACK].into_iter().zip(sides) {
                    gl.stencil_func_separate(face, it.func.raw(), it.reference, it.value_mask);
                    gl.stencil_op_separate(face, it.fail.raw(), it.depth_fail.raw(), it.pass.raw());
                    gl.stencil_mask_separate(face, it.write_mask)
                };
                depth under DEPTH_TEST: (func, write) => {
                    gl.depth_func(func.raw());
                    gl.depth_mask(write)
                };
                // Programs switch it far more often than they change it.
                blend under BLEND: blend => if self.cache.blend.replace(blend) != Some(blend) {
                    let Blend { factors: [a, b, c, d], equations, color } = blend;
                    gl.blend_func_separate(a.raw(), b.raw(), c.raw(), d.raw());
                    gl.blend_equation_separate(equations[0].raw(), equations[1].raw());
                    gl.blend_color(color.x, color.y, color.z, color.w)
                };
                color_mask: [red, green, blue, alpha] => gl.color_mask(red, green, blue, alpha);
                alpha_to_coverage: on => switch(glow::SAMPLE_ALPHA_TO_COVERAGE, on);
                sample_coverage under SAMPLE_COVERAGE: (value, invert) => gl.sample_coverage(value, invert);
                switches: all => for ((it, on), exists) in HOST_SWITCHES.iter().zip(all).zip(self.caps.switches) {
                    if exists { switch(it.capability.raw(), on) }
                };
            }
            if self.caps.clip_distances {
                apply! {
                    clip_planes: count => (0..CLIP_PLANES as u32).for_each(|i| switch(glow::CLIP_DISTANCE0 + i, i < count.into()));
                }
            }
            if self.caps.is_core() {
                apply! {
                    logic_op under COLOR_LOGIC_OP: op => gl.host.logic_op.inspect(|set| set(op.raw()));
                    multisample: on => switch(glow::MULTISAMPLE, on);
                    alpha_to_one: on => switch(glow::SAMPLE_ALPHA_TO_ONE, on);
                    smooth_lines: on => switch(glow::LINE_SMOOTH, on);
                    smooth_polygons: on => switch(glow::POLYGON_SMOOTH, on);
                    outlines: on => gl.polygon_mode(glow::FRONT_AND_BACK, if on { glow::LINE } else { glow::FILL });
                }
            }
        }
        self.cache.raster = Some(*wanted);
    }
}
