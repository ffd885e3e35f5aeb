//! Heights over a surface, and the normals that follow from them.

use glam::{Vec2, Vec3};

use super::Texels;
use crate::cg::{Mesh, corners};

/// The surface (u, v, depth · h(u, v)) over a texture whose brightness is h.
#[derive(Clone, Debug)]
pub struct HeightField {
    heights: Texels,
}

impl HeightField {
    /// Takes the luma of each texel as its height, from 0 to 1.
    pub fn new(image: &Texels) -> Self {
        let luma = |at| Vec3::splat(image.texel(at).truncate().dot(Vec3::new(0.299, 0.587, 0.114)));
        Self { heights: Texels::from_indices(image.size(), |at| luma(at).extend(1.0)) }
    }

    /// The heights as greys.
    pub fn heights(&self) -> &Texels {
        &self.heights
    }

    /// (−depth ∂h/∂u, −depth ∂h/∂v, 1), normalised, by central differences over a texel each way.
    pub fn normal(&self, uv: Vec2, depth: f32) -> Vec3 {
        let size = self.heights.size().as_vec2();
        let rise = |step: Vec2| self.heights.bilinear(uv + step).x - self.heights.bilinear(uv - step).x;
        let slopes = Vec2::from(Vec2::AXES.map(|axis| rise(axis / size))) * size / 2.0;
        (-depth * slopes).extend(1.0).normalize()
    }

    /// The [normals](Self::normal) as colours, (n + 1) / 2.
    pub fn normal_map(&self, depth: f32) -> Texels {
        Texels::from_fn(self.heights.size(), |uv| ((self.normal(uv, depth) + 1.0) / 2.0).extend(1.0))
    }
}

/// ∂p/∂u at each vertex: the mean over its triangles, less the part along its normal. With the normal n and
/// n × ∂p/∂u, it takes a normal map's vectors to the surface. It is zero where the mesh has no coordinates.
pub fn tangents(mesh: &Mesh) -> Vec<Vec3> {
    let mut sums = vec![(Vec3::ZERO, 0.0); mesh.vertices.len()];
    for corners in mesh.faces.iter().flat_map(|face| corners::fan(face)) {
        let [a, b, c] = corners.map(|index| mesh.vertices[index]);
        let (to_b, to_c) = (b.uv - a.uv, c.uv - a.uv);
        // Cramer's rule, with the division put off so that the areas in texture space are the weights.
        let area = to_b.perp_dot(to_c);
        let scaled = to_c.y * (b.position - a.position) - to_b.y * (c.position - a.position);
        for index in corners {
            sums[index] = (sums[index].0 + scaled * area.signum(), sums[index].1 + area.abs());
        }
    }
    let means = sums.into_iter().map(|(sum, area)| if area > 0.0 { sum / area } else { Vec3::ZERO });
    means.zip(&mesh.vertices).map(|(mean, vertex)| mean.reject_from_normalized(vertex.normal)).collect()
}
