//! The host's fixed state: everything about a draw but its shaders and data.

use glam::Vec4;
use glow::HasContext;

use super::Device;
use crate::{
    state::StencilSide,
    types::{BlendEquation, BlendFactor, CompareFunc, Face, GlEnum, LogicOp, Winding, limits::CLIP_PLANES},
};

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
    pub viewport: [i32; 4],
    pub depth_range: [f32; 2],
    pub scissor: Option<[i32; 4]>,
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
    pub dither: bool,
    /// Only for hosts with clip distances.
    pub clip_planes: u8,
    // The rest exists only on core hosts.
    pub logic_op: Option<LogicOp>,
    pub multisample: bool,
    pub alpha_to_one: bool,
    pub smooth_lines: bool,
    pub smooth_polygons: bool,
}

impl Default for RasterState {
    fn default() -> Self {
        Self {
            viewport: [0; 4],
            depth_range: [0.0, 1.0],
            scissor: None,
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
            dither: false,
            logic_op: None,
            clip_planes: 0,
            multisample: true,
            alpha_to_one: false,
            smooth_lines: false,
            smooth_polygons: false,
        }
    }
}

impl Device {
    pub(super) fn set_raster(&mut self, gl: &glow::Context, wanted: &RasterState) {
        self.known.pipeline = None;
        let known = self.known.raster.as_ref();
        // SAFETY: see the module's note. `logic_op` is the current context's.
        unsafe {
            let switch = |capability, on| if on { gl.enable(capability) } else { gl.disable(capability) };
            macro_rules! apply {
                ($($field:ident $(under $capability:ident)?: $value:pat => $set:expr;)+) => {$(
                    if known.is_none_or(|known| known.$field != wanted.$field) {
                        $(switch(glow::$capability, wanted.$field.is_some());)?
                        for $value in apply!(@each wanted.$field $(, $capability)?) {
                            $set;
                        }
                    }
                )+};
                (@each $value:expr) => { [$value] };
                (@each $value:expr, $capability:ident) => { $value.into_iter() };
            }

            apply! {
                viewport: [x, y, width, height] => gl.viewport(x, y, width, height);
                depth_range: [near, far] => gl.depth_range(near.into(), far.into());
                scissor under SCISSOR_TEST: [x, y, width, height] => gl.scissor(x, y, width, height);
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
                blend under BLEND: blend => if self.known.blend.replace(blend) != Some(blend) {
                    let Blend { factors: [a, b, c, d], equations, color } = blend;
                    gl.blend_func_separate(a.raw(), b.raw(), c.raw(), d.raw());
                    gl.blend_equation_separate(equations[0].raw(), equations[1].raw());
                    gl.blend_color(color.x, color.y, color.z, color.w)
                };
                color_mask: [red, green, blue, alpha] => gl.color_mask(red, green, blue, alpha);
                alpha_to_coverage: on => switch(glow::SAMPLE_ALPHA_TO_COVERAGE, on);
                sample_coverage under SAMPLE_COVERAGE: (value, invert) => gl.sample_coverage(value, invert);
                dither: on => switch(glow::DITHER, on);
            }
            if self.caps.clip_distances {
                apply! {
                    clip_planes: count => (0..CLIP_PLANES as u32).for_each(|i| switch(glow::CLIP_DISTANCE0 + i, i < count.into()));
                }
            }
            if self.caps.is_core() {
                apply! {
                    logic_op under COLOR_LOGIC_OP: op => self.host.logic_op.inspect(|set| set(op.raw()));
                    multisample: on => switch(glow::MULTISAMPLE, on);
                    alpha_to_one: on => switch(glow::SAMPLE_ALPHA_TO_ONE, on);
                    smooth_lines: on => switch(glow::LINE_SMOOTH, on);
                    smooth_polygons: on => switch(glow::POLYGON_SMOOTH, on);
                }
            }
        }
        self.known.raster = Some(*wanted);
    }
}
