//! The scales, biases and look-up tables of `glPixelTransfer` and `glPixelMap`.

use glam::Vec4;

use super::{depth_of, depth_stencil};
use crate::{
    state::{PixelMaps, PixelMode},
    types::PixelMap,
};

#[derive(Clone, Copy)]
pub(crate) struct Transfer<'a> {
    pub mode: &'a PixelMode,
    pub maps: &'a PixelMaps,
}

impl Transfer<'_> {
    fn scale(self) -> Vec4 {
        Vec4::new(self.mode.red_scale, self.mode.green_scale, self.mode.blue_scale, self.mode.alpha_scale)
    }

    fn bias(self) -> Vec4 {
        Vec4::new(self.mode.red_bias, self.mode.green_bias, self.mode.blue_bias, self.mode.alpha_bias)
    }

    pub fn changes_colors(self) -> bool {
        self.mode.map_color || self.scale() != Vec4::ONE || self.bias() != Vec4::ZERO
    }

    pub fn changes_depths(self) -> bool {
        self.mode.depth_scale != 1.0 || self.mode.depth_bias != 0.0
    }

    pub fn changes_stencil(self) -> bool {
        self.mode.map_stencil || self.mode.index_shift != 0 || self.mode.index_offset != 0
    }

    pub fn color(self, color: Vec4) -> Vec4 {
        self.unclamped(color).clamp(Vec4::ZERO, Vec4::ONE)
    }

    pub fn unclamped(self, color: Vec4) -> Vec4 {
        let color = color * self.scale() + self.bias();
        if !self.mode.map_color {
            return color;
        }
        let color = color.clamp(Vec4::ZERO, Vec4::ONE);
        Vec4::from_array(std::array::from_fn(|channel| {
            let table = &self.maps.0[PixelMap::RToR.index() + channel];
            table[(color[channel] * (table.len() - 1) as f32).round() as usize]
        }))
    }

    pub fn depth(self, depth: f32) -> f32 {
        (depth * self.mode.depth_scale + self.mode.depth_bias).clamp(0.0, 1.0)
    }

    pub fn stencil(self, index: u32) -> u32 {
        self.index(index, self.mode.map_stencil.then_some(PixelMap::SToS))
    }

    /// Takes and gives a word from [`depth_stencil`](super::depth_stencil).
    pub fn depth_stencil(self, word: u32) -> u32 {
        let depth = if self.changes_depths() { depth_stencil(self.depth(depth_of(word)), 0) } else { word };
        depth & !0xFF | self.stencil(word & 0xFF) & 0xFF
    }

    pub fn color_of_index(self, index: u32) -> Vec4 {
        let index = self.index(index, None);
        Vec4::from_array(std::array::from_fn(|channel| self.look_up(PixelMap::IToR.index() + channel, index)))
    }

    fn index(self, index: u32, map: Option<PixelMap>) -> u32 {
        let distance = self.mode.index_shift.unsigned_abs();
        let shifted = if self.mode.index_shift > 0 {
            index.unbounded_shl(distance)
        } else {
            index.unbounded_shr(distance)
        };
        let index = shifted.wrapping_add_signed(self.mode.index_offset);
        map.map_or(index, |map| self.look_up(map.index(), index).round() as u32)
    }

    /// Tables of indices have a power of two of entries.
    fn look_up(self, map: usize, index: u32) -> f32 {
        let table = &self.maps.0[map];
        table[index as usize & (table.len() - 1)]
    }
}
