//! Where a ray meets a sphere, a plane, a triangle and a box. Each function gives values of the ray's t, also
//! negative ones, which lie behind its origin.

use glam::{Vec3, Vec4};

use crate::{
    math,
    raytracer::{Bounds, Ray},
};

/// Where the ray enters and leaves a sphere: the roots of |o + t·d − c|² = r².
pub fn sphere(ray: Ray, center: Vec3, radius: f32) -> Option<[f32; 2]> {
    let (offset, d) = (ray.origin.as_dvec3() - center.as_dvec3(), ray.direction.as_dvec3());
    let nearest = -offset.dot(d) / d.length_squared();
    // The textbook's b² − 4ac loses its digits when the sphere is small and far away.
    let squared = (f64::from(radius).powi(2) - (offset + nearest * d).length_squared()) / d.length_squared();
    (squared >= 0.0).then(|| [(nearest - squared.sqrt()) as f32, (nearest + squared.sqrt()) as f32])
}

/// Where it meets the points p with `plane` · (p, 1) = 0. A parallel ray does not, even if it lies in the plane.
pub fn plane(ray: Ray, plane: Vec4) -> Option<f32> {
    Some(-plane.dot(ray.origin.extend(1.0)) / plane.truncate().dot(ray.direction)).filter(|t| t.is_finite())
}

/// Where it meets a triangle's plane, and the weights (1 − b₁ − b₂, b₁, b₂) of the corners there: Cramer's rule
/// for o + t·d = p₀ + b₁·e₁ + b₂·e₂ (Möller and Trumbore 1997).
pub fn barycentric(ray: Ray, [p0, p1, p2]: [Vec3; 3]) -> Option<(f32, Vec3)> {
    let (e1, e2, s) = (p1 - p0, p2 - p0, ray.origin - p0);
    let (s1, s2) = (ray.direction.cross(e2), s.cross(e1));
    let solution = Vec3::new(s2.dot(e2), s1.dot(s), s2.dot(ray.direction)) / s1.dot(e1);
    let [t, b1, b2] = solution.to_array();
    solution.is_finite().then_some((t, Vec3::new(1.0 - (b1 + b2), b1, b2)))
}

/// The same, if the point is inside the triangle or on its rim: no weight is negative.
///
/// Rounding can let a ray slip between two triangles. [`Bvh`](crate::raytracer::Bvh) has a test that cannot.
pub fn triangle(ray: Ray, corners: [Vec3; 3]) -> Option<(f32, Vec3)> {
    barycentric(ray, corners).filter(|(_, weights)| weights.min_element() >= 0.0)
}

/// For each axis, where it enters and leaves the slab between two sides of a box. A parallel ray is in the slab
/// always or never.
pub fn slabs(ray: Ray, bounds: Bounds) -> [[f32; 2]; 3] {
    [0, 1, 2].map(|axis| {
        let (low, high) = (bounds.min[axis] - ray.origin[axis], bounds.max[axis] - ray.origin[axis]);
        match ray.direction[axis] {
            0.0 if low <= 0.0 && 0.0 <= high => [f32::NEG_INFINITY, f32::INFINITY],
            0.0 => [f32::INFINITY, f32::NEG_INFINITY],
            step if step > 0.0 => [low / step, high / step],
            step => [high / step, low / step],
        }
    })
}

/// Where it enters and leaves a box: the last entry into a slab, and the first exit from one.
pub fn cuboid(ray: Ray, bounds: Bounds) -> Option<[f32; 2]> {
    let [x, y, z] = slabs(ray, bounds);
    let (entry, exit) = (x[0].max(y[0]).max(z[0]), x[1].min(y[1]).min(z[1]));
    (entry <= exit).then_some([entry, exit])
}

/// The part of a convex polygon where `plane` · (p, 1) ≥ 0.
pub(super) fn clip(polygon: &[Vec3], plane: Vec4) -> Vec<Vec3> {
    let crossing = |[from, to]: [Vec3; 2], [a, b]: [f32; 2]| from.lerp(to, a / (a - b));
    math::clip::polygon(polygon, |corner| plane.dot(corner.extend(1.0)), crossing)
}

#[cfg(test)]
mod tests {
    use glam::{vec3, vec4};

    use super::*;

    const DOWN: Vec3 = vec3(0.0, 0.0, -2.0);

    #[test]
    fn a_sphere_from_outside_inside_beside_and_afar() {
        let hits = |origin: Vec3| sphere(Ray::new(origin, DOWN), Vec3::X, 5.0);
        assert_eq!(hits(vec3(4.0, 0.0, 10.0)), Some([3.0, 7.0]));
        assert_eq!(hits(Vec3::X), Some([-2.5, 2.5]));
        assert_eq!(hits(vec3(6.0, 0.0, 10.0)), Some([5.0, 5.0]));
        assert_eq!(hits(vec3(6.01, 0.0, 10.0)), None);
        assert_eq!(hits(vec3(4.0, 0.0, 1e6)), Some([499_998.0, 500_002.0]));
    }

    #[test]
    fn a_plane_ahead_behind_and_parallel() {
        let hit = |z: f32, direction| plane(Ray::new(z * Vec3::Z, direction), vec4(0.0, 0.0, 2.0, -2.0));
        assert_eq!([hit(5.0, DOWN), hit(0.0, DOWN)], [Some(2.0), Some(-0.5)]);
        assert_eq!([hit(5.0, Vec3::X), hit(1.0, Vec3::X)], [None, None]);
    }

    #[test]
    fn a_triangle_holds_its_rim_and_no_more() {
        let (lower, upper) = ([Vec3::ZERO, Vec3::X, Vec3::Y], [Vec3::X, vec3(1.0, 1.0, 0.0), Vec3::Y]);
        let hit = |x, y, corners| triangle(Ray::new([x, y, 4.0], DOWN), corners);
        assert_eq!(hit(0.5, 0.125, lower), Some((2.0, vec3(0.375, 0.5, 0.125))));
        assert_eq!([hit(0.75, 0.75, lower), hit(-0.1, 0.5, lower), hit(0.5, -0.1, lower)], [None; 3]);
        for x in [0.0, 0.25, 0.5, 1.0] {
            assert_eq!([lower, upper].map(|half| hit(x, 1.0 - x, half).map(|hit| hit.0)), [Some(2.0); 2]);
        }
        assert_eq!(triangle(Ray::new([-1.0, 0.2, 0.0], Vec3::X), lower), None);
    }

    #[test]
    fn a_box_from_outside_inside_and_along_its_sides() {
        let hits = |origin: Vec3, direction| {
            cuboid(Ray::new(origin, direction), Bounds::of([Vec3::ZERO, Vec3::ONE]))
        };
        assert_eq!(hits(vec3(-1.0, -0.5, 0.5), vec3(1.0, 1.0, 0.0)), Some([1.0, 1.5]));
        assert_eq!(hits(vec3(-1.0, 0.5, 0.5), vec3(1.0, 1.0, 0.0)), None);
        assert_eq!(hits(Vec3::splat(0.5), DOWN), Some([-0.25, 0.25]));
        assert_eq!(hits(vec3(0.0, 1.0, 3.0), DOWN), Some([1.0, 1.5]));
        assert_eq!(hits(vec3(0.0, 1.1, 3.0), DOWN), None);
    }
}
