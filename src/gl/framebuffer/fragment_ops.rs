//! The per-fragment tests, blending, write masks and clearing.

use glam::Vec4;

use super::objects::DRAW;
use crate::{
    backend::RasterState,
    gl::{Machine, draw::build_pipeline::host_switches, vertex::transform::check_size},
    pixel::decode_srgb,
    state::{Attributes, Dirty, Fraction, StencilSide},
    types::*,
};

/// Calls that only store their arguments.
macro_rules! setters {
    ($($method:ident($($arg:ident: $ty:ty),+) => $($group:ident.$field:ident = $value:expr),+;)+) => {
        impl Machine {$(
            pub(crate) fn $method(&mut self, $($arg: $ty),+) -> Outcome {
                self.set(|it| $(it.$group.$field($value))|+)
            }
        )+}
    };
}

setters! {
    alpha_func(func: CompareFunc, reference: f32)
        => color.alpha_func = func, color.alpha_reference = Fraction::clamped(reference);
    depth_func(func: CompareFunc) => depth.func = func;
    depth_mask(write: bool) => depth.write = write;
    color_mask(red: bool, green: bool, blue: bool, alpha: bool) => color.write_mask = [red, green, blue, alpha];
    sample_coverage(value: f32, invert: bool)
        => multisample.coverage_value = Fraction::clamped(value).0, multisample.coverage_invert = invert;
    blend_equation(equation: BlendEquation) => color.equation = equation, color.equation_alpha = equation;
    blend_equation_separate(rgb: BlendEquation, alpha: BlendEquation)
        => color.equation = rgb, color.equation_alpha = alpha;
    blend_color(value: Color) => color.blend_color = value;
    logic_op(op: LogicOp) => color.logic_op = op;
    index_mask(mask: u32) => color.index_mask = mask;
    clear_color(value: Color) => color.clear = value;
    clear_depth(value: f32) => depth.clear = Fraction::clamped(value);
    clear_accum(value: Color) => accum.clear = Color(value.0.clamp(Vec4::NEG_ONE, Vec4::ONE));
    clear_index(index: f32) => color.clear_index = index;
}

/// Each stencil call, and its twin that names a face.
macro_rules! stencil_setters {
    ($($method:ident, $separate:ident($($arg:ident: $ty:ty),+) => $($field:ident = $value:expr),+;)+) => {
        impl Machine {$(
            pub(crate) fn $method(&mut self, $($arg: $ty),+) -> Outcome {
                self.set_stencil(None, |side| $(side.$field($value))|+)
            }

            pub(crate) fn $separate(&mut self, face: Face, $($arg: $ty),+) -> Outcome {
                self.set_stencil(Some(face), |side| $(side.$field($value))|+)
            }
        )+}
    };
}

stencil_setters! {
    stencil_func, stencil_func_separate(test: CompareFunc, value: i32, mask: u32)
        => func = test, reference = value.clamp(0, 255), value_mask = mask;
    stencil_op, stencil_op_separate(on_fail: StencilOp, on_depth_fail: StencilOp, on_pass: StencilOp)
        => fail = on_fail, depth_fail = on_depth_fail, pass = on_pass;
    stencil_mask, stencil_mask_separate(mask: u32) => write_mask = mask;
}

impl Machine {
    fn set_stencil(&mut self, face: Option<Face>, change: impl Fn(&mut StencilSide) -> Dirty) -> Outcome {
        self.set(|it| it.stencil.named(face).iter_mut().map(change).collect())
    }

    pub(crate) fn active_stencil_face(&mut self, face: Face) -> Outcome {
        ensure!(
            face != Face::FrontAndBack,
            InvalidEnum,
            "only one face can be active",
            "Pass GL_FRONT or GL_BACK"
        );
        self.set(|it| it.stencil.common.active_face(face))
    }

    pub(crate) fn clear_stencil(&mut self, value: i32) -> Outcome {
        self.set(|it| it.stencil.common.clear(value))
    }

    pub(crate) fn scissor(&mut self, x: i32, y: i32, width: i32, height: i32) -> Outcome {
        check_size(width, height)?;
        self.set(|it| it.scissor.rect([x, y, width, height]))
    }

    pub(crate) fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) -> Outcome {
        self.blend_func_separate(source, destination, source, destination)
    }

    pub(crate) fn blend_func_separate(
        &mut self,
        source: BlendFactor,
        destination: BlendFactor,
        source_alpha: BlendFactor,
        destination_alpha: BlendFactor,
    ) -> Outcome {
        let saturates = [destination, destination_alpha].contains(&BlendFactor::SrcAlphaSaturate);
        ensure!(
            !saturates,
            InvalidEnum,
            "GL_SRC_ALPHA_SATURATE cannot weigh the destination",
            "Use it as the source factor"
        );
        self.set(|Attributes { color, .. }| {
            color.source(source)
                | color.destination(destination)
                | color.source_alpha(source_alpha)
                | color.destination_alpha(destination_alpha)
        })
    }

    pub(crate) fn clear(&mut self, mask: ClearMask) -> Outcome {
        ensure!(
            ClearMask::all().contains(mask),
            InvalidValue,
            "the mask has bits that name no buffer",
            "Join only the GL_…_BUFFER_BIT constants, with |"
        );
        let frame = self.frame_to_change()?;
        if self.own.selection.mode != RenderMode::Render {
            return Ok(());
        }
        self.draw_batch();
        if mask.contains(ClearMask::COLOR) {
            self.changes.end_frame(false);
        }
        if mask.contains(ClearMask::ACCUM) && frame.visual.accum {
            self.clear_accumulation()?;
        }
        let overridden = self.inspection.overridden_clear_values(&self.state.attributes);
        let Attributes { color, depth, stencil, scissor, .. } =
            overridden.as_deref().unwrap_or(&self.state.attributes);
        let clears_depth = mask.contains(ClearMask::DEPTH) && depth.write && frame.visual.depth;
        // Depth and stencil share their memory, and hosts clear it fastest whole. An image that is attached
        // for its depths may hold stencil values for another framebuffer, though.
        let clears_stencil = match frame.visual.stencil {
            true => mask.contains(ClearMask::STENCIL),
            false => clears_depth && self.own.framebuffers.bound[DRAW].is_none(),
        };
        let raster = RasterState {
            color_mask: color.write_mask,
            switches: host_switches(&self.state.attributes),
            ..RasterState::scissored(scissor.enabled.then_some(scissor.rect))
        };
        let wanted = Some(if frame.has_floats() { color.clear } else { color.clear.clamped() }.0)
            .filter(|_| mask.contains(ClearMask::COLOR));
        // The buffers whose colours the host encodes are cleared apart, to the colour that it turns into the right one.
        let (mut plain, mut encoded) = (frame.target, frame.target);
        for (at, format) in frame.formats.into_iter().enumerate() {
            let is_encoded = format.is_some_and(|it| self.device.caps.encodes(it));
            (if is_encoded { &mut plain } else { &mut encoded }).colors[at] = None;
        }
        if encoded.colors.iter().any(Option::is_some) {
            self.device.clear(encoded, raster, wanted.map(decode_srgb), None, None);
            plain.idle =
                frame.target.colors.into_iter().flatten().next().filter(|_| plain.colors == [None; _]);
        }
        self.device.clear(
            plain,
            raster,
            wanted,
            clears_depth.then_some(depth.clear.0),
            clears_stencil.then_some((stencil.common.clear, stencil.sides[0].write_mask)),
        );
        Ok(())
    }
}
