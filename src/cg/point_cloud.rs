//! Random points on a surface.

use glam::Vec3;

use super::{Mesh, Vertex, corners};

/// How [`Mesh::sample_points`] picks a triangle for each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spread {
    /// Any is as likely as another, so points crowd where triangles are small.
    ByTriangle,
    /// With a chance in proportion to its area, which makes the points uniform.
    ByArea,
    /// The same, but the area is cut into as many equal parts as there are points, and each gets one.
    Stratified,
}

impl Mesh {
    /// So many points on the faces, with the normals and texture coordinates there. A mesh without area has
    /// none.
    pub fn sample_points(&self, count: usize, spread: Spread, seed: u64) -> Vec<Vertex> {
        // Each triangle with the sum of the weights up to its own.
        let (mut triangles, mut total) = (Vec::new(), 0.0);
        for corners in self.faces.iter().flat_map(|face| corners::fan(face)) {
            let [a, b, c] = corners.map(|index| self.vertices[index].position.as_dvec3());
            let area = (b - a).cross(c - a).length() / 2.0;
            if area.is_normal() {
                total += if spread == Spread::ByTriangle { 1.0 } else { area };
                triangles.push((corners, total));
            }
        }
        let Some(last) = triangles.len().checked_sub(1) else { return Vec::new() };
        let mut random = fastrand::Rng::with_seed(seed);
        let point = |index: usize| {
            let share = random.f64();
            let weight = total
                * if spread == Spread::Stratified { (index as f64 + share) / count as f64 } else { share };
            let chosen = triangles.partition_point(|&(_, sum)| sum <= weight).min(last);
            let (start, (corners, end)) =
                (chosen.checked_sub(1).map_or(0.0, |at| triangles[at].1), triangles[chosen]);
            // What is left of the choice is uniform too. The root spreads it, for a triangle widens from its tip.
            let (depth, across) = (((weight - start) / (end - start)).sqrt().min(1.0) as f32, random.f32());
            let weights = Vec3::new(1.0 - depth, depth * (1.0 - across), depth * across);
            Vertex::interpolated(corners.map(|index| self.vertices[index]), weights)
        };
        (0..count).map(point).collect()
    }
}
