//! The Utah teapot. The numbers are Martin Newell's of 1975, which are in the public domain, at the
//! customary height and with the bottom that was added later. They have z up and the spout towards +x.

use glam::Vec3;

use super::{Mesh, surface::BezierPatch};

/// Profiles that turn about z, as (radius, reach of a quarter circle's inner control points, z).
/// In these and the tubes, each patch starts on the row that the one before ended on.
#[rustfmt::skip]
const PROFILES: [&[[f32; 3]]; 2] = [
    // The rim, the body and the bottom.
    &[
        [1.4, 0.784, 2.4], [1.3375, 0.749, 2.53125], [1.4375, 0.805, 2.53125], [1.5, 0.84, 2.4],
        [1.75, 0.98, 1.875], [2.0, 1.12, 1.35], [2.0, 1.12, 0.9],
        [2.0, 1.12, 0.45], [1.5, 0.84, 0.225], [1.5, 0.84, 0.15],
        [1.5, 0.84, 0.075], [1.425, 0.798, 0.0], [0.0, 0.0, 0.0],
    ],
    // The knob and the lid.
    &[
        [0.0, 0.0, 3.15], [0.8, 0.45, 3.15], [0.0, 0.0, 2.85], [0.2, 0.112, 2.7],
        [0.4, 0.224, 2.55], [1.3, 0.728, 2.55], [1.3, 0.728, 2.4],
    ],
];

/// Cross-sections that are mirrored in y = 0, as (x and z of one end, x and z of the other, half width).
#[rustfmt::skip]
const TUBES: [&[[f32; 5]]; 2] = [
    // The handle.
    &[
        [-1.6, 2.025, -1.5, 2.25, 0.3], [-2.3, 2.025, -2.5, 2.25, 0.3], [-2.7, 2.025, -3.0, 2.25, 0.3],
        [-2.7, 1.8, -3.0, 1.8, 0.3],
        [-2.7, 1.575, -3.0, 1.35, 0.3], [-2.5, 1.125, -2.65, 0.9375, 0.3], [-2.0, 0.9, -1.9, 0.6, 0.3],
    ],
    // The spout.
    &[
        [1.7, 1.425, 1.7, 0.6, 0.66], [2.6, 1.425, 3.1, 0.825, 0.66], [2.3, 2.1, 2.4, 2.025, 0.25],
        [2.7, 2.4, 3.3, 2.4, 0.25],
        [2.8, 2.475, 3.525, 2.49375, 0.25], [2.9, 2.475, 3.45, 2.5125, 0.15], [2.8, 2.4, 3.2, 2.4, 0.15],
    ],
];

type Row = [[f32; 3]; 4];

/// The patches along a run of rows, moved to where `glutSolidTeapot(1.0)` has them.
fn patches(rows: Vec<Row>) -> impl Iterator<Item = BezierPatch> {
    let place = |[x, y, z]: [f32; 3]| Vec3::new(x, z - 1.5, -y) / 2.0;
    (0..rows.len() / 3)
        .map(move |patch| BezierPatch::new(4, rows[3 * patch..][..4].iter().flat_map(|row| row.map(place))))
}

/// The teapot's 32 patches, facing outwards. It stands on y = −0.75, with a body of radius 1 about y.
pub fn teapot_patches() -> Vec<BezierPatch> {
    let mut all = Vec::new();
    for profile in PROFILES {
        let quarter = |&[r, reach, z]: &[f32; 3]| [[r, 0.0, z], [r, -reach, z], [reach, -r, z], [0.0, -r, z]];
        let mut rows: Vec<Row> = profile.iter().map(quarter).collect();
        for _ in 0..4 {
            all.extend(patches(rows.clone()));
            rows.iter_mut().flatten().for_each(|[x, y, _]| (*x, *y) = (*y, -*x));
        }
    }
    for tube in TUBES {
        let half = |[x0, z0, x1, z1]: [f32; 4], y| [[x0, 0.0, z0], [x0, y, z0], [x1, y, z1], [x1, 0.0, z1]];
        all.extend(patches(tube.iter().map(|&[x0, z0, x1, z1, y]| half([x0, z0, x1, z1], -y)).collect()));
        all.extend(patches(tube.iter().map(|&[x0, z0, x1, z1, y]| half([x1, z1, x0, z0], y)).collect()));
    }
    all
}

impl Mesh {
    /// The [teapot](teapot_patches), with `steps` × `steps` quads and the whole texture on each patch.
    pub fn teapot(steps: usize) -> Self {
        let mesh =
            |patch: &BezierPatch| Self::surface(steps, steps, |at| (patch.point(at), patch.normal(at)));
        teapot_patches().iter().map(mesh).fold(Self::default(), Self::joined)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normals_are_unit_vectors_and_upright_at_the_poles() {
        let teapot = Mesh::teapot(6);
        assert!(teapot.vertices.iter().all(|vertex| vertex.normal.is_normalized()));
        let poles: Vec<_> =
            teapot.vertices.iter().filter(|v| v.position.x.hypot(v.position.z) < 1e-6).collect();
        assert_eq!(poles.len(), 2 * 4 * 7);
        assert!(poles.iter().all(|pole| pole.normal.abs_diff_eq(Vec3::Y * pole.position.y.signum(), 0.01)));
    }

    #[test]
    fn the_furthest_point_in_any_direction_faces_that_way() {
        let teapot = Mesh::teapot(24);
        for direction in Mesh::sphere(1.0, 16, 8).vertices.iter().map(|vertex| vertex.normal) {
            let reach = |vertex: &&crate::math::Vertex| vertex.position.dot(direction);
            let furthest = teapot.vertices.iter().max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap();
            assert!(furthest.normal.dot(direction) > 0.9, "{furthest:?} towards {direction}");
        }
    }
}
