//! The state of the per-fragment tests and the framebuffer.

use glam::Vec4;

use crate::types::{
    self, BlendEquation, BlendFactor, ColorBuffer, CompareFunc, Kind, LogicOp, Value, Variable,
    limits::DRAW_BUFFERS,
};

/// A number from 0 to 1, which integer queries scale like a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction(pub f32);

impl Fraction {
    pub fn clamped(number: f32) -> Self {
        Self(if number > 0.0 { number.min(1.0) } else { 0.0 })
    }
}

impl Variable for Fraction {
    fn get(&self) -> Value {
        self.0.get().of_kind(Kind::Normalized)
    }

    fn set(&mut self, value: &Value) {
        *self = Self::clamped(value.float());
    }
}

/// Where each of a fragment's colours goes.
pub(crate) type DrawBuffers = [ColorBuffer; DRAW_BUFFERS];

/// What `glDrawBuffer` sets.
pub(crate) fn only(buffer: ColorBuffer) -> DrawBuffers {
    std::array::from_fn(|output| if output == 0 { buffer } else { ColorBuffer::None })
}

const CLEAR: types::Color = types::Color(Vec4::ZERO);

rows! {
    Scissor {
        enabled: bool = false => SCISSOR_TEST,
        rect: [i32; 4] = [0; 4] => SCISSOR_BOX,
    }

    Multisample {
        enabled: bool = true => MULTISAMPLE,
        alpha_to_coverage: bool = false => SAMPLE_ALPHA_TO_COVERAGE,
        alpha_to_one: bool = false => SAMPLE_ALPHA_TO_ONE,
        coverage: bool = false => SAMPLE_COVERAGE,
        coverage_value: f32 = 1.0 => SAMPLE_COVERAGE_VALUE,
        coverage_invert: bool = false => SAMPLE_COVERAGE_INVERT,
    }

    Depth {
        enabled: bool = false => DEPTH_TEST,
        func: CompareFunc = CompareFunc::Less => DEPTH_FUNC,
        write: bool = true => DEPTH_WRITEMASK,
        clear: Fraction = Fraction(1.0) => DEPTH_CLEAR_VALUE,
    }

    Color {
        alpha_test: bool = false => ALPHA_TEST,
        alpha_func: CompareFunc = CompareFunc::Always => ALPHA_TEST_FUNC,
        alpha_reference: Fraction = Fraction(0.0) => ALPHA_TEST_REF,
        blend: bool = false => BLEND,
        source: BlendFactor = BlendFactor::One => BLEND_SRC | BLEND_SRC_RGB,
        destination: BlendFactor = BlendFactor::Zero => BLEND_DST | BLEND_DST_RGB,
        source_alpha: BlendFactor = BlendFactor::One => BLEND_SRC_ALPHA,
        destination_alpha: BlendFactor = BlendFactor::Zero => BLEND_DST_ALPHA,
        equation: BlendEquation = BlendEquation::Add => BLEND_EQUATION_RGB,
        equation_alpha: BlendEquation = BlendEquation::Add => BLEND_EQUATION_ALPHA,
        blend_color: types::Color = CLEAR => BLEND_COLOR,
        dither: bool = true => DITHER,
        logic: bool = false => COLOR_LOGIC_OP,
        index_logic: bool = false => INDEX_LOGIC_OP,
        logic_op: LogicOp = LogicOp::Copy => LOGIC_OP_MODE,
        /// The window's; a framebuffer object has its own. A double-buffered context starts with the back buffer.
        draw_buffers: DrawBuffers = only(ColorBuffer::Front),
        /// Those of the framebuffer object that was bound when these attributes were pushed.
        pushed_object_buffers: Option<DrawBuffers> = None,
        write_mask: [bool; 4] = [true; 4] => COLOR_WRITEMASK,
        index_mask: u32 = u32::MAX => INDEX_WRITEMASK,
        clear: types::Color = CLEAR => COLOR_CLEAR_VALUE,
        clear_index: f32 = 0.0 => INDEX_CLEAR_VALUE,
    }

    Accum {
        clear: types::Color = CLEAR => ACCUM_CLEAR_VALUE,
    }
}
