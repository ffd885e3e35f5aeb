//! How far two surfaces lie apart.

use glam::{DVec2, Vec3};

use super::{MeshError, weld::check};
use crate::cg::{Bvh, Mesh};

const SAMPLES: usize = 20_000;

/// The distances from each of two surfaces to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Deviation {
    /// Their root mean square, over both areas.
    pub rms: f32,
    /// The greatest that was found, which is at most Hausdorff's distance.
    pub max: f32,
}

/// Points spread evenly over the area.
fn samples(mesh: &Mesh) -> Vec<Vec3> {
    let (mut points, mut covered, area) = (Vec::new(), 0.0, f64::from(mesh.area()));
    for [a, b, c] in mesh.triangles() {
        covered += f64::from((b - a).cross(c - a).length()) / 2.0;
        while points.len() < (covered / area * SAMPLES as f64).round() as usize {
            // Multiples of these two numbers fill the unit square evenly, and its far half is folded back.
            let at = (points.len() as f64 * DVec2::new(0.754_877_666, 0.569_840_291)).fract().as_vec2();
            let at = if at.element_sum() > 1.0 { 1.0 - at } else { at };
            points.push(a + at.x * (b - a) + at.y * (c - a));
        }
    }
    points
}

impl Deviation {
    /// Measures from 20,000 points of each surface, and for `max` from as many of its corners too.
    pub fn between(a: &Mesh, b: &Mesh) -> Result<Self, MeshError> {
        for mesh in [a, b] {
            check(mesh)?;
            if mesh.area() == 0.0 {
                return Err(MeshError::NoFaces);
            }
        }
        let (mut squares, mut count, mut max) = (0.0, 0.0, 0.0_f32);
        for (from, to) in [(a, b), (b, a)] {
            let bvh = Bvh::new(to);
            let gap = |point: Vec3| bvh.nearest(point).map_or(0.0, |nearest| nearest.distance(point));
            for gap in samples(from).into_iter().map(gap) {
                (squares, count, max) = (squares + f64::from(gap).powi(2), count + 1.0, max.max(gap));
            }
            let mut corners = from.faces.concat();
            corners.sort_unstable();
            corners.dedup();
            let some_corners = corners.iter().step_by(corners.len().div_ceil(SAMPLES));
            max = some_corners.map(|&index| gap(from.vertices[index].position)).fold(max, f32::max);
        }
        Ok(Self { rms: (squares / count).sqrt() as f32, max })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_cubes_give_their_closed_forms() {
        let Deviation { rms, max } = Deviation::between(&Mesh::cube(2.0), &Mesh::cube(4.0)).unwrap();
        // The mean square is 1 from the inner cube, and 1 + 2·(1/6) from the outer.
        assert!((rms - (7.0_f32 / 6.0).sqrt()).abs() < 2e-3, "{rms}");
        assert!((max - 3.0_f32.sqrt()).abs() < 1e-5, "{max}");
        assert_eq!(Deviation::between(&Mesh::cube(1.0), &Mesh::cube(0.0)), Err(MeshError::NoFaces));
    }
}
