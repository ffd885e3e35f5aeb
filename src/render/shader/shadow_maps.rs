//! What the fixed stages need in order to look each light up in its shadow maps.

use glam::{Mat4, Vec2};

use super::{Key, Uniforms};
use crate::types::limits::LIGHTS;

/// The maps of one light, which lie in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LightMaps {
    pub first: u8,
    /// The points that stand for its area, or 0 if it casts no shadow.
    pub samples: u8,
    /// The maps of each point: 1, or the 6 of a cube.
    pub faces: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ShadowKey {
    pub lights: [LightMaps; LIGHTS],
    pub maps: u8,
    /// The comparisons along each side of the filter.
    pub pcf: u8,
    pub outlines: bool,
}

#[derive(Debug)]
pub(crate) struct ShadowMaps {
    pub key: ShadowKey,
    /// The name of the depth texture that holds them all, and the size of one of its texels.
    pub texture: u32,
    pub texel: Vec2,
    pub from_eye: Vec<Mat4>,
}

impl ShadowMaps {
    pub fn add_uniforms(&self, uniforms: &mut Uniforms) {
        uniforms.vector("mapTexel", 0, (self.texel, 0.0, 0.0));
        for (map, matrix) in self.from_eye.iter().enumerate() {
            uniforms.matrix("eyeToMap[#]", map, [0, 1, 2, 3].map(|column| matrix.col(column)));
        }
    }
}

impl Key {
    pub fn shadows(&self) -> Option<&ShadowKey> {
        self.lighting.as_ref()?.shadows.as_ref()
    }
}
