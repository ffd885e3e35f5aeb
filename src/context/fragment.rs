//! The per-fragment tests, blending, write masks and clearing.

use glam::Vec4;

use super::{Machine, drawable::buffers_named, transform::check_size};
use crate::{device::RasterState, state::Fraction, types::*};

/// Calls that only store their arguments.
macro_rules! setters {
    ($($method:ident($($arg:ident: $ty:ty),+) => $($group:ident.$field:ident = $value:expr),+;)+) => {
        impl Machine {$(
            pub(super) fn $method(&mut self, $($arg: $ty),+) -> Outcome {
                $(self.edit().$group.$field = $value;)+
                Ok(())
            }
        )+}
    };
}

setters! {
    sample_coverage(value: f32, invert: bool)
        => multisample.coverage_value = Fraction::clamped(value).0, multisample.coverage_invert = invert;
    alpha_func(func: CompareFunc, reference: f32)
        => color.alpha_func = func, color.alpha_reference = Fraction::clamped(reference);
    stencil_func(func: CompareFunc, reference: i32, mask: u32)
        => stencil.func = func, stencil.reference = reference.clamp(0, 255), stencil.value_mask = mask;
    stencil_op(fail: StencilOp, depth_fail: StencilOp, pass: StencilOp)
        => stencil.fail = fail, stencil.depth_fail = depth_fail, stencil.pass = pass;
    stencil_mask(mask: u32) => stencil.write_mask = mask;
    depth_func(func: CompareFunc) => depth.func = func;
    depth_mask(write: bool) => depth.write = write;
    blend_equation(equation: BlendEquation) => color.equation = equation;
    blend_color(value: Color) => color.blend_color = value.clamped();
    logic_op(op: LogicOp) => color.logic_op = op;
    color_mask(red: bool, green: bool, blue: bool, alpha: bool) => color.write_mask = [red, green, blue, alpha];
    index_mask(mask: u32) => color.index_mask = mask;
    clear_color(value: Color) => color.clear = value.clamped();
    clear_depth(value: f32) => depth.clear = Fraction::clamped(value);
    clear_stencil(value: i32) => stencil.clear = value;
    clear_accum(value: Color) => accum.clear = Color(value.0.clamp(Vec4::NEG_ONE, Vec4::ONE));
    clear_index(index: f32) => color.clear_index = index;
}

impl Machine {
    pub(super) fn scissor(&mut self, x: i32, y: i32, width: i32, height: i32) -> Outcome {
        check_size(width, height)?;
        self.edit().scissor.rect = [x, y, width, height];
        Ok(())
    }

    pub(super) fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) -> Outcome {
        self.blend_func_separate(source, destination, source, destination)
    }

    pub(super) fn blend_func_separate(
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
        let color = &mut self.edit().color;
        (color.source, color.destination) = (source, destination);
        (color.source_alpha, color.destination_alpha) = (source_alpha, destination_alpha);
        Ok(())
    }

    pub(super) fn clear(&mut self, mask: ClearMask) -> Outcome {
        ensure!(
            ClearMask::all().contains(mask),
            InvalidValue,
            "the mask has bits that name no buffer",
            "Join only the GL_…_BUFFER_BIT constants, with |"
        );
        if self.own.selection.mode != RenderMode::Render {
            return Ok(());
        }
        self.draw_batch();
        if mask.contains(ClearMask::ACCUM) {
            self.clear_accumulation();
        }
        let crate::state::Attributes { color, depth, stencil, scissor, .. } = &self.state.attributes;
        let contents = &mut *self.drawables[0].lock();
        let (visual, buffers) =
            (contents.surface.visual, buffers_named(color.draw_buffer, contents.surface.visual));
        contents.front_changed |= buffers.front;
        let clears_depth = mask.contains(ClearMask::DEPTH) && depth.write;
        // Depth and stencil share their memory, and hosts clear it fastest whole.
        let clears_stencil = mask.contains(ClearMask::STENCIL) || (clears_depth && !visual.stencil);
        self.device.clear(
            contents.surface.target(buffers),
            RasterState {
                scissor: scissor.enabled.then_some(scissor.rect),
                color_mask: color.write_mask,
                ..RasterState::default()
            },
            mask.contains(ClearMask::COLOR).then_some(color.clear.0),
            clears_depth.then_some(depth.clear.0),
            clears_stencil.then_some((stencil.clear, stencil.write_mask)),
        );
        Ok(())
    }
}
