//! Types that rows of the per-fragment state have.

use super::{Pack, Packer};
use crate::types::{ColorBuffer, Kind, Value, Variable, limits::DRAW_BUFFERS};

/// A number from 0 to 1, which integer queries scale like a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction(pub f32);

impl Fraction {
    pub fn clamped(number: f32) -> Self {
        Self(if number > 0.0 { number.min(1.0) } else { 0.0 })
    }
}

impl Pack for Fraction {
    #[inline(always)]
    fn pack(&self, packer: &mut Packer) {
        self.0.pack(packer);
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
