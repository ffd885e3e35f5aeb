//! Texture coordinates for any mesh: cut it into charts, flatten each, and pack them into the unit square.

mod cut;
mod flatten;
mod pack;

use std::ops::Range;

use glam::{Vec2, Vec3};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::cg::{
    Mesh, Progress, Vertex, corners,
    geometry::{MeshError, Welded},
};

/// A mesh on which no two points have the same texture coordinates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Atlas {
    /// The triangles, chart after chart. Charts share no vertex.
    pub mesh: Mesh,
    /// The faces of each chart.
    pub charts: Vec<Range<usize>>,
    /// For each triangle, the face of the first mesh that it is part of.
    pub sources: Vec<usize>,
}

/// Triangles over places that lie apart.
struct Surface {
    places: Vec<Vec3>,
    triangles: Vec<[usize; 3]>,
    /// Each triangle's unit normal and area.
    normals: Vec<Vec3>,
    areas: Vec<f32>,
}

/// A flat piece: its triangles in the surface, and where their corners lie.
struct Chart {
    triangles: Vec<usize>,
    corners: Vec<[Vec2; 3]>,
    /// The size of the box round the corners, which starts at the origin.
    size: Vec2,
}

impl Surface {
    fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|place| self.places[place])
    }

    fn center(&self, triangle: usize) -> Vec3 {
        self.corners(triangle).iter().sum::<Vec3>() / 3.0
    }

    fn mean_normal(&self, triangles: &[usize]) -> Vec3 {
        let sum: Vec3 = triangles.iter().map(|&it| self.areas[it] * self.normals[it]).sum();
        sum.normalize_or(self.normals[triangles[0]])
    }
}

impl Atlas {
    /// Cuts the mesh where its normals stray by about `degrees` from a chart's own, and leaves a `gutter`
    /// between the charts, which is narrower if there are very many. No triangle is flipped, none overlaps
    /// another, and all charts have the same scale. Triangles that are next to a line are left out.
    ///
    /// # Errors
    /// If the mesh has no triangle, more than [`MOST_TRIANGLES`](crate::cg::geometry::MOST_TRIANGLES), or a
    /// position that is no number.
    pub fn new(mesh: &Mesh, degrees: f32, gutter: f32, progress: &Progress) -> Result<Self, MeshError> {
        let Welded { places, place_of } = Welded::new(mesh)?;
        let mut surface = Surface { places, triangles: Vec::new(), normals: Vec::new(), areas: Vec::new() };
        let mut sources = Vec::new();
        for (index, face) in mesh.faces.iter().enumerate() {
            for source in corners::fan(face) {
                let triangle = source.map(|vertex| place_of[vertex]);
                let [a, b, c] = triangle.map(|place| surface.places[place]);
                let twice = (b - a).cross(c - a);
                if twice.length() > (1e-5 * a.distance_squared(b).max(a.distance_squared(c))).max(1e-18) {
                    sources.push((index, source));
                    surface.triangles.push(triangle);
                    surface.normals.push(twice.normalize());
                    surface.areas.push(twice.length() / 2.0);
                }
            }
        }
        if sources.is_empty() {
            return Err(MeshError::NoFaces);
        }

        let pieces = cut::cut(&surface, degrees, progress).into_par_iter();
        let mut charts: Vec<_> = pieces
            .filter(|_| !progress.should_stop())
            .flat_map_iter(|it| flatten::flatten(&surface, it))
            .collect();
        pack::pack(&mut charts, gutter);

        let mut atlas = Self { mesh: Mesh::default(), charts: Vec::new(), sources: Vec::new() };
        for chart in charts {
            let (Mesh { vertices, faces }, mut copies) = (&mut atlas.mesh, FxHashMap::default());
            atlas.charts.push(faces.len()..faces.len() + chart.triangles.len());
            for (triangle, corners) in chart.triangles.into_iter().zip(chart.corners) {
                let copy = |(source, uv)| {
                    *copies.entry(source).or_insert_with(|| {
                        vertices.push(Vertex { uv, ..mesh.vertices[source] });
                        vertices.len() - 1
                    })
                };
                faces.push(sources[triangle].1.into_iter().zip(corners).map(copy).collect());
                atlas.sources.push(sources[triangle].0);
            }
        }
        Ok(atlas)
    }
}

/// The most and the least that a length on a triangle grows by in texture space: the singular values σ₁ and σ₂
/// of the map. Angles are kept where σ₁/σ₂ = 1, and σ₁σ₂ scales areas. σ₂ is negative if the triangle is flipped.
pub fn stretch(corners: [Vertex; 3]) -> Vec2 {
    let [_, b, c] = flatten::in_own_plane(corners.map(|corner| corner.position));
    let [to_b, to_c] = [1, 2].map(|corner| (corners[corner].uv - corners[0].uv).as_dvec2());
    let along_x = to_b / b.x;
    let along_y = (to_c - c.x * along_x) / c.y;
    // The map is the sum of one that keeps angles and one that mirrors them.
    let (conformal, mirrored) = ((along_x - along_y.perp()).length(), (along_x + along_y.perp()).length());
    Vec2::new((conformal + mirrored) as f32, (conformal - mirrored) as f32) / 2.0
}
