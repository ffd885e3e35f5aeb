//! What follows from the state of the viewport and of polygons.

use glam::{Vec3, Vec4};

use super::{Fraction, Polygon, Rows, Viewport};
use crate::types::{PolygonMode, Value, Variable};

impl Viewport {
    /// Maps clip coordinates to window coordinates.
    #[inline]
    pub fn to_window(self, clip: Vec4) -> Vec3 {
        let [x, y, width, height] = self.rect.map(|number| number as f32);
        let [Fraction(near), Fraction(far)] = self.depth_range;
        let half = Vec3::new(width, height, far - near) / 2.0;
        clip.truncate() / clip.w * half + (Vec3::new(x, y, near) + half)
    }
}

impl Polygon {
    /// The mode of the front and of the back, or `None` for a side that is culled.
    pub fn visible_modes(&self) -> [Option<PolygonMode>; 2] {
        [0, 1].map(|side| (!self.cull || !self.cull_face.sides().contains(&side)).then_some(self.modes[side]))
    }
}

/// One word per row, from the bottom; bit x is column x.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PolygonStipple(pub [u32; 32]);

impl Default for PolygonStipple {
    fn default() -> Self {
        Self([u32::MAX; 32])
    }
}

/// The pattern is an image, which `glGet*` cannot return.
impl Rows for PolygonStipple {
    fn get(&self, _: u32) -> Option<Value> {
        None
    }

    fn variable(&mut self, _: u32) -> Option<&mut dyn Variable> {
        None
    }
}
