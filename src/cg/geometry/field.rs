//! Signed distance fields, negative inside, and ways to blend them. The shapes lie about the origin: subtract
//! a centre from the point to move one, and a number from the distance to grow it.

use glam::{Vec2, Vec3};

/// The distance to a sphere.
pub fn sphere(point: Vec3, radius: f32) -> f32 {
    point.length() - radius
}

/// The distance to a box that reaches `half` each way.
pub fn cuboid(point: Vec3, half: Vec3) -> f32 {
    let beyond = point.abs() - half;
    beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0)
}

/// The distance to a tube of radius `tube`, bent round z into a circle of radius `ring`.
pub fn torus(point: Vec3, tube: f32, ring: f32) -> f32 {
    Vec2::new(point.truncate().length() - ring, point.z).length() - tube
}

/// min(a, b), with a fillet where the two differ by less than `blend`.
pub fn union(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = blend - (a - b).abs();
    a.min(b) - if overlap > 0.0 { overlap * overlap / (4.0 * blend) } else { 0.0 }
}

/// max(a, b), blended as in [`union`].
pub fn intersection(a: f32, b: f32, blend: f32) -> f32 {
    -union(-a, -b, blend)
}

/// max(a, −b), blended as in [`union`].
pub fn difference(a: f32, b: f32, blend: f32) -> f32 {
    intersection(a, -b, blend)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cg::{Bvh, Mesh};

    #[test]
    fn each_field_is_the_distance_to_its_mesh() {
        type Field = fn(Vec3) -> f32;
        let shapes: [(Mesh, Field); 3] = [
            (Mesh::sphere(1.0, 96, 48), |point| sphere(point, 1.0)),
            (Mesh::cube(2.0), |point| cuboid(point, Vec3::ONE)),
            (Mesh::torus(0.4, 1.0, 48, 96), |point| torus(point, 0.4, 1.0)),
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for (mesh, field) in shapes {
            let bvh = Bvh::new(&mesh);
            for _ in 0..100 {
                let point = Vec3::from([(); 3].map(|()| 3.0 * random.f32() - 1.5));
                assert!((field(point).abs() - bvh.nearest(point).unwrap().distance(point)).abs() < 2e-3);
            }
            assert!(field(0.9 * Vec3::X) < 0.0 && field(2.0 * Vec3::X) > 0.0);
        }
    }

    #[test]
    fn a_blend_acts_only_where_both_surfaces_are_near() {
        assert_eq!([union(1.0, 1.0, 0.0), union(1.0, 1.0, 1.0), union(1.0, 2.0, 1.0)], [1.0, 0.75, 1.0]);
        assert_eq!([intersection(1.0, 1.0, 1.0), difference(1.0, -3.0, 1.0)], [1.25, 3.0]);
    }
}
