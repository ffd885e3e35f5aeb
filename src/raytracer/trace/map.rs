//! An image on a surface.

use std::sync::Arc;

use glam::{Vec2, Vec4};

use crate::raytracer::Texels;

/// What lies beyond an image's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edge {
    Repeat,
    Mirror,
    Clamp,
}

/// A texture with its sampler state. It needs no mipmaps, because a pixel's samples average over its footprint.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub texels: Arc<Texels>,
    pub bilinear: bool,
    pub edges: [Edge; 2],
}

impl Map {
    pub fn at(&self, mut uv: Vec2) -> Vec4 {
        let margin = 0.5 / self.texels.size().as_vec2();
        for (axis, edge) in self.edges.into_iter().enumerate() {
            let inside = |at: f32| at.clamp(margin[axis], 1.0 - margin[axis]);
            uv[axis] = match edge {
                Edge::Repeat => uv[axis],
                Edge::Mirror => inside(1.0 - (uv[axis].rem_euclid(2.0) - 1.0).abs()),
                Edge::Clamp => inside(uv[axis]),
            };
        }
        if self.bilinear { self.texels.bilinear(uv) } else { self.texels.nearest(uv) }
    }
}
